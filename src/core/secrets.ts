import { escapeRegExp, mapStrings } from "./text.ts";

export const MASK = "***";

/** Keys whose values are Sayso's own words or say where something is. A password such as "failed" leaves them whole. */
const STRUCTURE = new Set([
  ...["type", "id", "jobId", "runId", "caseIds", "after", "source", "definition", "screenshot", "startedAt"],
  ...["status", "reason", "level", "via", "engine", "kind", "keyword", "dispatch", "events"],
  ...["do", "check", "compare", "state", "part", "move", "how", "direction", "place", "ref"],
]);

/** A shorter secret is masked only where it stands alone, so that "a" or "admin" leaves other words readable. */
const MASKED_ANYWHERE_FROM = 8;
const WORD_START = String.raw`(?<=^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2}|\\[nrt])`;
const WORD_END = "(?![A-Za-z0-9])";
const HTML_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Each character in every spelling, since each encoder leaves a different set of them alone. */
function spellingsOf(character: string, anyCase: boolean): string {
  const bytes = [...new TextEncoder().encode(character)];
  const encoded = bytes.map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  const spellings = new Set([character, JSON.stringify(character).slice(1, -1), HTML_ESCAPES[character] ?? character]);
  for (const form of [encoded, encoded.toUpperCase()]) spellings.add(form).add(form.replaceAll("%", "%25"));
  if (character === " ") spellings.add("+");
  if (anyCase) spellings.add(character.toLowerCase()).add(character.toUpperCase());
  const longestFirst = [...spellings].sort((one, other) => other.length - one.length);
  return `(?:${longestFirst.map(escapeRegExp).join("|")})`;
}

function patternOf(secret: string): string {
  // Pages change the case of what they show. But the password "password" must spare the label "Password".
  const anyCase = !/^[a-z]+$/i.test(secret);
  const pattern = [...secret].map((character) => spellingsOf(character, anyCase)).join("");
  return secret.length < MASKED_ANYWHERE_FROM ? WORD_START + pattern + WORD_END : pattern;
}

/** The secrets that a run knows so far, and the one place that masks them. */
export class Secrets {
  readonly #values = new Set<string>();
  #pattern: RegExp | undefined;

  add(value: string): void {
    const secret = value.trim();
    if (secret === "" || this.#values.has(secret)) return;
    this.#values.add(secret);
    this.#pattern = undefined;
  }

  list(): string[] {
    return [...this.#values];
  }

  /** A copy of a text, an event, a plan or a result, fit to be shown. */
  redact<Data>(data: Data): Data {
    if (this.#values.size === 0) return data;
    const longestFirst = () => this.list().sort((one, other) => other.length - one.length);
    this.#pattern ??= new RegExp(longestFirst().map(patternOf).join("|"), "g");
    const pattern = this.#pattern;
    return mapStrings(data, (text) => text.replace(pattern, MASK), STRUCTURE);
  }
}
