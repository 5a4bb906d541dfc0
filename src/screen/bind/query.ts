import type { Kind, Target } from "../../core/op/target.ts";
import type { Thing, View } from "../things.ts";
import type { Name } from "./names.ts";

/** What a step means to do with its target. */
export type Use = "click" | "point" | "fill" | "choose" | "tick" | "upload" | "read" | "state" | "look" | "scope";

export const acts = (use: Use) => use !== "read" && use !== "state" && use !== "look" && use !== "scope";

/** One Target, to be looked for in one scope. */
export interface Query {
  view: View;
  /** The page just before the last action. */
  before?: View;
  /** What the last step with a target was about. */
  previous?: Thing;
  scope: Thing;
  /** The things in the scope that can be meant. */
  pool: Thing[];
  target: Target;
  kind?: Kind;
  name?: Name;
  use: Use;
}
