import { InputError } from "../core/input-error.ts";

export const DEFAULT_ENGINE = "builtin";

export const ENGINES = [
  {
    name: DEFAULT_ENGINE,
    available: true,
    about: "English and Chinese steps in a local browser, and others by a model if one is named",
  },
  { name: "midscene", available: false, about: "Not part of this version" },
  { name: "novaact", available: false, about: "Not part of this version" },
];

export function requireEngine(name: string, place: string): void {
  const engine = ENGINES.find((candidate) => candidate.name === name);
  if (engine?.available) return;
  const usable = ENGINES.filter(({ available }) => available).map((candidate) => candidate.name);
  const cause = engine ? `the engine "${name}" is not part of this version` : `there is no engine "${name}"`;
  throw new InputError(`${place}: ${cause}. Use ${usable.join(" or ")}, which is also the default.`);
}
