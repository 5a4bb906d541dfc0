import { escapeRegExp, type Keep, mapStrings } from "../util/text.ts";

export const MASK = "***";

/** Keys whose values are Sayso's own words or say where something is. A password such as "failed" leaves them whole. */
const OWN_KEYS = new Set([
  ...["type", "id", "jobId", "runId", "caseIds", "after", "source", "definition", "screenshot", "startedAt"],
  ...["since", "until", "resumedAt", "variable"],
  ...["status", "reason", "level", "via", "engine", "kind", "keyword", "dispatch", "events"],
  ...["do", "check", "compare", "state", "part", "move", "how", "direction", "place", "ref"],
]);
/** An app's data may well have a "code" or a "grade", so these are Sayso's own only beside another key of its own. */
const OWN_BESIDE = new Map(Object.entries({ grade: "sign", side: "near", extent: "check", outcome: "do" }));
const HOLD_MESSAGES = new Set(["why", "prompt", "thing", "sign", "params[]", "rivals[]", "nearby[]"]);

/** Whether a field is a part of the data's shape. Only a `source` is kept with all that is inside it. */
export const isStructure: Keep = (key, holder, under) => {
  const value = holder[key];
  if (OWN_KEYS.has(key))
    return typeof value === "string" || key === "source" || (Array.isArray(value) && typeof value[0] === "string");
  if (typeof value !== "string") return false;
  if (key === "code") return under !== undefined && HOLD_MESSAGES.has(under);
  const beside = OWN_BESIDE.get(key);
  return beside !== undefined && beside in holder;
};

/** A shorter secret is masked only where it stands alone, so that "a" or "admin" leaves other words readable. */
const MASKED_ANYWHERE_FROM = 8;
const SHORTEST_START = 4;
/** Up to so many secrets, one pattern rules most texts out faster than a look for each. */
const FEW = 16;
const WORD_START = String.raw`(?<=^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2}|\\[nrt])`;
const WORD_END = "(?![A-Za-z0-9])";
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

function compile(value: string): Secret {
  const spelt = value.replace(/[^A-Za-z0-9]/gu, spellingsOf);
  const source = value.length < MASKED_ANYWHERE_FROM ? WORD_START + spelt + WORD_END : spelt;
  // The secret "password" must leave a variable's name whole: {{editor_password}}.
  const outsideNames = /^(password|secret|token)$/i.test(value) ? String.raw`(?![\w ]*\}\})` : "";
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

/** The secrets that a run knows so far, and the one place that masks them. */
export class Secrets {
  readonly #secrets = new Map<string, Secret>();
  #anySign?: RegExp | undefined;

  constructor(known: Iterable<string> = []) {
    this.addAll(known);
  }

  addAll(texts: Iterable<string>): void {
    for (const text of texts) this.add(text);
  }

  add(text: string): void {
    const value = text.trim();
    if (value === "" || this.#secrets.has(value)) return;
    this.#secrets.set(value, compile(value));
    this.#anySign = this.#secrets.size <= FEW ? signOf([...this.#secrets.values()]) : undefined;
  }

  list(): string[] {
    return [...this.#secrets.keys()];
  }

  /** A text, an event, a plan or a result, fit to be shown. */
  redact<Data>(data: Data): Data {
    const secrets = [...this.#secrets.values()];
    const mask = (text: string) => {
      if (this.#anySign?.test(text) === false) return text;
      const lowerCase = text.toLowerCase();
      const mayBeThere = ({ anchor, start }: Secret) => lowerCase.includes(anchor) || text.includes(start);
      if (!secrets.some(mayBeThere)) return text;
      const found = secrets.filter(mayBeThere).sort((one, other) => other.value.length - one.value.length);
      const wholeMasked = found.reduce((masked, { pattern }) => masked.replace(pattern, MASK), text);
      return found.reduce(maskCutShort, wholeMasked);
    };
    return secrets.length > 0 ? mapStrings(data, mask, isStructure) : data;
  }
}
