import type { Target } from "../../../core/op/target.ts";
import { bind } from "../../../screen/bind/bind.ts";
import { rowAround } from "../../../screen/model/collections.ts";
import { containsWords, nameKey } from "../../../screen/text/words.ts";
import { closest, isField, isPressable, isRow, seenInside, textOf, type View } from "../../../screen/things.ts";
import { textsOfRow } from "../act/locate.ts";
import { namesOf } from "../prompt/controls.ts";
import { isSameName } from "../words.ts";

const LONGEST_LABEL = 30;

/** The words on a Screen, to tell a tester's paraphrase from something that is there and that a check has passed over. */
export interface PageWords {
  all: string;
  /** Column headers, and the labels of fields and figures. */
  fieldLabels: string[];
  /** Every short text. */
  texts: string[];
  /** What the page as a whole is about: its title, path and main heading. */
  subjects: string[];
  /** What the other rows have where one row has this name. */
  rivalsOf(name: string): string[];
  /** Whether the words stand outside every row, other than in passing in a message. */
  isOutsideRows(words: string): boolean;
  isInTableOrControl(words: string): boolean;
  isInRow(words: string, row: Target | undefined): boolean;
}

export function pageWordsOf(view: View): PageWords {
  const { root, title, url, messages } = view;
  const keys = (texts: string[]) =>
    [...new Set(texts.filter((text) => text.length <= LONGEST_LABEL).map(nameKey))].filter((key) =>
      /\p{L}{2}/u.test(key),
    );
  const leaves = seenInside(root, ({ role }) => role === "text");
  const texts = leaves.map(textOf);
  const headers = seenInside(root, ({ role }) => role === "columnheader" || role === "label").map(textOf);
  const fields = seenInside(root, isField)
    .slice(0, 100)
    .flatMap((field) => namesOf(field).slice(0, 1));
  return {
    all: [textOf(root), ...messages.map(({ text }) => text)].join("\n"),
    fieldLabels: keys([...headers, ...fields, ...texts.flatMap((text) => /^([^:]+):/.exec(text)?.[1] ?? [])]),
    texts: keys(texts),
    subjects: [
      title,
      url.replace(/^\w+:\/\/[^/]*|\?.*/g, ""),
      ...seenInside(root, ({ role, level }) => role === "heading" && level === 1).map(textOf),
    ],
    rivalsOf(name) {
      const rows = seenInside(root, isRow);
      const isIt = (text: string) => isSameName(text, name);
      const own = rows.find((row) => textsOfRow(row).some(isIt));
      const place = own ? textsOfRow(own).findIndex(isIt) : -1;
      return rows
        .filter((row) => row.parent === own?.parent && !row.children.some(({ role }) => role === "columnheader"))
        .flatMap((row) => textsOfRow(row)[place] ?? [])
        .filter((text) => !isIt(text) && /\p{L}/u.test(text));
    },
    isInTableOrControl: (words) =>
      leaves.some(
        (leaf) =>
          containsWords(textOf(leaf), words) && closest(leaf, (each) => each.role === "table" || isPressable(each)),
      ),
    isInRow: (words, row) =>
      row !== undefined &&
      bind({ view }, row, "scope").things.some((each) => textsOfRow(each).some((text) => isSameName(text, words))),
    isOutsideRows: (words) =>
      leaves.some(
        (leaf) =>
          containsWords(textOf(leaf), words) &&
          !rowAround(leaf) &&
          (isSameName(textOf(leaf), words) ||
            !closest(leaf, ({ role, tone }) => role === "alert" || tone === "success")),
      ),
  };
}
