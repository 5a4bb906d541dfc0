import type { Budget } from "../budget.ts";
import type { Engine } from "../engine.ts";
import { act } from "./act/act.ts";
import { translate } from "./check/translate.ts";
import { type ClientSettings, ModelClient } from "./client/client.ts";
import { openModel, type ProviderSettings } from "./client/providers.ts";
import type { Model } from "./consult.ts";

export { KEY_VARIABLES } from "./client/providers.ts";

type ModelSettings = ProviderSettings & ClientSettings & Model["settings"];

export async function openModelEngine(
  settings: ModelSettings,
  env: NodeJS.ProcessEnv,
  budget: Budget,
): Promise<Engine & { client: ModelClient }> {
  const model = { client: new ModelClient(await openModel(settings, env), settings, budget), settings };
  return {
    client: model.client,
    act: async (task, stage) => (await act(model, task, stage)) ?? translate(model, task, stage),
    check: (task, stage) => translate(model, task, stage),
  };
}
