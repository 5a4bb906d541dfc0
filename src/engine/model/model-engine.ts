import type { Engine } from "../engine.ts";
import { act } from "./act.ts";
import { type ClientSettings, ModelClient } from "./client.ts";
import type { Model } from "./consult.ts";
import { openModel, type ProviderSettings } from "./providers.ts";
import { translate } from "./translate.ts";

export { KEY_VARIABLES } from "./providers.ts";

export type ModelSettings = ProviderSettings & ClientSettings & Model["settings"];

/** `callsMade` are those of the run so far, if it is being resumed. */
export async function openModelEngine(settings: ModelSettings, env: NodeJS.ProcessEnv, callsMade = 0): Promise<Engine> {
  const model = { client: new ModelClient(await openModel(settings, env), settings, callsMade), settings };
  return {
    act: async (task, stage) => (await act(model, task, stage)) ?? translate(model, task, stage),
    check: (task, stage) => translate(model, task, stage),
  };
}
