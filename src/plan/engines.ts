import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";

export const DEFAULT_ENGINE = "builtin";

/** `peers` are the optional packages that each needs. */
export const ENGINES = [
  { name: DEFAULT_ENGINE, peers: [], about: message("engine.aboutBuiltin") },
  { name: "midscene", peers: ["@midscene/web"], about: message("engine.aboutMidscene") },
  { name: "novaact", peers: ["@aws-sdk/client-nova-act"], about: message("engine.aboutNovaAct") },
];

export function requireEngine(name: string, place: string): string {
  if (ENGINES.some((engine) => engine.name === name)) return name;
  throw inputError("plan.noEngine", place, name, ENGINES.map((engine) => engine.name).join(", "));
}
