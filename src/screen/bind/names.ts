import type { Words } from "../../core/op/target.ts";
import { EITHER, FULL_ENDING } from "../../locales/field-words.ts";
import { iconWords, isIconWord } from "../../locales/icon-words.ts";
import { PROMPT_WORDS } from "../../locales/page-words.ts";
import { JOINS_NAME } from "../../locales/place-words.ts";
import { bestOf } from "../../util/lists.ts";
import { rowAround } from "../model/collections.ts";
import { looseLabel } from "../model/fields.ts";
import { prominenceOf } from "../model/lettering.ts";
import { namesOfRow } from "../model/records.ts";
import { bareKey, containsWords, looseKey, nameKey, withoutSerial } from "../text/words.ts";
import {
  closest,
  collect,
  hasText,
  innermost,
  isField,
  isPressable,
  isShort,
  seenInside,
  type Thing,
  textOf,
  textWithout,
} from "../things.ts";
import type { Candidate, Sign } from "./candidate.ts";

/** How well a name fits. Lower is better, and only the best fits are candidates. */
export const FIT = { exact: 0, hinted: 1, trimmed: 2, byId: 3, byIcon: 4, byStart: 5 } as const;

const LONGEST_NAME = 300;
const idKey = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const TICK = /[✓✔✅☑]/u;
const CROSS = /[✗✘❌✕☒☐]/u;
const contradict = (one: string, other: string) => TICK.test(one) && CROSS.test(other);
const hasLetters = (text: string) => /[\p{L}\p{N}]{2}|\p{Script=Han}|\d/u.test(text);

interface Match {
  fit: number;
  signs: Candidate["signs"];
}
type Way = [fit: number | undefined, sign: Sign, second?: Sign];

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
    // "ResetAppState" is a label that was written without its spaces.
    this.#trim = words.literal && !/^([A-Z][a-z]+){3,}$/.test(words.text) ? bareKey : looseKey;
    this.#trimmed = this.#trim(this.key);
    this.#count = /[([]\d+\+?[)\]]$/.exec(words.text.normalize("NFKC").trim())?.[0];
  }

  fit(text: string | undefined): number | undefined {
    if (!text) return undefined;
    if (this.#partial) return containsWords(text, this.words.text) ? FIT.exact : undefined;
    const key = nameKey(text);
    if (this.#count && !text.normalize("NFKC").includes(this.#count)) return undefined;
    if (key === this.key) return FIT.exact;
    const isAlike = this.#trim(key) === this.#trimmed || this.#trim(withoutSerial(key)) === this.#trimmed;
    const fits = isAlike && !contradict(key, this.key) && !contradict(this.key, key);
    return fits ? FIT.trimmed : undefined;
  }

  /** The fit of what a thing shows as its own text. */
  fitOfText(thing: Thing): number | undefined {
    return isShort(thing, this.#partial ? LONGEST_NAME : this.key.length) ? this.fit(textOf(thing)) : undefined;
  }

  /** How well a control, or any other named thing, goes by the name, and by which signs. */
  matchOf(thing: Thing): Match | undefined {
    const { hints = {} } = thing;
    const field = isField(thing);
    const ownText = !field || (thing.role !== "combobox" && thing.role !== "listbox" && thing.role !== "radiogroup");
    const hinted = (text: string | undefined) => {
      const fit = this.fit(text);
      return fit === undefined ? undefined : Math.max(fit, FIT.hinted);
    };
    const beside = field && !hints.label ? looseLabel(thing) : undefined;
    const ways: Way[] = [
      [this.fit(hints.label), "label"],
      [ownText ? this.fitOfText(thing) : undefined, "text"],
      [this.fit(thing.name), "name"],
      [!field && this.#isNameInRecord(thing) ? FIT.trimmed : undefined, "name"],
      [hinted(beside), "wordsBeside"],
      [hinted(hints.placeholder), "hint"],
      [field || !hasLetters(textOf(thing)) ? hinted(hints.title) : undefined, "hint"],
      ...(field ? this.#waysOfField(thing, hints.label ?? beside) : this.#waysOfControl(thing)),
    ];
    const [[fit, first, second] = []] = bestOf(ways, ([each]) => each);
    return fit === undefined || !first ? undefined : { fit, signs: second ? [first, second] : [first] };
  }

  fitOf(thing: Thing): number | undefined {
    return this.matchOf(thing)?.fit;
  }

  /** The thing is called this, and does not merely answer to it by its id, its icon or how its name starts. */
  isNameOf(thing: Thing): boolean {
    return (this.fitOf(thing) ?? FIT.byStart) <= FIT.trimmed;
  }

  /** For screen readers, a record's button has the record in its name: "More options for 'Ann'". */
  #isNameInRecord(control: Thing): boolean {
    const row = control.name && nameKey(control.name).includes(this.key) ? rowAround(control) : undefined;
    const rests = row
      ? namesOfRow(row).map(
          (own) =>
            own &&
            control.name
              ?.split(own)
              .map((side) => side.replace(JOINS_NAME, "").trim())
              .filter(Boolean),
        )
      : [];
    return rests.some((rest) => rest?.length === 1 && this.fit(rest[0]) !== undefined);
  }

  #waysOfField({ name, hints = {} }: Thing, label?: string): Way[] {
    const names = [name, label, hints.placeholder].flatMap((text) =>
      text ? nameKey(text).replace(PROMPT_WORDS, "") : [],
    );
    // "Email" may stand for "Email address", but only in a paraphrase, and "Password" not for "Password hint".
    const addsUnit = names.some((key) => this.fit(key.replace(/ ?\([^)]*\)$/, "")) !== undefined);
    const starts =
      (addsUnit || !this.words.literal) &&
      names.some((key) => key.startsWith(this.key) && containsWords(key, this.key));
    const isType = !this.words.literal && hints.type === this.key && /^(password|email|search)$/.test(this.key);
    const isSameId = hints.ids?.some((id) => idKey(id.replace(/^.*[[._-](?=\w+\]?$)/, "")) === idKey(this.key));
    const isShortForm = names.some((key) => key.replace(FULL_ENDING, "") === this.key);
    const second = isSameId ? "id" : addsUnit ? "shape" : isShortForm ? "synonym" : undefined;
    return [
      [names.some((key) => this.fit(key) !== undefined) ? FIT.trimmed : undefined, "hint"],
      [this.#isId(hints.ids, names.length > 0) ? FIT.byId : undefined, "id", "unnamed"],
      // "Zip/Postal code" and "Username or email" give two names.
      [
        names.some(
          (key) =>
            key.split(EITHER).length === 2 &&
            key.split(EITHER).some((each) => each.length > 1 && this.fit(each) !== undefined),
        )
          ? FIT.byId
          : undefined,
        "hint",
      ],
      [isType ? FIT.byStart : undefined, "role"],
      [starts ? FIT.byStart : undefined, "prefix", second],
    ];
  }

  #waysOfControl(control: Thing): Way[] {
    if (!isShort(control, LONGEST_NAME)) return [];
    const text = textOf(control);
    // An icon may have a count on it.
    const isCounted = /^\d+\+?$/.test(text) && isIconWord(this.key) && /\p{L}/u.test(this.key);
    if (hasLetters(text) && !isCounted) {
      // A card that is one link goes by any of its lines, and a tab by its words without their badge.
      const inner =
        innermost(seenInside(control, (part) => part.role !== "text" && textOf(part) === text))[0] ?? control;
      const parts = [
        ...(control.role === "heading" ? [] : text.split(/\n| [·•|] /).filter(hasLetters)),
        ...inner.children.map((child) => (isBadged(inner, child) || isGreeted(inner, child) ? textOf(child) : "")),
      ];
      const isPart =
        (isPressable(control) || control.role === "heading") && parts.some((part) => this.fit(part) !== undefined);
      return [
        [isPart ? FIT.trimmed : undefined, "text"],
        [this.#isId(control.hints?.ids, true) ? FIT.byId : undefined, "id", "unnamed"],
        // A button that says "Remove" is likelier to be meant by "delete" than one that only has a bin on it.
        this.#isSaidOtherwise(control)
          ? [FIT.byId, "synonym", collect(control, (part) => this.#isIconOf(part)).length > 0 ? "icon" : undefined]
          : [undefined, "synonym"],
      ];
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
      [names.some((name) => this.fit(name) !== undefined) ? FIT.hinted : undefined, "name"],
      [this.#isId(control.hints?.ids, names.length > 0) ? FIT.byId : undefined, "id", "unnamed"],
      // An icon that has a name of its own is not called something else in quotes, unless that is a symbol.
      [
        isIcon && !(this.words.literal && hasLetters(this.key) && control.name) ? FIT.byIcon : undefined,
        "icon",
        "unnamed",
      ],
    ];
  }

  #isSaidOtherwise(control: Thing): boolean {
    return !this.words.literal && control.role === "button" && iconWords(this.key).includes(nameKey(textOf(control)));
  }

  #isIconOf(part: Thing): boolean {
    return !hasText(part) && iconWords(this.key).some((word) => containsWords(part.hints?.words ?? "", word));
  }

  /** `id="save"` must not make "Save as draft" answer to "Save", so where there is a name the id must be meant as one. */
  #isId(ids: string[] = [], hasName: boolean): boolean {
    const { text } = this.words;
    if (hasName) return /^[a-z][\w.[\]-]*$/.test(text) && ids.includes(text);
    return idKey(text) !== "" && ids.some((id) => idKey(id) === idKey(text));
  }
}

/** A count or a shortcut key, set apart from a control's words. */
const BADGE = /^(#?\d+\+?|\p{L}|(ctrl|alt|shift|cmd|[⌘⌥⇧])[ +]*\S{1,9})$/iu;

/** "Hello, Ann", with the name in a tag of its own. */
const isGreeted = (control: Thing, child: Thing) =>
  child.role !== "text" &&
  hasText(child) &&
  /^[^,:]{1,12}[,:] ?$/.test(textWithout(control, (part) => part === child)) &&
  textOf(control).endsWith(textOf(child));

function isBadged(control: Thing, child: Thing): boolean {
  const rest = control.children.filter((other) => other !== child && textOf(other) !== "");
  const isApart = (other: Thing) =>
    /^#?\d/.test(textOf(other)) || prominenceOf(other) !== prominenceOf(child) || /\s$/.test(child.text ?? "");
  return rest.length > 0 && rest.every((other) => other.role !== "text" && BADGE.test(textOf(other)) && isApart(other));
}

/** The smallest things whose whole text is the name. A part of a control's words is not a text of its own. */
export function textsNamed(pool: Thing[], name: Name): Thing[] {
  const matches = innermost(bestOf(pool, (thing) => (thing.role === "page" ? undefined : name.fitOfText(thing))));
  return matches.filter((thing) => {
    const control = closest(thing, isPressable);
    return !control || name.fitOf(control) !== undefined;
  });
}
