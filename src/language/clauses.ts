import type { Op } from "../core/op/op.ts";
import type { Target, Words } from "../core/op/target.ts";
import { isOutcome } from "../core/test/case.ts";
import type { Clause } from "../core/test/job.ts";
import { type Input, textOfTokens } from "./input.ts";
import { hasOtherParts } from "./losses.ts";
import { Matcher } from "./matcher.ts";
import { asKind, inside, isCollection, scopeOp } from "./meanings/scopes.ts";
import { asOutcome, hasOutcome } from "./outcomes.ts";
import { spell } from "./tokens.ts";

interface Span {
  start: number;
  end: number;
  ops: Op[];
  /** From "In the dialog, …": it holds for this clause and those after it. */
  scope?: Target;
  expected?: boolean;
}

interface Rest {
  cost: number;
  spans: Span[];
}

/** How far a step has got. The Input's page is that of the clause which comes next. */
interface Progress {
  /** The texts of the clauses that have been performed. */
  done: string[];
  /** The pages of later clauses may have any labels. */
  isOpenAhead?: boolean;
}

/** A little dearer than a list, so that "A and B" is two clauses only when it cannot be one. */
const CLAUSE_COST = 0.1;

const isGesture = (op: Op) => "do" in op && op.do !== "remember";

const withNote =
  ([note]: Words[] = []) =>
  (op: Op): Op =>
    note && "do" in op ? { ...op, aside: [op.aside ?? [], note.text].flat().join(", ") } : op;

const wordingOf = ({ tokens }: Input, start: number, end: number) =>
  spell(tokens.slice(start, end).map(({ key }) => key));

/** An expected result is never performed: "the dialog closes" must not close it. */
function isResult(input: Input, start: number, end: number): boolean {
  const { step, language } = input;
  return step.kind === "expected" || (isOutcome(step) && language.signs.appsDoing.test(wordingOf(input, start, end)));
}

/** What is quoted counts here, since one goes to an address by typing it. */
const tellsOutcome = ({ tokens, language }: Input, start: number, end: number) =>
  language.signs.leadsTo.test(spell(tokens.slice(start, end).map(({ key, text }) => key || text)));

/** The cheapest way to read every token as clauses with separators between them. */
function split(input: Input, { done, isOpenAhead }: Progress): Span[] | undefined {
  const present = new Matcher(input);
  const { page } = input;
  const open = page ? new Matcher({ ...input, page: { ...page, isOpen: true } }) : present;
  const matcherOf = (index: number) => (index < done.length || (index > done.length && isOpenAhead) ? open : present);
  const memo = new Map<string, Rest | undefined>();
  const continuations = (end: number, index: number): Rest[] =>
    end === input.tokens.length
      ? index < done.length
        ? []
        : [{ cost: 0, spans: [] }]
      : present.match("separator", end).flatMap((separator) => {
          const rest = from(separator.end, page ? Math.min(index, done.length) + 1 : 0);
          return rest ? { cost: rest.cost + separator.cost, spans: rest.spans } : [];
        });
  const from = (start: number, index: number): Rest | undefined => {
    const [key, matcher] = [`${start} ${index}`, matcherOf(index)];
    if (memo.has(key)) return memo.get(key);
    let best: Rest | undefined;
    for (const lead of matcher.match("lead", start)) {
      const { scope, expected } = lead.parts;
      for (const clause of matcher.match("clause", lead.end)) {
        if (hasOtherParts(clause.parts, ["ops"])) continue;
        const acts = clause.parts.ops?.some(isGesture);
        if (acts && (expected || isResult(input, lead.end, clause.end))) continue;
        for (const trail of matcher.match("trail", clause.end)) {
          // 名称为空时，提示… sets a condition, and does not claim that it is met.
          if (trail.parts.when && !acts && trail.end < input.tokens.length) continue;
          if (index < done.length && textOfTokens(input, start, trail.end) !== done[index]) continue;
          if (trail.parts.asides && !acts) continue;
          for (const rest of continuations(trail.end, index)) {
            const cost = lead.cost + clause.cost + trail.cost + CLAUSE_COST + rest.cost;
            if (best && best.cost <= cost) continue;
            const ops = [lead, trail, clause].flatMap(({ parts }) => parts.ops ?? []).map(withNote(trail.parts.asides));
            const span = { start, end: trail.end, ops, scope, expected: expected ?? clause.parts.expected };
            best = { cost, spans: [span, ...rest.spans] };
          }
        }
      }
    }
    memo.set(key, best);
    return best;
  };
  const spans = from(0, 0)?.spans;
  return present.gaveUp || open.gaveUp ? undefined : spans;
}

/** "The row's number is 1, the city is Oslo": the second cell is in the same row. */
function carryRow(op: Op, previous?: Op): Op {
  if (!previous || !("check" in op && "check" in previous) || op.check !== "reads") return op;
  // "The list shows "Ann", and the Role is Editor".
  const isOfEntry = previous.check === "see" && !previous.not && previous.within && isCollection(previous.within);
  const entry: Target | undefined = isOfEntry
    ? { kind: "row", name: previous.text, within: previous.within }
    : undefined;
  const row = previous.check === "shown" && !previous.not && previous.target.kind === "row" ? previous.target : entry;
  const within = previous.check === "reads" ? previous.target.within : row;
  if (!within || op.target.within || op.target.kind || op.target.css) return op;
  return { ...op, target: inside(op.target, within) };
}

/** "Enter the password and log in" sends what was typed, and needs no account. */
const afterTyping = (op: Op, previous?: Op): Op =>
  "do" in op &&
  op.do === "loginAs" &&
  !op.account &&
  previous &&
  "do" in previous &&
  (previous.do === "fill" || previous.do === "tick")
    ? { do: "submit" }
    : op;

/** "The dialog shows "A" and displays "B"": the dialog holds both. */
function carriedScope(input: Input, { start, end }: Span, previous?: Op): Target | undefined {
  if (!previous || !("check" in previous)) return undefined;
  const holder =
    previous.check === "see" ? previous.within : previous.check === "shown" ? previous.target.within : undefined;
  return holder && input.language.signs.sameSubject.test(wordingOf(input, start, end)) ? holder : undefined;
}

/** "Given the price is 5" sets data up; it makes no claim about the screen. */
function statesData(op: Op): boolean {
  if (!("check" in op)) return false;
  if (op.check === "reads" || (op.check === "state" && op.state === "empty")) return !op.target.kind && !op.target.css;
  return op.check === "count" || op.check === "table" || op.check === "entries";
}

/** One bare datum serves one field: given to two, it is a guess for both. */
function reusesBareDatum(clauses: Clause[], { step }: Input): boolean {
  const typed = clauses.flatMap(({ ops }) => ops).flatMap((op) => ("do" in op && op.do === "fill" ? op.value : []));
  const repeated = typed.filter((value, index) => typed.indexOf(value) !== index && !step.text.includes(value));
  return repeated.some((value) => step.data?.some((datum) => !datum.name && datum.value === value));
}

export function readClauses(input: Input, progress: Progress = { done: [] }): Clause[] | undefined {
  const spans = split(input, progress);
  if (!spans) return undefined;
  const { kind, intent } = input.step;
  const clauses: Clause[] = [];
  let scope: Target | undefined;
  let previous: Op | undefined;
  for (const [index, span] of spans.entries()) {
    const isLedTo = hasOutcome(previous) && tellsOutcome(input, spans[index - 1]?.end ?? 0, span.end);
    const said = isLedTo ? asOutcome(span.ops) : span.ops;
    if (!said) return undefined;
    scope = span.scope ? asKind(span.scope) : scope;
    const holder = scope ?? carriedScope(input, span, previous);
    // A key goes wherever the focus is, so its scope is at least made sure of.
    const isUnscoped = span.scope && said.every((op) => holder && scopeOp(op, holder) === op);
    const ops: Op[] = isUnscoped && holder ? [{ check: "shown", target: holder }] : [];
    for (const op of said) {
      const setsUp = intent === "context" || kind === "precondition" || (intent === "action" && !previous);
      if (setsUp && !span.expected && statesData(op)) return undefined;
      const scoped = holder && said === span.ops ? scopeOp(op, holder) : op;
      if (!scoped) return undefined;
      previous = carryRow(afterTyping(scoped, previous), previous);
      ops.push(previous);
    }
    clauses.push({ text: textOfTokens(input, span.start, span.end), ops });
  }
  return reusesBareDatum(clauses, input) ? undefined : clauses;
}
