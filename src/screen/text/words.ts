// How words on the screen are compared with words in a test. docs/verdicts.md states these rules for users.

import {
  DENIAL_EN,
  DENIAL_ZH,
  NONE_OF,
  OUTCOME,
  REVERSAL,
  UNDONE_AFTER,
  UNDONE_BEFORE,
} from "../../locales/denials.ts";
import { CHINESE_NUMBER, CHINESE_NUMERAL } from "../../locales/number-words.ts";

const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}ー";
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const SPACE_BY_UNSPACED = new RegExp(` (?=[${UNSPACED}])|(?<=[${UNSPACED}]) `, "gu");
/** A minus sign, or an en dash that stands for one and is no range. */
const MINUS = /−|–(?<![\p{L}\p{N}%]–|\d –)(?=\p{Sc}?\d)/gu;

/** A letter or digit of a script that puts spaces between its words. */
const isWordCharacter = (character = "") => /[\p{L}\p{N}]/u.test(character) && !IS_UNSPACED.test(character);
const isDigit = (character = "") => /\d/.test(character);

/** Evens out what a reader would not notice. Line breaks stay. */
export function tidy(text: string): string {
  if (/^[\n -~]*$/.test(text))
    return text
      .replace(/ {2,}/g, " ")
      .replace(/ ?\n\s*/g, "\n")
      .trim();
  return text
    .normalize("NFKC")
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad\u200e\u200f\p{Co}]/gu, "")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(MINUS, "-")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
}

export const fold = (text: string) => tidy(text).toLowerCase();

function gapPattern(left: string, right: string, spaced: boolean): string {
  const inWord = isWordCharacter(left) && isWordCharacter(right);
  if (spaced) return inWord ? "\\s+" : "\\s*";
  const inNumber = (isDigit(right) && /[.,:-]/.test(left)) || (isDigit(left) && /[.,]/.test(right));
  if (inWord || inNumber) return "";
  // A label and its value may be on two lines, but 完成 above 功能 does not spell 成功.
  return left === ":" ? "\\s*" : " ?";
}

function patternFor(needle: string): string {
  let pattern = "";
  let previous = "";
  let spaced = false;
  for (const character of needle) {
    if (/\s/.test(character)) spaced = true;
    else {
      pattern +=
        (previous && gapPattern(previous, character, spaced)) + character.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
      [previous, spaced] = [character, false];
    }
  }
  return pattern;
}

/** The dash in "SO-1010" or "10%-20%" is no sign. */
function endsInMinus(text: string): boolean {
  const lead = text.replace(/-(\p{Sc} ?)?$/u, "");
  return lead !== text && !isWordCharacter(lead.at(-1)) && !/\d[%\p{L}]$/u.test(lead);
}

function startsWhole(before: string, found: string): boolean {
  const [first = ""] = found;
  const previous = before.at(-1) ?? "";
  if (isWordCharacter(first) && isWordCharacter(previous)) return false;
  if (/^[\w.+-]+@/.test(found) && /\w[.+_-]$/.test(before)) return false;
  if (IS_UNSPACED.test(first)) {
    return !/([不未无非没]|没有)$/.test(before) && !(CHINESE_NUMERAL.test(first) && CHINESE_NUMERAL.test(previous));
  }
  if (/^\p{Sc}?\d/u.test(found)) {
    const isFraction =
      /\d[.:]$/.test(before) ||
      (/\d,$/.test(before) && /^\d\d? ?€/.test(found)) ||
      (isDigit(first) && /(^|[\s\p{Sc}(+-])\.$/u.test(before));
    return !endsInMinus(before) && !isFraction && !(/\d,$/.test(before) && /^\d{3}(?!\d)/.test(found));
  }
  if (/^-\d/.test(found) && isDigit(previous)) return false;
  return !/\b(non|un|de|in)-$/.test(before);
}

function endsWhole(found: string, after: string): boolean {
  const last = found.at(-1);
  if (isWordCharacter(last) && (isWordCharacter(after[0]) || /^'t\b/.test(after))) return false;
  if (/\w@\w/.test(found) && isWordCharacter(last) && /^[.-]\w/.test(after)) return false;
  if (CHINESE_NUMBER.test(`${last}${after[0]}`)) return false;
  // The grade A is not "A-", nor the language C "C++".
  if (/(?<![\p{L}\p{N}])[a-z]$/iu.test(found) && /^(\+\+?|[#-])(?![\p{L}\p{N}+#-])/u.test(after)) return false;
  return !(isDigit(last) && /^([.:]\d|,\d{3}(?!\d)|,\d\d? ?€|[万亿]|[百千](?![克米瓦分])| [万亿]元)/.test(after));
}

const CROSSED = /[✗✘❌✕☒]\ufe0f? ?$/u;
const isDenied = (before: string, found: string) =>
  CROSSED.test(before) ||
  DENIAL_EN.test(before) ||
  DENIAL_ZH.test(before) ||
  (NONE_OF.test(before) && /^[a-z]+(?: |$)/i.test(found));

/** An outcome that did not come about: "Nothing was deleted", "will be sent", 支付成功后, 取消收藏成功. */
function isUndone(before: string, found: string, after: string): boolean {
  if (!OUTCOME.test(found)) return false;
  // 取消成功 is a success, if not that of any other verb.
  const isReversed = found.length > 2 && REVERSAL.test(before);
  return isReversed || UNDONE_AFTER.test(after) || UNDONE_BEFORE.some((words) => words.test(before));
}

/** "1 200 €" may be one number or two, and "4/5 stars" are not five. */
const mayCutNumber = (before: string, found: string, after: string) =>
  (/(?<![\p{L}\d.,:/-])\d{1,3} $/u.test(before) && /^\d{3}(?!\d)/.test(found)) ||
  (/(?<![\p{L}\d.,:/-])\d{1,3}$/u.test(found) && /^ \d{3}(?!\d)/.test(after)) ||
  (/(?<![\d/])\d+ ?\/ ?$/.test(before) && /^\d+ ?\p{L}/u.test(found));

/** What befell "0 of 5 rows" did not befall the five. That there are "25 results" holds in "10 of 25 results". */
function isOfFewer(before: string, found: string): boolean {
  const [, part] = /(\d[\d,]*) (?:out )?of (?:the )?$/i.exec(before) ?? [];
  const [whole = "", ...words] = found.split(/\s/);
  return part !== undefined && isDigit(whole[0]) && part !== whole && words.some((word) => OUTCOME.test(word));
}

interface Occurrence {
  start: number;
  end: number;
  /** The words are there, but the page may say something else: they follow "not", or may be part of a longer number. */
  misleading: boolean;
}

/** Where the needle stands as whole words and numbers. Both texts must have been tidied, or both folded. */
export function occurrences(haystack: string, needle: string): Occurrence[] {
  if (!needle) return [];
  const pattern = new RegExp(patternFor(needle), "gu");
  const found: Occurrence[] = [];
  for (let match = pattern.exec(haystack); match; match = pattern.exec(haystack)) {
    const [words] = match;
    const [start, end] = [match.index, match.index + words.length];
    const before = haystack.slice(Math.max(0, start - 64), start);
    const after = haystack.slice(end, end + 16);
    if (startsWhole(before, words) && endsWhole(words, after)) {
      const misleading = [isDenied, isUndone, isOfFewer, mayCutNumber].some((test) => test(before, words, after));
      found.push({ start, end, misleading });
    } else pattern.lastIndex = start + String.fromCodePoint(haystack.codePointAt(start) ?? 0).length;
  }
  return found;
}

export const containsWords = (text: string, words: string) => occurrences(fold(text), fold(words)).length > 0;

/** As `containsWords`, and somewhere that is not misleading. */
export const affirmsWords = (text: string, words: string) =>
  occurrences(fold(text), fold(words)).some(({ misleading }) => !misleading);

/** The text has words of that sort, and does not deny the first of them. */
export function affirms(text: string, sort: RegExp): boolean {
  const [found] = sort.exec(fold(text)) ?? [];
  return found !== undefined && affirmsWords(text, found);
}

/** The words are there, but only where they mislead. */
export const misleadsWith = (text: string, words: string) => containsWords(text, words) && !affirmsWords(text, words);

/** Both texts must have been tidied, or both folded. */
export function isSameTidied(text: string, expected: string): boolean {
  const [shown, wanted] = [text.replaceAll("\n", " "), expected.replaceAll("\n", " ")];
  return (
    shown === wanted ||
    (shown.replaceAll(" ", "") === wanted.replaceAll(" ", "") && new RegExp(`^${patternFor(wanted)}$`, "u").test(shown))
  );
}

export const isSameText = (text: string, expected: string) => isSameTidied(fold(text), fold(expected));

/** A name without its label's colon, required star or bracketed count. */
export function nameKey(name: string): string {
  const folded = fold(name).replaceAll("\n", " ").replace(SPACE_BY_UNSPACED, "");
  return (
    folded.replace(/^\* ?/, "").replace(/( ?([:*]|\((\d+\+?|required|optional|必填|选填|可选)\)|\[\d+\]))+$/, "") ||
    folded
  );
}

/** A name without the arrows, icons and dots around it, or its email address. A sign or a per cent mark belongs to its number. */
export const bareKey = (key: string) =>
  key.replace(/(?<=\S) ?<\S+@\S+>$/, "").replace(/^[^\p{L}\p{N}]+(?=\p{L})|(?<=\p{L})[^\p{L}\p{N}+#]+$/gu, "");

/** A record's name without its number: "6. Leak", "#6 Leak", "[IT-6] Leak", "Tap leaks #6". "Order #6" keeps it. */
export const withoutSerial = (key: string) =>
  key.replace(/^(?:\d+[.:] ?|#\d+:? ?|\[[a-z]*-?\d+\] ?)(?=\p{L})|(?<=\p{L} \S+|\p{sc=Han}{3}) ?\(?#\d+\)?$/u, "");

/** For words that were not quoted: "Log in", "log-in" and "login" are one. */
export const looseKey = (key: string) => bareKey(key).replace(/(?<=\p{L})[ _-]+(?=\p{L})/gu, "");

export function excerpt(text: string, length = 160): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > length ? `${line.slice(0, length)}…` : line;
}
