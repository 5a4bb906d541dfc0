import type { Words } from "../../core/op/target.ts";
import { iconWords, PROMPT_WORDS } from "../../locales/page-words.ts";
import { looseLabel } from "../model/fields.ts";
import { bareKey, containsWords, looseKey, nameKey } from "../text/words.ts";
import { closest, collect, innermost, isField, isPressable, isShort, type Thing, textOf } from "../things.ts";

/** How well a name fits. Lower is better, and only the best fits are candidates. */
export const FIT = { exact: 0, hinted: 1, trimmed: 2, byId: 3, byIcon: 4, byStart: 5 } as const;

const LONGEST_NAME = 300;
const idKey = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const TICK = /[✓✔✅☑]/u;
const CROSS = /[✗✘❌✕☒☐]/u;
const contradict = (one: string, other: string) => TICK.test(one) && CROSS.test(other);
const hasLetters = (text: string) => /[\p{L}\p{N}]{2}|\p{Script=Han}|\d/u.test(text);

/** A name from a test, to be held against the names on a screen. */
export class Name {
  readonly words: Words;
  readonly key: string;
  readonly #partial: boolean;
  readonly #trim: (key: string) => string;
  readonly #trimmed: string;
  /** A count that the test spells out is part of the name that it asks for. */
  readonly #count: string | undefined;

  constructor(words: Words, partial = false) {
    this.words = words;
    this.key = nameKey(words.text);
    this.#partial = partial;
    this.#trim = words.literal ? bareKey : looseKey;
    this.#trimmed = this.#trim(this.key);
    this.#count = /[([]\d+\+?[)\]]$/.exec(words.text.normalize("NFKC").trim())?.[0];
  }

  fit(text: string | undefined): number | undefined {
    if (!text) return undefined;
    if (this.#partial) return containsWords(text, this.words.text) ? FIT.exact : undefined;
    const key = nameKey(text);
    if (this.#count && !text.normalize("NFKC").includes(this.#count)) return undefined;
    if (key === this.key) return FIT.exact;
    const fits = this.#trim(key) === this.#trimmed && !contradict(key, this.key) && !contradict(this.key, key);
    return fits ? FIT.trimmed : undefined;
  }

  /** The fit of what a thing shows as its own text. */
  fitOfText(thing: Thing): number | undefined {
    return isShort(thing, this.#partial ? LONGEST_NAME : this.key.length) ? this.fit(textOf(thing)) : undefined;
  }

  /** The fit of anything that a control, or any other named thing, goes by. */
  fitOf(thing: Thing): number | undefined {
    const { hints = {} } = thing;
    const field = isField(thing);
    const ownText = !field || (thing.role !== "combobox" && thing.role !== "listbox" && thing.role !== "radiogroup");
    const hinted = (text: string | undefined) => {
      const fit = this.fit(text);
      return fit === undefined ? undefined : Math.max(fit, FIT.hinted);
    };
    const label = field && !hints.label ? looseLabel(thing) : hints.label;
    return best([
      this.fit(thing.name),
      hints.label ? this.fit(label) : hinted(label),
      ownText ? this.fitOfText(thing) : undefined,
      hinted(hints.placeholder),
      field || !hasLetters(textOf(thing)) ? hinted(hints.title) : undefined,
      ...(field ? this.#fitsOfField(thing, label) : this.#fitsOfControl(thing)),
    ]);
  }

  /** The thing is called this, and does not merely answer to it by its id, its icon or how its name starts. */
  isNameOf(thing: Thing): boolean {
    return (this.fitOf(thing) ?? FIT.byStart) <= FIT.trimmed;
  }

  #fitsOfField({ name, hints = {} }: Thing, label?: string): (number | undefined)[] {
    const names = [name, label, hints.placeholder].flatMap((text) =>
      text ? nameKey(text).replace(PROMPT_WORDS, "") : [],
    );
    // "Email" may stand for "Email address", but only in a paraphrase.
    const starts = !this.words.literal && names.some((key) => key.startsWith(this.key) && containsWords(key, this.key));
    const isType = !this.words.literal && hints.type === this.key && /^(password|email|search)$/.test(this.key);
    return [
      names.some((key) => this.fit(key) !== undefined) ? FIT.trimmed : undefined,
      this.#isId(hints.ids, names.length > 0) ? FIT.byId : undefined,
      starts || isType ? FIT.byStart : undefined,
    ];
  }

  #fitsOfControl(control: Thing): (number | undefined)[] {
    if (!isShort(control, LONGEST_NAME)) return [];
    const text = textOf(control);
    if (hasLetters(text)) {
      // A card that is one link goes by any of its lines, and a tab by its words without their badge.
      const parts = [
        ...text.split("\n").filter(hasLetters),
        ...control.children.map((child) => (isBadged(control, child) ? textOf(child) : "")),
      ];
      const isPart = isPressable(control) && parts.some((part) => this.fit(part) !== undefined);
      return [isPart ? FIT.trimmed : undefined, this.#isId(control.hints?.ids, true) ? FIT.byId : undefined];
    }
    const parts = collect(control, () => true);
    // Text that is clipped away is there to name the icon for screen readers.
    const spoken = (part: Thing) => (part.unseen === "clipped" && !control.unseen ? (part.text ?? []) : []);
    const names = parts.flatMap((part) => [part.name ?? [], part.hints?.title ?? [], spoken(part)].flat());
    const said = [
      text.toLowerCase(),
      ...names.map((name) => name.toLowerCase()),
      ...parts.map((part) => part.hints?.words ?? ""),
    ];
    const synonyms = iconWords(this.key);
    const isIcon = said.some((words) =>
      synonyms.some((synonym) => words === synonym || (hasLetters(synonym) && containsWords(words, synonym))),
    );
    return [
      names.some((name) => this.fit(name) !== undefined) ? FIT.hinted : undefined,
      this.#isId(control.hints?.ids, names.length > 0) ? FIT.byId : undefined,
      // An icon that has a name of its own is not called something else in quotes, unless that is a symbol.
      isIcon && !(this.words.literal && hasLetters(this.key) && control.name) ? FIT.byIcon : undefined,
    ];
  }

  /** `id="save"` must not make "Save as draft" answer to "Save", so where there is a name the id must be meant as one. */
  #isId(ids: string[] = [], hasName: boolean): boolean {
    const { text } = this.words;
    if (hasName) return /^[a-z][\w.[\]-]*$/.test(text) && ids.includes(text);
    return idKey(text) !== "" && ids.some((id) => idKey(id) === idKey(text));
  }
}

function isBadged(control: Thing, child: Thing): boolean {
  const rest = control.children.filter((other) => other !== child && textOf(other) !== "");
  return rest.length > 0 && rest.every((other) => other.role !== "text" && /^\d+\+?$/.test(textOf(other)));
}

function best(fits: (number | undefined)[]): number | undefined {
  const found = fits.filter((fit) => fit !== undefined);
  return found.length > 0 ? Math.min(...found) : undefined;
}

/** Those with the lowest rank, of those that have one. */
export function bestOf(things: Thing[], rank: (thing: Thing) => number | undefined): Thing[] {
  const ranks = things.map(rank);
  const lowest = ranks.reduce<number>((low, each) => Math.min(low, each ?? low), Number.POSITIVE_INFINITY);
  return things.filter((_, index) => ranks[index] === lowest);
}

/** The smallest things whose whole text is the name. A part of a control's words is not a text of its own. */
export function textsNamed(pool: Thing[], name: Name): Thing[] {
  const matches = innermost(bestOf(pool, (thing) => (thing.role === "page" ? undefined : name.fitOfText(thing))));
  return matches.filter((thing) => {
    const control = closest(thing, isPressable);
    return !control || name.fitOf(control) !== undefined;
  });
}
