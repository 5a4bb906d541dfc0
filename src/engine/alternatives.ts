import { isCheck, type Op } from "../core/op/op.ts";

/** Ops in sets of which one must pass. A set has one Op, but for checks that are joined by `or`. */
export function inAlternatives<Each extends Op>(ops: Each[]): [Each, ...Each[]][] {
  const sets: [Each, ...Each[]][] = [];
  for (const [index, op] of ops.entries()) {
    const before = ops[index - 1];
    if (before && isCheck(before) && before.or && isCheck(op)) sets.at(-1)?.push(op);
    else sets.push([op]);
  }
  return sets;
}
