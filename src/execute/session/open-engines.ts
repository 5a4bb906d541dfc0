import { AGENT } from "../../core/agent.ts";
import type { Secrets } from "../../core/secrets.ts";
import type { Agent } from "../../engine/agent.ts";
import { Budget } from "../../engine/budget.ts";
import type { Engine } from "../../engine/engine.ts";
import type { ModelClient } from "../../engine/model/client/client.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import { ENGINES } from "../../plan/engines.ts";
import type { Settings } from "../../project/settings.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";

export type AgentMaker = (surface: WebSurface) => Agent;

/** A run's engines, which share one budget. Opening one throws an InputError if it lacks a package, a key or an address. */
export interface Engines {
  /** Ours. Absent where no model is named. */
  model?: Engine | undefined;
  /** Another maker's, by its name in `@engine:`. Absent for ours. */
  openAgent(name: string): Promise<AgentMaker | undefined>;
}

type AgentOpener = (settings: Settings, budget: Budget, client: ModelClient | undefined) => Promise<AgentMaker>;

const AGENTS: Record<string, AgentOpener> = {
  async midscene({ model }, _budget, client) {
    if (!model || !client || model === AGENT) throw inputError("run.midsceneNeedsModel");
    const family = (await import("../../engine/midscene/family.ts")).familyOf(model, process.env);
    const { Midscene } = await import("../../engine/midscene/midscene.ts");
    return (surface) => new Midscene(surface, client, { name: model, family });
  },
  async novaact(settings, budget) {
    const client = await (await import("../../engine/novaact/service.ts")).openClient(settings);
    const { NovaAct } = await import("../../engine/novaact/nova-act.ts");
    return (surface) => new NovaAct(surface, client, budget, settings.modelTimeout);
  },
};

/** `callsMade` are those of the run so far, if it is being resumed. */
export async function openEngines(
  settings: Settings,
  secrets: Secrets,
  callsMade = 0,
  runId?: string,
): Promise<Engines> {
  const budget = new Budget(settings.maxModelCalls, callsMade);
  const client = settings.model
    ? await (await import("../../engine/model/client/open-client.ts")).openClient(
        { ...settings, model: settings.model },
        { env: process.env, secrets, budget, runId },
      )
    : undefined;
  const model = client && (await import("../../engine/model/model-engine.ts")).modelEngine({ client, settings });
  return {
    model,
    async openAgent(name) {
      requirePeers(message("engine.named", name), ENGINES.find((engine) => engine.name === name)?.peers ?? []);
      return AGENTS[name]?.(settings, budget, client);
    },
  };
}
