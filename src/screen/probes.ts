// Summaries of a Screen, for someone who is writing steps against it.
import { collectionsIn } from "./model/collections.ts";
import { looseLabel } from "./model/fields.ts";
import { cellsOf } from "./model/tables.ts";
import { read } from "./model/values.ts";
import { excerpt } from "./text/words.ts";
import { closest, isField, seenInside, type Thing, textOf } from "./things.ts";

const MOST_ROWS = 20;

const nameOf = (thing: Thing) => thing.name ?? (textOf(thing) || (thing.hints?.title ?? ""));

function describeField(field: Thing) {
  const { role, name, hints = {}, required = false, disabled = false } = field;
  const options = field.children.flatMap((option) => (option.native ? (option.name ?? []) : []));
  const label = hints.label ?? name ?? looseLabel(field) ?? hints.placeholder ?? "";
  return {
    label,
    role,
    type: hints.type,
    value: read(field).text,
    required,
    disabled,
    options: options.length > 0 ? options : undefined,
  };
}

/** Fields that are in no form come as one more, with no name. */
export function probeForms(root: Thing) {
  const formOf = (thing: Thing) => closest(thing, ({ role }) => role === "form" || role === "dialog") ?? root;
  const fields = seenInside(root, isField);
  return [...new Set(fields.map(formOf))].map((form) => ({
    name: form === root ? "" : (form.name ?? form.hints?.ids?.[0] ?? ""),
    fields: fields.filter((field) => formOf(field) === form).map(describeField),
    buttons: seenInside(form, (thing) => thing.role === "button" && formOf(thing) === form).map(nameOf),
  }));
}

export const probeLinks = (root: Thing) =>
  seenInside(root, ({ role }) => role === "link").map((link) => ({
    name: excerpt(nameOf(link)),
    href: link.hints?.href,
  }));

export const probeTables = (root: Thing) =>
  collectionsIn(root)
    .filter(({ form }) => form === "table")
    .map(({ thing, headers, rows }) => ({
      name: thing.name ?? "",
      headers: headers.map(textOf),
      rowCount: rows.length,
      rows: rows.slice(0, MOST_ROWS).map((row) => cellsOf(row).map((cell) => excerpt(read(cell).text))),
    }));

export const probeFrames = (root: Thing) =>
  seenInside(root, (thing) => thing.role === "frame" && thing !== root).map((frame) => ({
    title: frame.name ?? frame.hints?.title ?? "",
    ids: frame.hints?.ids ?? [],
    text: excerpt(textOf(frame)),
  }));
