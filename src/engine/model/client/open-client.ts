import { AGENT } from "../../../core/agent.ts";
import type { Secrets } from "../../../core/secrets.ts";
import type { Budget } from "../../budget.ts";
import { byAgent } from "./by-agent.ts";
import type { ApiSettings } from "./by-api.ts";
import { type ClientSettings, ModelClient } from "./client.ts";
import { Mailbox } from "./mailbox.ts";
import type { ProviderSettings } from "./providers.ts";

type Settings = ClientSettings & ApiSettings & ProviderSettings & { cwd: string; stateDir: string };

interface Surroundings {
  env: Record<string, string | undefined>;
  /** It is told of the keys. */
  secrets: Secrets;
  budget: Budget;
  runId?: string | undefined;
}

/** Calls nothing yet. Throws an InputError if something that the provider needs is missing. */
export async function openClient(settings: Settings, { env, secrets, budget, runId = "" }: Surroundings) {
  if (settings.model === AGENT) return new ModelClient(byAgent(new Mailbox(settings, runId)), settings, budget);
  const [{ ByApi }, { KEY_VARIABLES, openModel }] = await Promise.all([
    import("./by-api.ts"),
    import("./providers.ts"),
  ]);
  // Local servers take any key, and a stand-in such as "none" is better left readable.
  for (const key of KEY_VARIABLES.map((name) => env[name] ?? "")) if (key.length >= 12) secrets.add(key);
  return new ModelClient(new ByApi(await openModel(settings, env), settings), settings, budget);
}
