import type { Datum } from "../../core/test/case.ts";
import { DATA_HEADING, SPACE_MARK } from "../../locales/field-words.ts";
import { flatMap } from "../../util/lists.ts";
import { maskQuotes, meansNothing, splitOutsideQuotes } from "./split-steps.ts";

const NAME = "\\p{L}[\\p{L}\\p{N} _'/()（）-]{0,39}?";
const SEPARATOR = "(?:[:：](?!//)|=>?|＝|->|→|\\s[-–]\\s)";
const NAMED = new RegExp(`^(${NAME})\\s*${SEPARATOR}\\s*`, "u");
/** Within a line, a new entry starts only where a name and its separator follow. */
const NEXT_ENTRY = new RegExp(
  `(?:[;；，、|]|,\\s)\\s*(?=${NAME}\\s*${SEPARATOR})|,(?=\\p{L}+[:：=](?!//))|(?<![:：=]\\s*)(?:\\s+(?=\\p{Script=Han}{1,8}[:：])|\\s{2,}(?=${NAME}\\s*[:：=](?!//)))|(?<=[:：]\\s*\\S+)\\s(?=[A-Za-z][\\w-]+[:：](?!//))|(?<==\\s*\\S+)\\s(?=[A-Za-z][\\w-]+=)`,
  "gu",
);
/** In "Changes: Nickname: Al", the first name only says what the entries are for. */
const HEADING = new RegExp(`^(?:${DATA_HEADING.source})\\s*[:：]\\s*(?=${NAME}\\s*[:：](?!//))`, "iu");
const SEVERAL = /[:：=＝>→–-].*[:：=＝>→–-]/s;
const LIST_MARKER = /^(?:\d{1,2}(?:[、)）]|[.．](?=\s|\p{L}+\s*[:：=]))|[•·]|[-*]\s)\s*/u;
/** Entries that are numbered along one line. */
const NEXT_LINE = /\n|\s(?=\d{1,2}[.．、)）]\s?\p{L}[\p{L} ]*[:：=])/gu;
const BLANK =
  /^(?:[(（<[]?(?:空|为空|留空|空值|不填写?|不输入|null|empty|blank|leave (?:it )?(?:blank|empty))[)）>\]]?)$/i;
/** Quotes say where a value ends, so what follows them in brackets is a remark. */
const QUOTED_VALUE = /^(□+)(?:\s*[(（][^()（）]*[)）])?$/;

function toDatum(entry: string): Datum[] {
  const [prefix = "", name] = NAMED.exec(entry) ?? [];
  const written = entry.slice(prefix.length);
  const spaces = written.split(SPACE_MARK);
  if (spaces.length > 1 && spaces.join("") === "") return [{ ...(name && { name }), value: spaces.join(" ") }];
  const [, quoted] = QUOTED_VALUE.exec(maskQuotes(written)) ?? [];
  if (!quoted && written !== "" && meansNothing(written)) return [];
  const value = quoted ? written.slice(1, quoted.length - 1) : BLANK.test(written) ? "" : written;
  return [name ? { name, value } : { value }];
}

/** Reads a test-data cell: `name: value` entries, or bare values, one to a line. */
export function parseTestData(cell: string): Datum[] {
  return flatMap(splitOutsideQuotes(cell, NEXT_LINE), (listed) => {
    const line = listed.replace(LIST_MARKER, "").replace(HEADING, "");
    if (!NAMED.test(line)) return toDatum(line);
    const entries = line.replace(/\s*[；，。]$/, "");
    return SEVERAL.test(entries) ? splitOutsideQuotes(entries, NEXT_ENTRY).flatMap(toDatum) : toDatum(entries);
  });
}

const TAKES_A_VALUE =
  /\b(?<!(?:press|hit)\s(?:the\s)?)(enter|type|input|fill|provide|select|choose|search for|set)\b|输入(?!框)|填写|填入|录入|选择/i;

/** "Matching password" beside "Enter matching password" describes a value, and is not one. */
const restates = (step: string, { name, value }: Datum) =>
  !name && /\p{L} \p{L}/u.test(value) && maskQuotes(step).toLowerCase().includes(value.toLowerCase());

/** The data for each step of one cell. Bare values go in turn to the steps that take one, if there are as many. */
export function shareData(data: Datum[], steps: string[]): Datum[][] {
  const [named, bare] = [data.filter(({ name }) => name), data.filter(({ name }) => !name)];
  if (bare.length === 0) return steps.map(() => data);
  const takers = steps.flatMap((text, index) => (TAKES_A_VALUE.test(maskQuotes(text)) ? [index] : []));
  return steps.map((step, index) => {
    const own = takers.length === bare.length ? bare[takers.indexOf(index)] : undefined;
    const share = takers.length < 2 ? data : own ? [...named, own] : named;
    return share.filter((datum) => !restates(step, datum));
  });
}
