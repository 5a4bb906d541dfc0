import { isDeepStrictEqual } from "node:util";
import type { Message } from "../../core/message.ts";
import type { Action } from "../../core/op/action.ts";
import type { Check } from "../../core/op/check.ts";
import { isCheck, type Op } from "../../core/op/op.ts";
import type { Conclusion } from "../../core/run/verdict.ts";
import { expandFlows, opsOf, type PlannedCase } from "../../core/test/job.ts";
import { describeOp } from "../../locales/en/describe.ts";
import { message } from "../../locales/messages.ts";
import { fillVariables } from "../../project/variables.ts";
import { expandNames } from "../../resolve/names.ts";
import { seenInside, textOf, type View } from "../../screen/things.ts";
import { loadAfresh, restoreTabs, saveBrowserState } from "../../surface/web/browser-state.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import type { Session } from "../session/session.ts";
import { stepTimeoutMs } from "../session/session.ts";
import { variablesOf } from "../session/variables.ts";
import type { SavedPage } from "./checkpoint.ts";
import { enterAgain, lostEntries, readEntries } from "./form-entries.ts";
import { asksForPassword, isPassive, isSatisfiedByAbsence, loadsPage, wordsOf } from "./reload-doubts.ts";

/** What tells one view of an app from another at the same address. Figures are left out, as a clock has them. */
function landmarksOf({ root }: View): Message[] {
  const things = seenInside(
    root,
    ({ role, selected }) => ["heading", "dialog", "table"].includes(role) || (role === "tab" && selected === true),
  );
  return things.map((thing) =>
    ["dialog", "table"].includes(thing.role)
      ? message(thing.role === "dialog" ? "pause.aDialog" : "pause.aTable")
      : message("pause.words", textOf(thing).replace(/\d+/g, "…")),
  );
}

/** The rest of the job. A step whose Ops are not known beforehand, such as a model's, gives `undefined`. */
function opsAhead(test: PlannedCase, session: Session): (Op | undefined)[] {
  const { ahead, job, project } = session;
  const later = job.cases.slice(job.cases.indexOf(test) + 1).flatMap(({ steps, skip }) => (skip ? [] : steps));
  return expandFlows([...ahead, ...later]).flatMap((step) => {
    if (!("clauses" in step)) return [undefined];
    return fillVariables(opsOf(step), variablesOf(test, session)).filled.flatMap((op) =>
      expandNames(op, project.settings),
    );
  });
}

function until(ops: (Op | undefined)[], stops: (action: Action) => boolean): (Op | undefined)[] {
  const end = ops.findIndex((op) => op && !isCheck(op) && stops(op));
  return end < 0 ? ops : ops.slice(0, end);
}

const checksIn = (ops: (Op | undefined)[]) =>
  ops.filter((op): op is Check => op !== undefined && isCheck(op) && op.check !== "tabs");

async function holding(checks: Check[], { driver }: Session): Promise<string[]> {
  const meanings: string[] = [];
  for (const check of checks) if (await driver.holdsNow(check)) meanings.push(describeOp(check));
  return meanings;
}

/**
 * Saves the page. Where the steps ahead depend on it, it is also loaded again now: as no time has passed, whatever
 * changes is the reload's doing, such as a countdown that has gone, an emptied form or a closed dialog.
 */
export async function savePage(
  web: WebSurface,
  pauseMs: number,
  test: PlannedCase,
  session: Session,
): Promise<SavedPage> {
  const browser = await saveBrowserState(web, stepTimeoutMs(session));
  if (web.page.url() === "about:blank") return { browser };
  const ops = opsAhead(test, session);
  const nextChecks = checksIn(until(ops, (action) => !isPassive(action)));
  const actsOnPage = until(ops, loadsPage).some((op) => !op || (!isCheck(op) && !isPassive(op)));

  const { view } = await session.driver.look();
  const held = await holding(checksIn(until(ops, (action) => !isPassive(action) && !loadsPage(action))), session);
  const timer = session.doubts?.timer || (pauseMs > 0 && (await web.ask("hasTimerWithin", pauseMs)));
  const doubts = { undone: [], ...session.doubts, timer, held: [...(session.doubts?.held ?? []), ...held] };
  const saved = { browser, doubts, askedForPassword: asksForPassword(view) };
  const awaited = nextChecks.filter((check) => !held.includes(describeOp(check)));
  if (!actsOnPage && awaited.length === 0 && !nextChecks.some(isSatisfiedByAbsence)) return saved;

  const entries = actsOnPage ? await readEntries(view, session) : [];
  const reloaded = await loadAfresh(web, browser, stepTimeoutMs(session));
  const { view: fresh } = await session.driver.look();
  const kept = landmarksOf(fresh);
  return {
    ...saved,
    browser: reloaded,
    entries: lostEntries(entries, await readEntries(fresh, session)),
    doubts: {
      ...doubts,
      undone: [...doubts.undone, ...(await holding(awaited, session))],
      altered: doubts.altered || wordsOf(view) !== wordsOf(fresh),
      lost:
        doubts.lost ?? landmarksOf(view).find((landmark) => !kept.some((each) => isDeepStrictEqual(each, landmark))),
    },
  };
}

/** Opens the saved pages. It gives a conclusion only if the case cannot go on with them. */
export async function reopenPage(web: WebSurface, saved: SavedPage, session: Session): Promise<Conclusion | undefined> {
  const { browser, entries = [] } = saved;
  const isElsewhere = browser && !(await restoreTabs(web, browser, stepTimeoutMs(session)));
  if (web.page.url() === "about:blank") return undefined;
  // An app whose session has expired may ask for a login without leaving the address.
  const atLogin = !saved.askedForPassword && asksForPassword((await session.driver.look()).view);
  const isDisplaced = isElsewhere || atLogin;
  session.doubts = {
    undone: [],
    held: [],
    ...saved.doubts,
    ...(isDisplaced && { displacedTo: web.page.url(), atLogin }),
  };
  return isDisplaced || session.doubts.lost ? undefined : enterAgain(entries, session);
}
