// Of a sentence's readings, the likeliest whose names the page has.

import type { Op } from "../core/op/op.ts";
import { isCheck } from "../core/op/op.ts";
import { useOf } from "../engine/targets.ts";
import { labelKey } from "../language/page-names.ts";
import type { Reading } from "../language/parse.ts";
import { literalsIn } from "../resolve/statement.ts";
import type { Miss } from "../screen/bind/bind.ts";
import { bind } from "../screen/bind/bind.ts";
import { evaluate } from "../screen/checks/evaluate.ts";
import type { PageState } from "../screen/page-state.ts";

const MOST_READINGS = 6;

function missOf(op: Op, page: PageState): Miss | undefined {
  if (!isCheck(op)) return "target" in op && op.target ? bind(page, op.target, useOf(op)).miss : undefined;
  const { truth, miss } = evaluate(page, op);
  return truth === "unmatched" || truth === "unknown" || truth === "missing" ? miss : undefined;
}

/** The first name that the page lacks. What follows an action is for another page. */
function unboundNameIn(ops: Op[], page: PageState): string | undefined {
  const end = ops.findIndex((op) => !isCheck(op));
  for (const op of end < 0 ? ops : ops.slice(0, end + 1)) {
    const part = missOf(op, page)?.part;
    if (part) return (part.record ?? part.name)?.text ?? "";
  }
  return undefined;
}

/** Each name that the page lacks is struck out, and the words are read again without it. */
export function bindingReading<Found extends Reading>(
  page: PageState,
  clause: number,
  read: (lacks: Set<string>) => Found | undefined,
): Found | undefined {
  const lacks = new Set<string>();
  while (lacks.size < MOST_READINGS) {
    const reading = read(lacks);
    const { text = "", ops = [] } = reading?.clauses[clause] ?? {};
    const lacking = unboundNameIn(ops, page);
    // What the test itself quotes is the app's to lack.
    if (lacking === undefined || literalsIn(text).includes(lacking)) return reading;
    if (lacks.has(labelKey(lacking))) break;
    lacks.add(labelKey(lacking));
  }
  return undefined;
}
