import { inputError } from "../../locales/input-errors.ts";

/** Midscene prompts each family of models, and reads its coordinates, in its own way. */
const FAMILIES: [RegExp, string][] = [
  [/qwen-?3[.-]?vl/i, "qwen3-vl"],
  [/qwen-?3\.5/i, "qwen3.5"],
  [/qwen-?3\.6/i, "qwen3.6"],
  [/qwen-?2[.-]5-?vl|qwen-vl/i, "qwen2.5-vl"],
  [/gemini/i, "gemini"],
  [/doubao.*seed/i, "doubao-seed"],
  [/glm-[\d.]+v/i, "glm-v"],
  [/gpt-5/i, "gpt-5"],
  [/gpt-6/i, "gpt-6"],
];

export function familyOf(model: string, env: NodeJS.ProcessEnv): string {
  const family = env.MIDSCENE_MODEL_FAMILY || FAMILIES.find(([pattern]) => pattern.test(model))?.[1];
  if (family) return family;
  throw inputError("engine.noFamily", model);
}
