// Words for what went wrong: what was looked for, what is there instead, and what to do.
import type { Check } from "../core/op/check.ts";
import type { Target } from "../core/op/target.ts";
import type { Outcome } from "../core/run/outcome.ts";
import { describeOp, describeTarget } from "../locales/en/describe.ts";
import type { Miss } from "../screen/bind/bind.ts";
import { nearMisses } from "../screen/bind/near-misses.ts";
import type { Evaluation } from "../screen/checks/evaluate.ts";
import { missing } from "../screen/checks/finding.ts";
import { describeInPlace, describeThing } from "../screen/describe.ts";
import { hasText, seenInside, type Thing } from "../screen/things.ts";

const QUOTE_IT = "Unquoted words may be a paraphrase, so this proves nothing: quote the words that the page uses.";
const UNSEEN = {
  hidden: "hidden",
  transparent: "fully transparent",
  clipped: "clipped out of sight",
  covered: "covered",
};

const boxOf = (thing?: Thing) => (thing?.role === "page" || thing?.unseen ? undefined : thing?.box);

function describeMiss({ part, unseen, partly }: Miss): string {
  const wanted = describeTarget(part);
  if (partly)
    return `No row is exactly ${wanted}, but it is a part of ${partly.slice(0, 3).map(describeThing).join("; ")}. Write the whole text, or "the row containing".`;
  return unseen?.unseen
    ? `The ${describeThing(unseen)} is in the page, but is ${UNSEEN[unseen.unseen]}.`
    : `Found no ${wanted}.`;
}

function similar(scope: Thing | undefined, words: string | undefined): Pick<Outcome, "nearMisses"> {
  const found = scope && words ? nearMisses(scope, words) : [];
  return found.length > 0 ? { nearMisses: found } : {};
}

/** Where nothing resembles the words, what the page said instead is likely the reason. */
function alertsIn(scope: Thing | undefined): Pick<Outcome, "nearMisses"> {
  const alerts = scope ? seenInside(scope, (thing) => thing.role === "alert" && hasText(thing)) : [];
  return alerts.length > 0 ? { nearMisses: alerts.slice(0, 3).map(describeThing) } : {};
}

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" ");

export function missedTarget(miss: Miss): Outcome {
  const sure = missing(miss).truth === "missing";
  const paraphrase = !sure && !miss.partly;
  return {
    status: sure ? "failed" : "unverifiable",
    message: sentences(describeMiss(miss), paraphrase && miss.part.name && QUOTE_IT),
    ...similar(miss.scope, miss.part.name?.text),
    box: boxOf(miss.scope),
    paraphrase: paraphrase || undefined,
  };
}

export function ambiguousTarget(target: Target, things: Thing[]): Outcome {
  return {
    status: "unverifiable",
    message: `${things.length} things fit ${describeTarget(target)} equally well. Say which: in which row, dialog or section, next to what, or "the first".`,
    nearMisses: things.slice(0, 5).map(describeInPlace),
    box: boxOf(things[0]),
  };
}

export function checkOutcome(check: Check, { status, truth, seen, doubt, subject, miss, sought }: Evaluation): Outcome {
  const expected = describeOp(check).replace(/^(check that|wait until) /, "");
  const box = boxOf(subject ?? miss?.scope);
  if (status === "passed") return { status, expected, seen, box };
  const paraphrase = truth === "unmatched" || truth === "absent";
  const instead = miss ? describeMiss(miss) : seen ? `Seen: ${seen}.` : sought !== undefined && "It is not there.";
  return {
    status,
    message: sentences(
      `Expected that ${expected}.`,
      instead,
      doubt ?? (paraphrase && (!miss || miss.part.name) && QUOTE_IT),
    ),
    expected,
    seen: seen ?? (miss && describeMiss(miss)),
    ...(sought !== undefined && !paraphrase && alertsIn(subject)),
    ...similar(miss?.scope ?? subject, sought ?? miss?.part.name?.text),
    box,
    paraphrase: paraphrase || undefined,
  };
}
