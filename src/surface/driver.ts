import type { Action } from "../core/op/action.ts";
import { type BeyondAction, isBeyondAction } from "../core/op/beyond.ts";
import type { Check } from "../core/op/check.ts";
import { isCheck, type Op } from "../core/op/op.ts";
import type { Outcome } from "../core/run/outcome.ts";
import { knownCause } from "../locales/input-errors.ts";
import { because, message } from "../locales/messages.ts";
import { evaluate } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";
import type { Thing } from "../screen/things.ts";
import { Act } from "./actions/act.ts";
import { answer } from "./actions/answering.ts";
import { select } from "./actions/choosing.ts";
import { fill } from "./actions/filling.ts";
import { search, submit } from "./actions/forms.ts";
import { login, logout } from "./actions/logging-in.ts";
import { open } from "./actions/named-pages.ts";
import { closeTab, goto, history, resize, switchTab } from "./actions/navigation.ts";
import { click, drag, focus, hover, press, scroll } from "./actions/pointer.ts";
import { remember } from "./actions/remembering.ts";
import { tick } from "./actions/ticking.ts";
import { upload } from "./actions/uploading.ts";
import { judge } from "./checking.ts";
import { type DriverSettings, Halt, Session } from "./session.ts";
import { BeyondSurface, type Surface } from "./surface.ts";

type Performers = {
  [Each in Exclude<Action, BeyondAction> as Each["do"]]: (act: Act, action: Each) => Promise<unknown>;
};

const PERFORMERS: Performers = {
  goto,
  open,
  history,
  click,
  hover,
  focus,
  fill,
  select,
  tick,
  press,
  upload,
  drag,
  scroll,
  submit,
  search,
  answer,
  switchTab,
  closeTab,
  resize,
  login,
  logout,
  wait: (act, { ms }) => act.session.wait(ms),
  loginAs: async (act, { account }) => act.halt("unverifiable", message("act.noAccount", account ?? "")),
  remember,
};

const GLANCE: Check = { check: "loaded" };
const needsPage = (op: Op) => isCheck(op) || !["goto", "wait", "resize"].includes(op.do);

/** What comes after an Op in its case. */
export type Sequel = Pick<Act, "expected" | "isUntested" | "isUnhurried">;

function stringsUnder(keys: string[], value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    keys.includes(key) && typeof inner === "string" ? inner : stringsUnder(keys, inner),
  );
}

const selectorsIn = (op: Op) => stringsUnder(["css"], op);

/** Performs Ops on a Surface, one after another, under the rules that keep a pass true. */
export class Driver {
  readonly #session: Session;

  constructor(surface: Surface, settings: DriverSettings) {
    this.#session = new Session(surface, settings);
  }

  /** Only while all input goes through here does one Op's last Screen serve the next. */
  set isAlone(isAlone: boolean) {
    this.#session.kept.isOn = isAlone;
  }

  get isAlone(): boolean {
    return this.#session.kept.isOn;
  }

  /** Takes an Op whose variables are filled in. Throws if the machinery breaks or the signal aborts. */
  perform(op: Op, sequel?: Sequel): Promise<Outcome> {
    // Only now is it known that a variable holds an address, and not a page's name.
    if (!isCheck(op) && op.do === "open" && /^(https?:\/)?\//i.test(op.page.text))
      return this.perform({ do: "goto", url: op.page.text });
    const [{ kept }, selectors] = [this.#session, selectorsIn(op)];
    return this.run({ selectors }, async (act) => {
      Object.assign(act, sequel, { words: stringsUnder(["text", "query", "value"], op) });
      if (needsPage(op)) await this.#ensurePage();
      kept.before(op, selectors);
      if (isCheck(op)) {
        const outcome = await judge(this.#session, op);
        if (outcome.status === "passed") kept.afterPassing(op);
        return outcome;
      }
      if (isBeyondAction(op)) return act.halt("unverifiable", message("beyond.notOnScreen"));
      act.purpose = [op.do, ...stringsUnder(["outcome", "aside"], op)].join(" ");
      if (op.do !== "answer" && op.do !== "wait") this.#session.unconfirmed = undefined;
      const given = await (PERFORMERS[op.do] as (act: Act, action: Action) => Promise<unknown>)(act, op);
      this.#session.actionMs = act.sentAt === undefined ? 0 : Date.now() - act.sentAt;
      kept.afterPassing(op, act.subject);
      const remembered = op.do === "remember" && typeof given === "string" ? given : undefined;
      return { remembered, seen: remembered };
    });
  }

  /** Does any one action under the same rules. It has passed unless it halts, or says otherwise. */
  async run(
    { selectors, timeoutMs }: { selectors: string[]; timeoutMs?: number },
    work: (act: Act) => Promise<Partial<Outcome>>,
  ): Promise<Outcome> {
    const act = new Act(this.#session);
    const receipts = () => (act.receipts.length > 0 ? act.receipts : undefined);
    Object.assign(this.#session, { selectors, timeoutMs });
    try {
      const said = await work(act);
      return { status: "passed", receipts: receipts(), box: act.subject?.box, bound: act.bound, ...said };
    } catch (error) {
      if (error instanceof BeyondSurface)
        return { status: "unverifiable", why: knownCause(error), message: error.message, receipts: receipts() };
      if (!(error instanceof Halt)) throw error;
      // Once input has been sent, trying the step another way could do it twice.
      return {
        ...error.outcome,
        receipts: receipts(),
        paraphrase: act.receipts.length === 0 ? error.outcome.paraphrase : undefined,
      };
    } finally {
      this.#session.timeoutMs = undefined;
    }
  }

  /** The settled page, for an engine to work from. */
  async look(): Promise<PageState> {
    await this.#ensurePage();
    return this.#session.look(this.#session.deadline());
  }

  /** The page that the next Op will start from, and may reuse. Absent where there is none to open. */
  async glance(): Promise<PageState | undefined> {
    const { kept } = this.#session;
    kept.before(GLANCE, []);
    const page = await this.look().catch((error: unknown) => {
      if (!(error instanceof Halt || error instanceof BeyondSurface)) throw error;
    });
    kept.afterPassing(GLANCE);
    return page ?? undefined;
  }

  /** The page as it is, for a person who watches it. It opens nothing, and waits only so long for it to settle. */
  peek(settleMs = 0): Promise<PageState> {
    return this.#session.look(settleMs && Date.now() + settleMs, { insist: true });
  }

  /** A person is about to act on the page, so that what follows is new to the next check, and "it" is what they used. */
  beginByHand(used?: Thing): Promise<void> {
    this.#session.setSubject(used);
    return this.#session.begin();
  }

  /** One look at the settled page. Unlike a check, it answers no dialog and changes nothing for later Ops. */
  async holdsNow(check: Check): Promise<boolean> {
    this.#session.selectors = selectorsIn(check);
    return evaluate(await this.#session.look(this.#session.deadline()), check).status === "passed";
  }

  /** A scenario that opens no page starts at the base URL. A blank tab would pass any "should not see". */
  async #ensurePage(): Promise<void> {
    const session = this.#session;
    if (session.started) return;
    const tabs = await session.surface.tabs();
    session.started =
      tabs.some(({ url }) => url !== "about:blank") ||
      (await session.look(0)).view.root.children.some((body) => body.children.length > 0);
    if (session.started) return;
    if (!session.settings.baseUrl)
      throw new Halt({
        status: "unverifiable",
        ...because(message("act.noPage")),
      });
    await goto(new Act(session), { url: "/" });
  }
}
