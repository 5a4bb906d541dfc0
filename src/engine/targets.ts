import type { Action } from "../core/op/action.ts";
import type { Target } from "../core/op/target.ts";
import type { Use } from "../screen/bind/query.ts";

const USES: Partial<Record<Action["do"], Use>> = {
  fill: "fill",
  select: "choose",
  tick: "tick",
  upload: "upload",
  press: "state",
  focus: "state",
  remember: "read",
};

/** How the Driver looks for an action's target. */
export const useOf = (action: Pick<Action, "do"> & { how?: string }): Use =>
  USES[action.do] ?? (action.do === "click" && !action.how ? "click" : "point");

export const targetOf = (action: Action): Target | undefined => ("target" in action ? action.target : undefined);

/** A Target, and every scope and anchor in it. */
export const partsOf = (target: Target | undefined): Target[] =>
  target ? [target, ...partsOf(target.within), ...partsOf(target.near)] : [];

/** What a thing goes by: its name, and for a row the values that pick it out. */
export const ownNamesOf = ({ name, where = [] }: Target): string[] => [
  ...(name ? [name.text] : []),
  ...where.map(({ value }) => value.text),
];

export const namesIn = (target: Target | undefined): string[] => partsOf(target).flatMap(ownNamesOf);
