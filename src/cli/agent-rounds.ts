// A coding agent as the model. One command is one round: it gives the answers, and waits for the next requests.

import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Shown, showRequests } from "../authoring/show-requests.ts";
import type { StoredRun } from "../backend/backend.ts";
import { localBackend } from "../backend/local/local-backend.ts";
import { isOpen } from "../core/run/status.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { Mailbox } from "../engine/model/client/mailbox.ts";
import { jsonIn } from "../engine/model/client/read-reply.ts";
import { inputError } from "../locales/input-errors.ts";
import { renderJson } from "../report/json.ts";
import { say } from "../report/say.ts";
import { warningPrinter } from "./backends.ts";
import { printOutcome } from "./foreground.ts";
import type { Io } from "./io.ts";
import { storeSettings } from "./stored-runs.ts";

interface Flags {
  stateDir?: string;
  wait: string;
  json?: boolean;
}

const LOOK_MS = 250;
/** A request is held so long for those of other cases, as a round costs the agent far more. */
const GATHER_MS = 8000;
const SHOWN = "shown";

/** Waits until every running case is asking, or the run needs something other than an agent. */
async function gather(stored: StoredRun, mailbox: Mailbox, seconds: number) {
  let deadline = Date.now() + seconds * 1000;
  for (let wasReady = false; ; await sleep(LOOK_MS)) {
    const seen = await stored.look();
    const { run } = seen;
    const pending = mailbox.pending();
    if (pending.length > 0) deadline = Math.min(deadline, Date.now() + GATHER_MS);
    const running = isOpen(run) ? run.cases.filter(({ status }) => status === "running").length : 0;
    const isReady = pending.length > 0 && new Set(pending.map(({ caseName }) => caseName)).size >= running;
    const isStuck = !isOpen(run) || run.status === "asking" || run.status === "stalled";
    // Between two cases of a worker, neither is running.
    if (isStuck || (isReady && wasReady) || Date.now() >= deadline) return { seen, pending, isStuck };
    wasReady = isReady;
  }
}

async function round(runId: string, answers: Record<string, unknown> | undefined, flags: Flags, io: Io) {
  const seconds = Number(flags.wait);
  if (!(seconds >= 0)) throw inputError("cli.badWait", flags.wait);
  const settings = await storeSettings(flags, io);
  const stored = await localBackend(settings).find(runId);
  const mailbox = new Mailbox(settings, stored.reference);

  const waiting = mailbox.pending().map(({ id }) => String(id));
  const strays = Object.keys(answers ?? {}).filter((id) => !waiting.includes(id));
  if (strays.length > 0) warningPrinter(io)(say("agent.notPending", strays.join(", ")));
  for (const id of waiting) if (answers?.[id] !== undefined) mailbox.answer(Number(id), JSON.stringify(answers[id]));

  const { seen, pending, isStuck } = await gather(stored, mailbox, seconds);
  const { run } = seen;
  if (!isOpen(run)) mailbox.remove();
  if (isStuck) {
    printOutcome(seen, { ...flags, quiet: true }, io);
    if (isOpen(run)) return EXIT_CODES.needsAnswer;
    return run.status === "passed" ? EXIT_CODES.passed : EXIT_CODES.notPassed;
  }
  if (flags.json) io.stdout.write(renderJson({ runId: run.runId, status: run.status, requests: pending }));
  else if (pending.length === 0) io.stdout.write(`${say("agent.noRequest", run.runId)}\n`);
  else {
    const { text, shown } = showRequests(pending, answers && mailbox.read<Shown>(SHOWN));
    mailbox.write(SHOWN, shown);
    const ids = pending.map(({ id }) => `"${id}": {…}`).join(", ");
    io.stdout.write(`${text}\n\n${say("agent.howToAnswer", run.runId, ids)}\n`);
  }
  return EXIT_CODES.passed;
}

/** Takes the reader to know nothing yet. */
export const requests = (runId: string, flags: Flags, io: Io): Promise<number> => round(runId, undefined, flags, io);

export async function answer(runId: string, given: string | undefined, flags: Flags, io: Io): Promise<number> {
  const answers = jsonIn(given ?? (io.stdin?.isTTY ? "" : await readText(process.stdin)));
  if (typeof answers !== "object" || answers === null || Object.keys(answers).some((id) => !/^\d+$/.test(id)))
    throw inputError("agent.notJson");
  return round(runId, { ...answers }, flags, io);
}
