import { flatMap } from "../../util/lists.ts";

/** One sentence of a cell. */
export interface Item {
  text: string;
  /** The number that it was written under. */
  number?: number;
  /** "Name: value" lines under a sentence that ends in a colon. */
  table?: string[][];
}

interface Marker {
  number: number;
  start: number;
  end: number;
  startsLine: boolean;
  /** "2.5" may be step 2 or a decimal. */
  beforeDigit: boolean;
}

const MARKER =
  /(?<=^|[\s;；。，,]|[\p{Script=Han}□](?=\d{1,2}[.．]\p{Script=Han}))(?:(?:step|步骤)\s*([\d０-９]{1,3})\s*[.．、:：)）-]?|[[(（【]([\d０-９]{1,3})[\])）】][.．、]?|([\d０-９]{1,3})(?:\s?[.．、)）]|[:：，。](?!\d)|\s?-(?!\d))|([①-⑳]))[ \t\u3000]*/giu;
/** Straight and curly quotes are often mismatched. A quotation may run over a line, but not into the next number. */
const QUOTED =
  /["“](?:(?!\n\s*\d+[.、)])[^"“”])*["”]|(?<![\w'])'[^'\n]*(?:\n[a-z][^'\n]*)?'(?!\w)|「[^」]*」|‘[^’\n]*’|【[^】\d][^】\n]*】/g;
const BULLET = /^(?:[•·●▪◦➢]\s*|[-*–]\s+)/;
/** Before a verb and its object, an arrow means "then". Elsewhere it is a path through menus. */
const ARROW_TO_STEP =
  /(?:→|[-=]*>+)\s*(?=(?:click|tap|press|enter|type|input|fill|select|choose|open|go to|navigate|verify|leave)\s+\S|(?:点击|单击|输入|填写|选择|勾选|打开|进入)\S)/gi;
const NOTHING =
  /^(?:无|暂无|没有|无需|不涉及|无(?:前置条件|数据|特殊要求)|[/\\\-–—]+|n\/?a|none|nil|not applicable|not required|no (?:data|preconditions?))[.。]?$/i;

/** What people write in a cell that does not apply. */
export const meansNothing = (text: string) => text === "" || NOTHING.test(text);

/** The same text, with what is quoted blanked out, so that nothing is split there. */
export const maskQuotes = (text: string) => text.replace(QUOTED, (quoted) => "□".repeat(quoted.length));

function findMarkers(text: string): Marker[] {
  if (!/[\d０-９①-⑳]/.test(text)) return [];
  const found = [...maskQuotes(text).matchAll(MARKER)]
    .map(({ 0: marker, 1: named, 2: bracketed, 3: plain, 4: circled, index }) => ({
      number: Number(plain) || Number((named ?? bracketed ?? plain ?? circled ?? "").normalize("NFKC")),
      start: index,
      end: index + marker.length,
      startsLine: text.slice(text.lastIndexOf("\n", index) + 1, index).trim() === "",
      beforeDigit: /[.．]$/.test(marker) && /\d/.test(text[index + marker.length] ?? ""),
    }))
    .filter(({ startsLine, end }) => startsLine || /^[^\n]/.test(text.slice(end, end + 1)));

  // Inside a line, or before a digit, a number is a marker only if it is the next one and no line starts with it.
  const markers: Marker[] = [];
  for (const marker of found) {
    const isSure = (other: Marker) => other.startsLine && !other.beforeDigit;
    const gap = marker.number - (markers.at(-1)?.number ?? 0);
    const isSetApart = /\s\s|[;；]|\p{Script=Han}$/u.test(text.slice(marker.start - 2, marker.start));
    const isNext = (gap === 1 || (gap > 1 && isSetApart)) && (marker.startsLine || markers.length > 0);
    const isPlausible = isNext && (marker.startsLine || !marker.beforeDigit);
    const hasRival = () =>
      found.some((other) => other.start > marker.start && other.number === marker.number && isSure(other));
    if (isSure(marker) || (isPlausible && !hasRival())) markers.push(marker);
  }
  return markers.every(({ beforeDigit }) => beforeDigit) ? [] : markers;
}

/** Cuts text where `separator` matches outside quotes. */
export function splitOutsideQuotes(text: string, separator: RegExp): string[] {
  if (text.search(separator) < 0) return text.trim() ? [text.trim()] : [];
  const pieces: string[] = [];
  let start = 0;
  for (const { 0: cut, index } of maskQuotes(text).matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + cut.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

/** A line break inside a sentence is a space, except beside a Chinese character. */
const joinLines = (text: string) =>
  text.replace(/(?<=[\p{Script=Han}，、])\s*\n\s*|\s*\n\s*(?=\p{Script=Han})/gu, "").replace(/\s*\n\s*/g, " ");

const tidy = (text: string) =>
  (text.includes("\n") ? joinLines(text) : text).replace(BULLET, "").replace(/^[,，]\s*|[\s;；。，,]+$/g, "");

function withTable(text: string): Item | undefined {
  if (!/[:：]\s*\n/.test(text)) return undefined;
  const [first = "", ...lines] = splitOutsideQuotes(text, /\n/g);
  const table = lines.map((line) => /^([^:：]{1,30}?)\s*[:：](?!\/\/)\s*(.*)$/.exec(tidy(line))?.slice(1) ?? []);
  return /[:：]$/.test(first) && table.length > 0 && table.every((row) => row.length === 2)
    ? { text: first, table }
    : undefined;
}

function sentences(text: string, separator: RegExp): Item[] {
  if (!/[\n>→]/.test(text)) return text ? [{ text: tidy(text) }] : [];
  const form = withTable(text);
  if (form) return [form];
  return flatMap(splitOutsideQuotes(text, separator), (sentence) => splitOutsideQuotes(sentence, ARROW_TO_STEP))
    .map((sentence) => ({ text: tidy(sentence) }))
    .filter((item) => item.text);
}

const EVERY_LINE = /\n(?<![,，、]\s+)/g;
/** Under a number, a line break is only for width, unless a sentence ends there or a bullet follows. */
const SENTENCE_END = /\n(?<=[.。;；!！]\s+)|\n(?=\s*(?:[•·●▪◦➢]|[-*–]\s))/g;

/** "2.1" and "2.2" under "2." are that step's parts, and not decimals. */
function bulletSubsteps(text: string): string {
  if (!/\d[.、]\d/.test(text)) return text;
  let next = "";
  return text.replace(/^[ \t]*(\d+)[.、](?:(\d+)[.、]?[ \t]+)?/gm, (marker, step: string, part: string | undefined) => {
    if (part && `${step}.${part}` !== next) return marker;
    next = `${step}.${Number(part ?? 0) + 1}`;
    return part ? "• " : marker;
  });
}

/** Splits a cell into its sentences: by their numbers where it has any, else by line. */
export function splitItems(cell: string): Item[] {
  const text = bulletSubsteps(cell)
    .replace(/[\u00A0\u2007\u202F]/g, " ")
    .replace(/[\u200B\uFEFF]/g, "")
    .trim();
  if (meansNothing(text)) return [];
  const markers = findMarkers(text);
  const numbered = flatMap(markers, ({ number, end }, index) =>
    sentences(text.slice(end, markers[index + 1]?.start).trim(), SENTENCE_END).map((item) =>
      Object.assign(item, { number }),
    ),
  );
  return [...sentences(text.slice(0, markers[0]?.start), EVERY_LINE), ...numbered].filter(
    (item) => !meansNothing(item.text),
  );
}
