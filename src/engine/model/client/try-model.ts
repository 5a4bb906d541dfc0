import * as z from "zod";
import { Secrets } from "../../../core/secrets.ts";
import { Budget } from "../../budget.ts";
import { openClient } from "./open-client.ts";
import type { Caller } from "./transport.ts";

const TRIAL = {
  name: "trial",
  instructions: 'You answer a test of the connection. Reply with one JSON object and nothing else: {"ready": true}',
  schema: z.object({ ready: z.boolean() }),
};

/** Makes one small call, in the way that a run does. Gives the seconds that it took, or throws what a run would. */
export async function tryModel(settings: Parameters<typeof openClient>[0], env: NodeJS.ProcessEnv): Promise<number> {
  const secrets = new Secrets();
  const client = await openClient(settings, { env, secrets, budget: new Budget(undefined, 0) });
  const caller: Caller = {
    signal: new AbortController().signal,
    redact: (text) => secrets.redact(text),
    spend() {},
    offClock: (waiting) => waiting(),
    caseName: "",
  };
  const start = performance.now();
  await client.ask(TRIAL, "Are you ready?", caller);
  return Math.round((performance.now() - start) / 100) / 10;
}
