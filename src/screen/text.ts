// How words on the screen are compared with words in a test. docs/verdicts.md states these rules for users.
const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}ー";
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const SPACE_BY_UNSPACED = new RegExp(` (?=[${UNSPACED}])|(?<=[${UNSPACED}]) `, "gu");
const CHINESE_NUMERAL = /[零一二两三四五六七八九十百千万]/;

/** A letter or digit of a script that puts spaces between its words. */
const isWordCharacter = (character = "") => /[\p{L}\p{N}]/u.test(character) && !IS_UNSPACED.test(character);
const isDigit = (character = "") => /\d/.test(character);

/** Evens out what a reader would not notice. Line breaks stay. */
export function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u200b-\u200d\u2060\ufeff\u00ad\u200e\u200f\p{Co}]/gu, "")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/−/g, "-")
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

function startsWhole(before: string, found: string): boolean {
  const [first = ""] = found;
  const previous = before.at(-1) ?? "";
  if (isWordCharacter(first) && isWordCharacter(previous)) return false;
  if (/^[\w.+-]+@/.test(found) && /\w[.+_-]$/.test(before)) return false;
  if (IS_UNSPACED.test(first)) {
    return !/([不未无非没]|没有)$/.test(before) && !(CHINESE_NUMERAL.test(first) && CHINESE_NUMERAL.test(previous));
  }
  if (/^\p{Sc}?\d/u.test(found)) {
    const signed = /-\p{Sc}?$/u.test(before) && !isWordCharacter(before.replace(/-\p{Sc}?$/u, "").at(-1));
    return !signed && !/\d[.:]$/.test(before) && !(/\d,$/.test(before) && /^\d{3}(?!\d)/.test(found));
  }
  return !/\b(non|un|de|in)-$/.test(before);
}

function endsWhole(found: string, after: string): boolean {
  const last = found.at(-1);
  if (isWordCharacter(last) && (isWordCharacter(after[0]) || /^'t\b/.test(after))) return false;
  if (/\w@\w/.test(found) && isWordCharacter(last) && /^[.-]\w/.test(after)) return false;
  return !(isDigit(last) && /^([.:]\d|,\d{3}(?!\d)|[万亿])/.test(after));
}

/** Words that turn what follows them into its opposite: "has not been", "isn't", 未能. */
const DENIAL =
  /(?:(?:\b(?:not|never|cannot|no longer)|n't)(?: (?:be|been|yet))*|\b(?:unable|failed) to) $|(?:[未不没]能|无法|不可以?|未被|尚未被?|不是|不再)$/i;

interface Occurrence {
  start: number;
  end: number;
  /** It follows "not" or the like: the words are there, but the page says the opposite. */
  denied: boolean;
}

/** Where the needle stands as whole words and numbers. Both texts must have been tidied, or both folded. */
export function occurrences(haystack: string, needle: string): Occurrence[] {
  if (!needle) return [];
  const pattern = new RegExp(patternFor(needle), "gu");
  const found: Occurrence[] = [];
  for (let match = pattern.exec(haystack); match; match = pattern.exec(haystack)) {
    const [start, end] = [match.index, match.index + match[0].length];
    const before = haystack.slice(Math.max(0, start - 20), start);
    if (startsWhole(before, match[0]) && endsWhole(match[0], haystack.slice(end, end + 5))) {
      found.push({ start, end, denied: DENIAL.test(before) });
    } else pattern.lastIndex = start + String.fromCodePoint(haystack.codePointAt(start) ?? 0).length;
  }
  return found;
}

export const containsWords = (text: string, words: string) => occurrences(fold(text), fold(words)).length > 0;

/** As `containsWords`, and somewhere not after "not" or the like. */
export const affirmsWords = (text: string, words: string) =>
  occurrences(fold(text), fold(words)).some(({ denied }) => !denied);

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

/** A name without the arrows, icons and dots around it. A sign or a per cent mark belongs to its number. */
export const bareKey = (key: string) => key.replace(/^[^\p{L}\p{N}]+(?=\p{L})|(?<=\p{L})[^\p{L}\p{N}+#]+$/gu, "");

/** For words that were not quoted: "Log in", "log-in" and "login" are one. */
export const looseKey = (key: string) => bareKey(key).replace(/(?<=\p{L})[ _-]+(?=\p{L})/gu, "");

export function excerpt(text: string, length = 160): string {
  const line = text.replace(/\s+/g, " ").trim();
  return line.length > length ? `${line.slice(0, length)}…` : line;
}
