import { escapeRegExp } from "../util/text.ts";

export const MASK = "***";

/** A shorter secret is masked only where it stands alone, so that "a" or "admin" leaves other words readable. */
const MASKED_ANYWHERE_FROM = 8;
const SHORTEST_START = 4;
/** Up to so many secrets, one pattern rules most texts out faster than a look for each. */
const FEW = 16;
const WORD_START = String.raw`(?<=^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2}|\\[nrt])`;
const WORD_END = "(?![A-Za-z0-9])";
const NOT_IN_NAME = String.raw`(?![\w ]{0,80}\}\}|(?<=\$\{[\w ]{1,80})[\w ]{0,80}\})`;
const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** A character in every spelling, since each encoder leaves a different set of them alone. */
function spellingsOf(character: string): string {
  const bytes = [...new TextEncoder().encode(character)];
  const encoded = bytes.map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  const escaped = [JSON.stringify(character).slice(1, -1), HTML_ESCAPES[character] ?? character];
  const spellings = new Set([encoded.replaceAll("%", "%25"), encoded, ...escaped, character]);
  if (character === " ") spellings.add("+");
  const longestFirst = [...spellings].sort((one, other) => other.length - one.length);
  return `(?:${longestFirst.map(escapeRegExp).join("|")})`;
}

interface Secret {
  value: string;
  /** A part that no encoding changes, in lower case. Looking for it first keeps thousands of secrets quick. */
  anchor: string;
  /** Its first few characters. */
  start: string;
  pattern: RegExp;
}

/** A few characters, a word or two, or a number: what may well turn up by chance, and mean something else. */
export const isEveryday = (value: string): boolean =>
  value.length < 6 ||
  /^(?:[A-Z]?[a-z]{1,13}(?: [a-z]{1,13})?|[A-Z]{1,13}|[\d .,:/-]{1,11}|\p{Script=Han}{1,8})$/u.test(value);

/** A word is no part of `invalid_user`, nor a small number of a date, a time or a decimal. */
function standingAlone(value: string, spelt: string): string {
  if (/^[a-z]+$/i.test(value)) return `${WORD_START}(?<![A-Za-z]_)${spelt}${WORD_END}(?!_[A-Za-z])`;
  if (!/^\d{1,4}$/.test(value)) return WORD_START + spelt + WORD_END;
  const part = String.raw`(?<![A-Za-z\d])\d{1,4}`;
  const [before, after] = [String.raw`${part}(?:[.-]|/\d\d?/)|(?<!\w)\d\d?:|\d年`, String.raw`[.:/-]\d|[年月日]`];
  return `${WORD_START}(?<!${before})${spelt}${WORD_END}(?!${after})`;
}

function compile(value: string): Secret {
  const spelt = value.replace(/[^A-Za-z0-9]/gu, spellingsOf);
  const source = value.length < MASKED_ANYWHERE_FROM || isEveryday(value) ? standingAlone(value, spelt) : spelt;
  // The secrets "password" and "1" must leave a variable's name whole: {{new password}}, {{secret 1}}, ${password}.
  const outsideNames = isEveryday(value) ? NOT_IN_NAME : "";
  // Pages change the case of what they show. A plain word keeps its case, so that "password" spares the label "Password".
  const pattern = new RegExp(source + outsideNames, /^[a-z]+$/i.test(value) ? "g" : "gi");
  const [anchor = ""] = value.split(/[^A-Za-z0-9]/).sort((one, other) => other.length - one.length);
  return { value, anchor: anchor.toLowerCase(), start: value.slice(0, SHORTEST_START), pattern };
}

/** A field with a length limit keeps only the start of a secret, and so may an excerpt of a page. */
function maskCutShort(text: string, { value, start }: Secret): string {
  if (start.length < SHORTEST_START) return text;
  let [masked, copied] = ["", 0];
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, Math.max(at + 1, copied))) {
    let end = at;
    while (end < text.length && text[end] === value[end - at]) end++;
    // A plain word is spared, or the password "Password1" would hide the label "Password".
    const isTelling = end - at >= MASKED_ANYWHERE_FROM && /\P{L}/u.test(text.slice(at, end));
    if (text[end] === "…" || (isTelling && (end === text.length || text[end] === '"'))) {
      masked += text.slice(copied, at) + MASK;
      copied = end;
    }
  }
  return masked + text.slice(copied);
}

const signOf = (secrets: Secret[]) =>
  new RegExp(secrets.flatMap(({ anchor, start }) => [anchor, start].map(escapeRegExp)).join("|"), "i");

/** Masks some values in a text, however they are spelt there. */
export class Masker {
  /** Their patterns are made when they are first needed. */
  readonly #values = new Set<string>();
  #secrets: Secret[] = [];
  #anySign?: RegExp | undefined;

  get values(): ReadonlySet<string> {
    return this.#values;
  }

  add(value: string): void {
    this.#values.add(value);
  }

  mask(text: string): string {
    if (this.#values.size === 0) return text;
    if (this.#secrets.length < this.#values.size) {
      this.#secrets = this.#secrets.concat([...this.#values].slice(this.#secrets.length).map(compile));
      this.#anySign = this.#secrets.length <= FEW ? signOf(this.#secrets) : undefined;
    }
    if (this.#anySign?.test(text) === false) return text;
    const lowerCase = text.toLowerCase();
    const found = this.#secrets
      .filter(({ anchor, start }) => lowerCase.includes(anchor) || text.includes(start))
      .sort((one, other) => other.value.length - one.value.length);
    const wholeMasked = found.reduce((masked, { pattern }) => masked.replace(pattern, MASK), text);
    return found.reduce(maskCutShort, wholeMasked);
  }
}
