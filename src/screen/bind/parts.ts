import type { Part } from "../../core/op/target.ts";
import type { Role } from "../../core/screen.ts";
import { gather } from "../geometry.ts";
import { firstTextIn } from "../model/lettering.ts";
import { isTitle } from "../model/sections.ts";
import { tableOf } from "../model/tables.ts";
import type { Thing } from "../things.ts";
import {
  hasText,
  hasWord,
  innermost,
  isControl,
  isInside,
  isPressable,
  lineage,
  outermost,
  seenInside,
  textOf,
  textsIn,
  textWithout,
} from "../things.ts";
import type { Candidate } from "./candidate.ts";
import { allBy, byPrecedence, candidate, keeping, thingsOf } from "./candidate.ts";

const PART_WORDS: Record<Part, RegExp> = {
  header: /\b(header|head)\b/,
  title: /\b(title|heading)\b/,
  body: /\b(body|content|message)\b/,
  footer: /\b(footer|foot|actions|btns|buttons)\b/,
};

/** The header, title, body or footer of a dialog, a card or a section. */
export function partsOf(whole: Thing, part: Part): Candidate[] {
  const inside = seenInside(
    whole,
    (thing) =>
      thing !== whole &&
      hasText(thing) &&
      textOf(thing) !== textOf(whole) &&
      (whole.role === "table" || tableOf(thing) === tableOf(whole)),
  );
  const [first, last] = [firstTextIn(whole), textsIn(whole).at(-1)];
  const marked = (role: Role, end: Thing | undefined, words: RegExp): Candidate[] =>
    byPrecedence(
      () => allBy("role", inside.filter((thing) => thing.role === role).slice(0, 1)),
      () =>
        outermost(inside.filter((thing) => hasWord(thing, words) && end && isInside(end, thing))).flatMap((thing) =>
          candidate(thing, "class", "position"),
        ),
    );
  const heading = seenInside(whole, ({ role }) => role === "heading").slice(0, 1);
  const title = () =>
    byPrecedence(
      () => allBy("role", heading),
      () =>
        allBy(
          "layout",
          first
            ? lineage(first)
                .filter((each) => isInside(each, whole) && isTitle(each))
                .slice(0, 1)
            : [],
        ),
      () => keeping(marked("heading", first, PART_WORDS.title), innermost),
      () => marked("header", first, PART_WORDS.header),
    );
  const header = () => byPrecedence(() => marked("header", first, PART_WORDS.header), title);
  const isButtons = (thing: Thing) =>
    thing.breaks === "line" &&
    !isControl(thing) &&
    textWithout(thing, isPressable) === "" &&
    last !== undefined &&
    isInside(last, thing);
  const footer = () =>
    byPrecedence(
      () => marked("footer", last, PART_WORDS.footer),
      () => allBy("layout", outermost(inside.filter(isButtons))),
    );
  if (part !== "body") return { title, header, footer }[part]();
  const ends = thingsOf([...header(), ...footer()]);
  const rest = (thing: Thing): Thing[] =>
    ends.includes(thing) ? [] : ends.some((end) => isInside(end, thing)) ? thing.children.flatMap(rest) : [thing];
  return candidate(gather(whole, rest(whole)), "layout");
}
