import { type Name, textsNamed } from "../bind/names.ts";
import { figureBefore, sectionUnder, valueBeside } from "../model/fields.ts";
import { fold } from "../text/words.ts";
import {
  closest,
  collect,
  gather,
  hasText,
  innermost,
  isField,
  isShort,
  isTickable,
  type Thing,
  textOf,
} from "../things.ts";
import { firstOf, type Query } from "./query.ts";

const NEXT_LABEL = / ?[,;|·] ?(?:\p{Lu}\p{L}*(?: \p{L}+)?|\p{Script=Han}{1,6}):(?!\/).*/u;

/** The value beside a label, or after it in one run of text: "Total: 5". */
export function labelledValues({ pool, name }: Query): Thing[] {
  if (!name) return [];
  const beside = textsNamed(pool, name)
    .filter((label) => !closest(label, ({ role }) => role === "button" || role === "link"))
    // In "Total: -" before "5", the sign is the value's.
    .filter((label) => !/[-+(<>≤≥~\p{Sc}]$/u.test(textOf(label)))
    .flatMap((label) => [...new Set([valueBeside(label), figureBefore(label)])].flatMap((value) => value ?? []));
  if (beside.length > 0) return beside;
  const lines = innermost(
    pool.filter(
      (thing) =>
        thing.breaks &&
        isShort(thing, 200) &&
        textOf(thing)
          .split("\n")
          .some((line) => valueAfter(line, name)),
    ),
  );
  return lines.flatMap((thing) =>
    textOf(thing)
      .split("\n")
      .flatMap((line) => valueAfter(line, name) ?? [])
      // In "Name: Ann, Age: 5" the value may end at the next label, so a check must hold either way.
      .flatMap((value) => [...new Set([value, value.replace(NEXT_LABEL, "")])])
      .map((text) => ({ ...gather(thing, []), role: "text" as const, text })),
  );
}

function valueAfter(line: string, name: Name): string | undefined {
  const [, label, value] = /^([^:]+): ?(.+)$/.exec(line) ?? /^(\D+?) ?(-?\p{Sc} ?-?\d[\d.,]*)$/u.exec(line) ?? [];
  return name.fit(label) === undefined ? undefined : value;
}

/** An element that only its id or class names: "the counter". */
export function byMarkup({ pool, name }: Query): Thing[] {
  if (!name) return [];
  const { key } = name;
  const byId = pool.filter(
    (thing) =>
      name.fit(thing.name) !== undefined ||
      thing.hints?.ids?.some((id) => fold(id).replace(/[ _-]/g, "") === key.replace(/[ _-]/g, "")),
  );
  const byClass = () =>
    !name.words.literal &&
    innermost(pool.filter((thing) => hasText(thing) && ` ${thing.hints?.words} `.includes(` ${key} `)));
  return firstOf(() => byId, byClass);
}

/** A group of choices, or a dropdown with no role, has nothing but the words before it. */
export function afterLabel({ pool, name }: Query): Thing[] {
  const labels = name
    ? textsNamed(pool, name).filter((label) => !closest(label, ({ role }) => role === "columnheader"))
    : [];
  return labels.flatMap((label) => {
    const section = sectionUnder(label);
    const content = section?.children.slice(1) ?? [];
    // What comes after a second control with words of its own belongs to that one.
    const end = content.findIndex(
      (part, index) =>
        index > 0 && collect(part, (each) => (isField(each) && !isTickable(each)) || each.role === "button").length > 0,
    );
    return content.length > 0 ? gather(label, end < 0 ? content : content.slice(0, end)) : [];
  });
}
