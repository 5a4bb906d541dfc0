import { isCheck } from "../core/op/op.ts";
import { decidingOp } from "../core/run/verdict.ts";
import type { Box } from "../core/screen.ts";
import { untilAborted } from "../util/until-aborted.ts";
import type { Session } from "./session/session.ts";
import type { StepPart } from "./step-result.ts";

/** A page that is hung or gone gives no picture, and must not hold up the run. */
const SCREENSHOT_MS = 5000;

async function capture(session: Session, outline: Box | undefined, mayScroll: boolean) {
  const { surface, secrets, saveEvidence } = session;
  const take = () => surface.screenshot({ outline, mayScroll, secrets: secrets.toPaint() });
  const { picture } = session.caseState;
  session.caseState.picture = undefined;
  const image =
    saveEvidence && (picture ?? (await untilAborted(AbortSignal.timeout(SCREENSHOT_MS), take).catch(() => {})));
  return { screenshot: image ? await saveEvidence?.("screenshot", image) : undefined, problems: surface.problems() };
}

/** Only a step that did not pass may scroll for its screenshot, since scrolling could affect later steps. */
export async function gatherEvidence(
  part: StepPart,
  session: Session,
): Promise<Pick<StepPart, "screenshot" | "problems">> {
  if (part.status === "skipped") return {};
  const last = decidingOp(part);
  if (part.status !== "passed") return capture(session, last?.box, true);
  if (session.project.settings.screenshots !== "all" && session.attempt === 1) return {};
  // After an action, something else may be where its target was.
  const { screenshot } = await capture(session, last && isCheck(last.op) ? last.box : undefined, false);
  return { screenshot };
}
