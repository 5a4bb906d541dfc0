import type { Check } from "../../../core/op/check.ts";
import type { Kind, Target } from "../../../core/op/target.ts";
import type { Claim, Literal } from "../../../core/test/statement.ts";
import { describeOp } from "../../../locales/en/describe.ts";
import { message } from "../../../locales/messages.ts";
import { KIND_WORDS } from "../../../locales/model-words.ts";
import { isMessageKind } from "../../../screen/model/notices.ts";
import { numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, isSameText } from "../../../screen/text/words.ts";
import { ownNamesOf, partsOf } from "../../targets.ts";
import { Refusal, refusalOf } from "../refusal.ts";
import { isSameName } from "../words.ts";
import { wordingOf } from "./claims.ts";

/** What a check expects, which must come from the sentence. For a thing that is shown or counted, that is its name. */
export function valuesOf(check: Check): string[] {
  switch (check.check) {
    case "see":
      return [check.text.text];
    case "shown":
    case "count":
      return ownNamesOf(check.target);
    case "reads":
    case "page":
      return [check.value.text];
    case "order":
      return check.texts.map(({ text }) => text);
    case "entries":
      return check.entries;
    case "table":
      return check.rows.flat();
    case "download":
      return [check.name, check.contains].filter((text) => text !== undefined);
    default:
      return [];
  }
}

/** Every Target in a check. */
export const targetsOf = (check: Check): Target[] =>
  [
    "target" in check ? check.target : undefined,
    "within" in check ? check.within : undefined,
    "near" in check ? check.near : undefined,
  ].flatMap(partsOf);

/** Where a check looks, which may be in the page's words. */
export const placesOf = (check: Check): Target[] =>
  targetsOf(check).slice(check.check === "shown" || check.check === "count" ? 1 : 0);

export const placeNamesOf = (check: Check): string[] => placesOf(check).flatMap(ownNamesOf);

/** In the sentence's own words round it: "3 items left" for the number 3. */
export const isPhraseOf = (text: string, claim: Claim): boolean =>
  containsWords(wordingOf(claim).replaceAll('"', ""), text);

export function useOfLiteral(check: Check, literal: Literal, claim: Claim): "value" | "place" | undefined {
  const holds = (text: string) =>
    isSameText(text, literal.text) || (containsWords(text, literal.text) && isPhraseOf(text, claim));
  const isSameNumber = (text: string) =>
    literal.kind === "number" &&
    /^\P{L}+$/u.test(text) &&
    text.endsWith("%") === literal.text.endsWith("%") &&
    numberIn(text) === numberIn(literal.text);
  const numbers = [
    check.check === "count" ? check.count : [],
    check.timeoutMs ? check.timeoutMs / 1000 : [],
    targetsOf(check).flatMap(({ ordinal }) => ordinal ?? []),
  ].flat();
  if (valuesOf(check).some((text) => holds(text) || isSameNumber(text)) || numbers.map(String).includes(literal.text))
    return "value";
  if (literal.text === "" && check.check === "state" && check.state === "empty") return "value";
  const names = [...placeNamesOf(check), ...columnsOf(check)];
  return names.some((name) => holds(name) || isSameName(name, literal.text)) ? "place" : undefined;
}

/** The columns by whose values it picks out rows. */
export const columnsOf = (check: Check): string[] =>
  targetsOf(check).flatMap(({ where = [] }) => where.map(({ column }) => column.text));

/** It holds of a page that lacks something. */
export const isNegative = (check: Check): boolean =>
  (check.check === "count" && check.count === 0 && ["is", "atMost"].includes(check.compare)) !== (check.not === true);

export const speaksOfKind = (said: string, kind: Kind): boolean =>
  new RegExp(`(?<![a-z])(?:${KIND_WORDS[kind] ?? kind})`).test(said);

/** Names the check in a guard's refusal. */
export function about(check: Check, guard: () => void): void {
  const refusal = refusalOf(guard);
  if (refusal)
    throw new Refusal(`${describeOp(check)}: ${refusal.message}`, message("fit.ofCheck", { check }, refusal.why));
}

/** Any message, or any of one tone. */
export const isBareMessage = (target?: Target): boolean =>
  isMessageKind(target?.kind) && !target?.name && !target?.within && !target?.near;
