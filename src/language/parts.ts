import type { ActionOf } from "../core/op/action.ts";
import type { Comparison, State } from "../core/op/check.ts";
import type { Op } from "../core/op/op.ts";
import type { Condition, Kind, Part, ScreenPlace, Side, Target, Words } from "../core/op/target.ts";

/** What the pieces of a sentence contribute, in any language. A phrase's meaning turns them into Ops. */
export interface Parts {
  target?: Target;
  scope?: Target;
  anchor?: Target;
  targets?: Target[];
  value?: Words;
  name?: Words;
  password?: Words;
  /** Who acts, where that names an account: "the editor". */
  actor?: Words;
  values?: Words[];
  /** Words that say what an action is for, or what its value is. */
  asides?: Words[];
  /** Fields with their values: "Category "Tea" and Price 9". */
  pairs?: { target: Target; value: Words }[];
  rows?: string[][];
  kind?: Kind;
  /** What a kind's own word says beyond the `kind`, as the name of a thing that is given no other: 编辑框. */
  ownName?: Words;
  /** The noun of a row: "customer". */
  record?: Words;
  /** The word for a thing that has no `kind`: "badge". */
  noun?: Words;
  look?: Words;
  where?: Condition[];
  /** Of a thing: "footer". */
  portion?: Part;
  /** The text is said to be a message. */
  notice?: true;
  /** What sort of message a text is said to be. */
  tone?: "error" | "success";
  /** The `tone` is given as a colour. */
  styled?: true;
  ordinal?: number;
  place?: ScreenPlace;
  /** Of the `anchor`. */
  side?: Side;
  ref?: Target["ref"];
  partial?: true;
  count?: number;
  /** The `count` is of what is shown. */
  onShow?: true;
  /** "In total". */
  inAll?: true;
  /** "On this page", which holds even of a total. */
  onThisPage?: true;
  times?: number;
  /** Milliseconds in the unit that `count` is in. */
  unit?: number;
  timeoutMs?: number;
  keys?: string[];
  how?: ActionOf<"click">["how"];
  outcome?: ActionOf<"click">["outcome"];
  on?: boolean;
  append?: true;
  compare?: Comparison;
  state?: State;
  direction?: "ascending" | "descending";
  part?: "url" | "path" | "title" | "tabTitle";
  piece?: Pick<ActionOf<"remember">, "after" | "before" | "number" | "pattern">;
  /** Of a request. */
  method?: string;
  /** Where a request or an email goes. */
  address?: Words;
  body?: Words;
  /** The path to a value in JSON. */
  path?: Words;
  sheet?: Words;
  every?: true;
  /** 都, 均: of each subject that is named, or else of each member of the one. */
  all?: true;
  /** Without a wait; "immediately before" says that nothing lies between. */
  immediately?: true;
  exactly?: true;
  /** The `value` is all that a message says. */
  whole?: true;
  ordered?: true;
  /** A word of negation. */
  not?: true;
  /** A word that is the opposite of what Ops spell: disabled, hidden. */
  opposite?: true;
  eventually?: true;
  /** "Still", "remains". */
  lasts?: "still" | "stays";
  /** "Disappears" says that it was there. */
  wasShown?: true;
  /** "Should", "verify that": the sentence is an expectation whatever its keyword. */
  expected?: true;
  /** "A product": any would do, and Sayso picks none for the author. */
  indefinite?: true;
  /** "Gets", "receives": true of a message on the screen, but not of an email. */
  received?: true;
  mustSucceed?: true;
  /** The verb of logging in has been said. */
  logsIn?: true;
  /** …时: the clause says when the next one applies. */
  when?: true;
  /** The value before it changed. */
  was?: Words;
  predicates?: Predicate[];
  ops?: Op[];
}

/** What is said of a subject, kept until the two are joined. */
export interface Predicate extends Parts {
  as: "shown" | "opened" | "state" | "reads" | "sorted" | "called" | "holds";
}

/** How `<role:rule>` files what the rule found: which part it takes, and whether it adds that to a list. */
export const ROLES = {
  scope: { from: "target" },
  anchor: { from: "target" },
  targets: { from: "target", listed: true },
  name: { from: "value" },
  record: { from: "value" },
  noun: { from: "value" },
  look: { from: "value" },
  actor: { from: "value" },
  password: { from: "value" },
  address: { from: "value" },
  body: { from: "value" },
  path: { from: "value" },
  sheet: { from: "value" },
  was: { from: "value" },
  values: { from: "value", listed: true },
  asides: { from: "value", listed: true },
  times: { from: "count" },
  ordinal: { from: "count" },
} satisfies { [Role in keyof Parts]: { from: keyof Parts; listed?: true } };
export type Role = keyof typeof ROLES;

const REPEATABLE = new Set([
  "indefinite",
  "expected",
  "eventually",
  "lasts",
  "exactly",
  "ordered",
  "tone",
  "notice",
  "onShow",
  "inAll",
  "all",
  "immediately",
  "mustSucceed",
]);

/** Lists join. Any other part that is given twice (two scopes, two negations) has no one reading. */
export function mergeParts(pieces: Parts[]): Parts | undefined {
  const merged: Record<string, unknown> = {};
  for (const piece of pieces) {
    for (const key in piece) {
      const value = piece[key as keyof Parts];
      const earlier = merged[key];
      if (value === undefined) continue;
      if (earlier === undefined || REPEATABLE.has(key)) merged[key] = value;
      else if (Array.isArray(earlier)) merged[key] = earlier.concat(value);
      else return undefined;
    }
  }
  return merged;
}

/** Leaves out what was not given, so that Ops are plain JSON. */
export function defined<Value extends object>(value: Value): Value {
  const kept: Partial<Value> = {};
  for (const key in value) if (value[key] !== undefined) kept[key] = value[key];
  return kept as Value;
}
