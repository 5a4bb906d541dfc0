import { inputError } from "../locales/input-errors.ts";

export const DEFAULT_ENGINE = "builtin";

/** `peers` are the optional packages that each needs. */
export const ENGINES = [
  { name: DEFAULT_ENGINE, peers: [], about: "English and Chinese steps, and others by a model if one is named" },
  { name: "midscene", peers: ["@midscene/web"], about: "Midscene's agent, by a model with vision" },
  { name: "novaact", peers: ["@aws-sdk/client-nova-act"], about: "Amazon Nova Act, with AWS credentials" },
];

export function requireEngine(name: string, place: string): string {
  if (ENGINES.some((engine) => engine.name === name)) return name;
  throw inputError("plan.noEngine", place, name, ENGINES.map((engine) => engine.name).join(", "));
}
