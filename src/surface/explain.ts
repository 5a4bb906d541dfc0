// The Outcome of a check or of a miss: what was looked for, what is there instead, and what to do.

import type { Message, Param } from "../core/message.ts";
import type { Check } from "../core/op/check.ts";
import type { Target } from "../core/op/target.ts";
import type { Outcome } from "../core/run/outcome.ts";
import { because, message, render, seeing, sentences } from "../locales/messages.ts";
import type { Miss } from "../screen/bind/bind.ts";
import { boundOf } from "../screen/bind/bind.ts";
import { merged, thingsOf } from "../screen/bind/candidate.ts";
import { nearMisses } from "../screen/bind/near-misses.ts";
import type { Evaluation } from "../screen/checks/evaluate.ts";
import { missing } from "../screen/checks/finding.ts";
import { nameInPlace, nameThing } from "../screen/describe.ts";
import { rowAround } from "../screen/model/collections.ts";
import { isMessageKind } from "../screen/model/notices.ts";
import { asWritten } from "../screen/text/as-written.ts";
import { excerpt } from "../screen/text/words.ts";
import type { Thing, View } from "../screen/things.ts";
import { hasText, isControl, seenInside, wordsAsWritten } from "../screen/things.ts";

const boxOf = (thing?: Thing) => (thing?.role === "page" || thing?.unseen ? undefined : thing?.box);

function describeMiss({ part, unseen, guesses, doubt }: Miss): Message {
  const [guess] = guesses ?? [];
  if (guess) {
    const things = thingsOf(merged(guesses ?? [])).slice(0, 3);
    const isOfRows = things.some((thing) => rowAround(thing) !== undefined && !isControl(thing));
    return sentences(
      message("miss.guessed", { target: part }, things.map(nameInPlace), message(`sign.${guess.signs[0]}`)),
      message(isOfRows ? "miss.nameTheRow" : "miss.useItsWords"),
    );
  }
  if (unseen?.unseen) return message("miss.unseen", nameThing(unseen), unseen.unseen);
  if (part.ref === "previous") return message("miss.noReferent");
  return sentences(message("miss.none", { target: part }), doubt);
}

type Nearby = Pick<Outcome, "nearby" | "nearMisses">;

export const listNearby = (nearby: Message[]): Nearby =>
  nearby.length > 0 ? { nearby, nearMisses: nearby.map((near) => render(near)) } : {};

const similar = (scope: Thing | undefined, words: string | undefined) =>
  listNearby(scope && words ? nearMisses(scope, words) : []);

/** Where nothing resembles the words, what the page said instead is likely the reason. */
function alertsIn(scope: Thing | undefined): Nearby {
  const alerts = scope ? seenInside(scope, (thing) => thing.role === "alert" && hasText(thing)) : [];
  return listNearby(alerts.slice(0, 3).map(nameThing));
}

/** A model may place unquoted words. It may not choose among rows that a name does not settle. */
const mayBeParaphrase = ({ part, guesses, doubt }: Miss) =>
  !doubt && (!guesses || (!part.name?.literal && !guesses.some(({ thing }) => rowAround(thing) === thing)));

export function missedTarget(miss: Miss): Outcome {
  const isSure = missing(miss).truth === "missing";
  const paraphrase = !isSure && mayBeParaphrase(miss);
  return {
    status: isSure ? "failed" : "unverifiable",
    ...because(
      sentences(
        describeMiss(miss),
        paraphrase && !miss.guesses && miss.part.name?.literal === false && message("miss.paraphrase"),
      ),
    ),
    ...similar(miss.scope, miss.part.name?.text),
    box: boxOf(miss.scope),
    paraphrase: paraphrase || undefined,
  };
}

export function ambiguousTarget(target: Target, things: Thing[]): Outcome {
  return {
    status: "unverifiable",
    ...because(message("miss.ambiguous", things.length, { target })),
    ...listNearby(things.slice(0, 5).map(nameInPlace)),
    box: boxOf(things[0]),
  };
}

/** Where a message was looked for in vain, those that the last action did raise, whether or not they have gone. */
function messagesInstead(check: Check, { messages }: View): Message | undefined {
  const isForMessage = check.check === "see" || (check.check === "shown" && isMessageKind(check.target.kind));
  const texts = new Set(messages.filter(({ progress }) => !progress).map(({ text }) => `"${excerpt(text)}"`));
  return isForMessage && !check.not && texts.size > 0
    ? message("check.messages", [...texts].slice(-5).join(", "))
    : undefined;
}

/** What a check saw, with the page's own punctuation. */
function quoted(seen: Param, subject: Thing | undefined, { messages }: View): Param {
  const sources = () => [...(subject ? wordsAsWritten(subject) : []), ...messages.map(({ text }) => text)];
  const respell = (part: Param): Param => {
    if (typeof part === "string") return asWritten(part, sources);
    if (Array.isArray(part)) return part.map(respell);
    return typeof part === "object" && "code" in part && part.params
      ? { ...part, params: part.params.map(respell) }
      : part;
  };
  return respell(seen);
}

export function checkOutcome(check: Check, evaluation: Evaluation, view: View): Outcome {
  const { status, truth, doubt, subject, miss, sought, candidates = [] } = evaluation;
  const unmet = miss && status !== "passed" ? describeMiss(miss) : undefined;
  const seen = evaluation.seen === undefined ? unmet : quoted(evaluation.seen, subject, view);
  const facts = {
    status,
    expected: render({ check }),
    ...seeing(seen),
    bound: boundOf(candidates),
    box: boxOf(subject ?? miss?.scope),
  };
  if (status === "passed") return facts;
  const paraphrase = (truth === "unmatched" || truth === "absent") && (!miss || mayBeParaphrase(miss));
  const isUnquoted = paraphrase && (!miss || (miss.part.name?.literal === false && !miss.guesses));
  const instead = miss
    ? describeMiss(miss)
    : seen
      ? message("check.seen", seen)
      : sought !== undefined && message("check.notThere");
  return {
    ...facts,
    ...because(
      sentences(
        message("check.expected", { check }),
        instead,
        truth !== "unknown" && messagesInstead(check, view),
        doubt ?? (isUnquoted && message("miss.paraphrase")),
      ),
    ),
    ...(sought !== undefined && !paraphrase && alertsIn(subject)),
    ...similar(miss?.scope ?? subject, sought ?? miss?.part.name?.text),
    paraphrase: paraphrase || undefined,
  };
}
