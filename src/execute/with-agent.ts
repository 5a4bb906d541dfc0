import { engineOf } from "../engine/agent.ts";
import type { CaseEnding } from "./execute-case.ts";
import { browserOf, type Session, untilAborted } from "./session.ts";

/** Gives a case an agent of its own, if its job names another maker's engine, and keeps that agent's report. */
export async function withAgent(session: Session, execute: () => Promise<CaseEnding>): Promise<CaseEnding> {
  const web = browserOf(session);
  const agent = web && session.makeAgent?.(web);
  if (!agent) return execute();
  session.engine = engineOf(agent, session.project.settings);
  const finish = (hasPassed: boolean) =>
    untilAborted(session.clock.cleanUp, () => agent.finish(hasPassed)).catch((error: Error) => {
      console.error(`warning: ${agent.name} was not closed in good order: ${error.message}`);
    });
  const ending = await execute().catch(async (error: unknown) => {
    await finish(false);
    throw error;
  });
  const report = await finish(ending.result.status === "passed");
  const engineReport = report ? await session.saveEvidence?.("engineReport", Buffer.from(report)) : undefined;
  return { ...ending, result: { ...ending.result, engineReport } };
}
