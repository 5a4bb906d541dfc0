import { engineOf } from "../../engine/agent.ts";
import { whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { warnLate } from "../../locales/terminal-locale.ts";
import { untilAborted } from "../../util/until-aborted.ts";
import type { CaseEnding } from "../case.ts";
import { browserOf, learnTypedPasswords, type Session, watchTypedPasswords } from "../session/session.ts";

/** Gives a case an agent of its own, if its job names another maker's engine, and keeps that agent's report. */
export async function withAgent(session: Session, execute: () => Promise<CaseEnding>): Promise<CaseEnding> {
  const web = browserOf(session);
  const agent = web && session.makeOutsideAgent?.(web);
  if (!agent) return execute();
  if (agent.lacksReceipts) await watchTypedPasswords(session);
  const { act, check } = engineOf(agent, session.project.settings);
  session.engine = { check, act: (task, stage) => act(task, stage).finally(() => learnTypedPasswords(session)) };
  const redact = (text: string) => session.secrets.redact(text);
  const finish = (hasPassed: boolean) =>
    untilAborted(session.clock.cleanUp, () => agent.finish(hasPassed, redact)).catch((error: Error) => {
      warnLate(message("assist.notClosed", agent.name, whyOf(error)));
    });
  const ending = await execute().catch(async (error: unknown) => {
    await finish(false);
    throw error;
  });
  const report = await finish(ending.result.status === "passed");
  const engineReport = report ? await session.saveEvidence?.("engineReport", Buffer.from(report)) : undefined;
  return { ...ending, result: { ...ending.result, engineReport } };
}
