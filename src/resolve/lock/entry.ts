// An entry says where the secrets on the way to its step are. So it is found again whatever is masked by then.
import { isEveryday, MASK, Masker } from "../../core/masker.ts";
import type { Op } from "../../core/op/op.ts";
import type { LockEntry } from "../../core/test/job.ts";
import type { Variables } from "../../project/variables.ts";
import { escapeRegExp } from "../../util/text.ts";
import { nameSecrets } from "../wording.ts";
import { idMaker, type Path, placesOf } from "./ids.ts";

const GAP = /(\{\{secret \d+\}\}|\*{3})/;
const QUOTES = `"'“”‘’「」『』【】`;
const WORD = /[!#-&(-+\--:<-~]+/g;
const ONE_WORD = new RegExp(`^${WORD.source}$`);

const named = (text: string, secrets: string[]) => nameSecrets({ text }, secrets);

/** The words that give a secret away in another spelling, or as a part. */
function otherSpellings(texts: string[], secrets: string[]): string[] {
  const masker = new Masker();
  for (const secret of secrets) if (!isEveryday(secret)) masker.add(secret);
  const words = texts.flatMap((text) => named(text, secrets).wording.text.split(GAP).join(" ").match(WORD) ?? []);
  return words.filter((word) => masker.mask(word) !== word);
}

/**
 * The entry for a step, from Ops that have their values. An everyday secret of the `configured` ones is no part of
 * the test, and is another on another machine, so the id takes it for the word that it also is.
 */
export function entryOf(whole: Path, index: number, ops: Op[], secrets: string[], configured: string[]): LockEntry {
  const path = { ...whole, steps: whole.steps.slice(0, index + 1) };
  const places = placesOf(path);
  const given = [...secrets, ...configured.filter((secret) => !isEveryday(secret))];
  const hidden = [...given, ...otherSpellings([...places.values()], given)];
  const { wording, rename } = nameSecrets(path.steps[index] ?? { text: "" }, [...hidden, ...configured]);

  const own = named(places.get(String(index + 1)) ?? "", hidden);
  const told = new Set(own.wording.text === wording.text ? Object.values(own.values) : []);
  const marked: Record<string, string> = {};
  for (const [place, text] of places) {
    const { wording, values } = named(text, hidden);
    if (Object.values(values).some((value) => !told.has(value))) marked[place] = wording.text;
    for (const value of Object.values(values)) told.add(value);
  }
  const id = idMaker(path)([...told])[index] ?? "";
  return { id, step: wording.text, ...(Object.keys(marked).length > 0 && { secrets: marked }), ops: rename(ops) };
}

/**
 * The values that a text has where a pattern has names, if it is otherwise the same. A name stands for a word, a
 * quotation, a whole cell or a `known` secret, and so never for a clause that has been added since.
 */
export function valuesIn(text: string, pattern: string, known: string[], isCell = false): Variables | undefined {
  const parts = pattern.split(GAP);
  if (parts.length === 1 || !text.startsWith(parts[0] ?? "")) return text === pattern ? {} : undefined;
  const source = parts.map((part, at) => (at % 2 === 0 ? escapeRegExp(part) : "(.+?)")).join("");
  const found = new RegExp(`^${source}$`, "s").exec(text);
  if (!found) return undefined;
  const values: Record<string, string> = {};
  for (const [at, value = ""] of found.slice(1).entries()) {
    const [before = "", gap = "", after = ""] = parts.slice(at * 2);
    if (gap === MASK) continue;
    const isQuoted = [before.at(-1), after[0]].every((mark) => mark && QUOTES.includes(mark) && !value.includes(mark));
    if (!(isQuoted || ONE_WORD.test(value) || known.includes(value) || (isCell && gap === pattern))) return undefined;
    values[gap.slice(2, -2)] = value;
  }
  return values;
}

export const hasGaps = (pattern: string): boolean => GAP.test(pattern);
