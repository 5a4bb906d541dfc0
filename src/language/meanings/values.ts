import type { Target } from "../../core/op/target.ts";
import type { Datum } from "../../core/test/case.ts";
import { COMMON_FIELD, PAIRS_HEADER } from "../../locales/field-words.ts";
import type { MatchContext, Meaning } from "../language.ts";
import { markTokens } from "../lexicon.ts";
import { tokenize } from "../tokens.ts";

export const literal = (text: string) => ({ text, literal: true });

/** A variable may be named with its braces. One with no name is "it". */
export const variableName = (text = "it") => text.replace(/^\{\{|\}\}$/g, "");

/** A value that an earlier step remembered. */
export const recalled: Meaning = ({ value }) => ({
  value: literal(`{{${variableName(value?.text)}}}`),
});

export const pair: Meaning = ({ target, value }) => target && value && { pairs: [{ target, value }] };

const normalise = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** 正确的密码 and "any valid email" say what sort of value to use, and are not one. */
function isDescription({ value }: Datum, { language }: MatchContext): boolean {
  const tokens = markTokens(tokenize(value), language);
  return tokens.some(({ classes }) => classes.includes("descriptions") && classes.includes("vague"));
}

/** "Select room type" names the choice, and leaves the option unsaid. */
export const namesASort = (text: string, { language }: MatchContext) =>
  markTokens(tokenize(text), language).at(-1)?.classes.includes("descriptions") ?? false;

/** What follows a code in brackets is a note on it, as in 1381234567（少一位） and "12345 (too short)". */
const NOTE = /(?<=^[^\s(（\p{sc=Han}]+) ?[(（](?:[^()（）]*\p{sc=Han}[^()（）]*|(?<=\d.*)\w+(?: \w+)+)[)）]$/u;

/** The test datum with one of these names; failing that, and if allowed, the step's one bare datum. */
export function datumFor(names: (string | undefined)[], context: MatchContext, bare = true): string | undefined {
  const data = context.step.data ?? [];
  const wanted = names.flatMap((name) => (name ? normalise(name) : []));
  const named = data.filter(({ name }) => name !== undefined && wanted.includes(normalise(name)));
  const [datum, rival] = named.length > 0 || !bare ? named : data.filter(({ name }) => name === undefined);
  const value = datum && !rival ? datum.value.replace(NOTE, "") : undefined;
  return value !== undefined && !isDescription({ value }, context) ? value : undefined;
}

export const namesOf = (target: Target) => [target.name?.text, target.phrase];

/** A form's table: pairs (under an optional `field | value` header), or a header and one record. */
export function fieldsOfTable(rows: string[][]): [name: string, value: string][] | undefined {
  const [first = [], second = []] = rows;
  const across = (): [string, string][] => first.map((name, column) => [name, second[column] ?? ""]);
  if (first.length !== 2) return rows.length === 2 ? across() : undefined;
  const pairs = rows.map(([name = "", value = ""]): [string, string] => [name, value]);
  if (PAIRS_HEADER.test(first.join("|"))) return rows.length > 1 ? pairs.slice(1) : undefined;
  // Two by two reads either way. It is a record when its top right cell is a field's name.
  const isRecord = rows.length === 2 && COMMON_FIELD.test(first[1] ?? "");
  return isRecord && !/^pass ?word$/i.test(second[0] ?? "") ? across() : pairs;
}
