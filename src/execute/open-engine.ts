import type { Secrets } from "../core/secrets.ts";
import type { Engine } from "../engine/engine.ts";
import type { Settings } from "../project/settings.ts";

/** The engine for a run's settings, if they name one. Throws an InputError if it lacks a key or an address. */
export async function openEngine(settings: Settings, secrets: Secrets, callsMade = 0): Promise<Engine | undefined> {
  const { model } = settings;
  if (!model) return undefined;
  const { KEY_VARIABLES, openModelEngine } = await import("../engine/model/model-engine.ts");
  // Local servers take any key, and a stand-in such as "none" is better left readable.
  for (const key of KEY_VARIABLES.map((name) => process.env[name] ?? "")) if (key.length >= 12) secrets.add(key);
  return openModelEngine({ ...settings, model }, process.env, callsMade);
}
