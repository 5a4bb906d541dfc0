import type { Kind } from "../../core/op/target.ts";
import type { Use } from "../bind/controls.ts";
import type { Name } from "../bind/names.ts";
import type { Thing, View } from "../things.ts";

export interface Query {
  view: View;
  scope: Thing;
  pool: Thing[];
  kind?: Kind;
  name?: Name;
  use: Use;
}

/** The first way of looking that finds anything. */
export function firstOf(...ways: (() => Thing[] | false | undefined)[]): Thing[] {
  for (const way of ways) {
    const things = way();
    if (things && things.length > 0) return things;
  }
  return [];
}
