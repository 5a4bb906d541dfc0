import { literalsOf, type Statement } from "../../../core/test/statement.ts";
import { excerpt, fold } from "../../../screen/text/words.ts";
import { seenInside, type Thing, textOf, type View } from "../../../screen/things.ts";
import { speaksOfKind } from "../check/check-parts.ts";
import { type Line, Outline } from "./outline.ts";

export interface ShownScreen {
  text: string;
  /** A thing's number is its place here, from 1. */
  things: Thing[];
  /** Lines were left out to keep to the budget. */
  partial: boolean;
}

const FIRST_ROWS = 12;
const MOST_MESSAGES = 8;

/** Tokenisers differ. This errs high for all of them, on text that is full of numbers and marks. */
const tokensIn = (text: string) => Math.ceil(text.length / 3 + (text.match(/[^ -~]/g)?.length ?? 0)) + 2;

/** The page must not be able to close the tag that marks it as data. */
const asData = (text: string) => text.replace(/<(?=\s*\/?\s*screen)/gi, "‹");

/** A label, or a dropdown's face, that the field beside it has as its name or value. */
const repeatsField = ({ text }: Line, ...neighbours: (Line | undefined)[]) =>
  neighbours.some(
    (line) =>
      /^\[\d+\] (?:textbox|password|combobox|radio|checkbox|switch) /.test(line?.text ?? "") &&
      line?.text.includes(`"${text}"`),
  );

/** The lines that matter most: those that bear on the step, then the page's controls and first rows, then the rest. */
function choose(lines: Line[], statement: Statement, budget: number): Set<Line> {
  const lowered = new Map(lines.map((line) => [line, line.text.toLowerCase()]));
  const words = statement.text.match(/\p{Script=Han}{2}|[\p{Script=Latin}\d][\p{Script=Latin}\d-]{2,}/gu) ?? [];
  const sought = [...literalsOf(statement).map(({ text }) => text), ...(statement.table?.flat() ?? []), ...words];
  const bearing = new Set(
    [...new Set(sought.map((text) => text.toLowerCase()))].slice(0, 200).flatMap((text) => {
      const holders = lines.filter((line) => lowered.get(line)?.includes(text));
      // A word that is in every row picks none out.
      return holders.length > FIRST_ROWS * 2 ? [] : holders;
    }),
  );
  const rank = (line: Line) =>
    bearing.has(line) ? 0 : (line.position ?? 0) >= FIRST_ROWS ? 3 : line.essential ? 1 : 2;
  const kept = new Set<Line>();
  let left = budget;
  for (const line of lines.toSorted((one, other) => rank(one) - rank(other))) {
    const cost = tokensIn(line.text) + (rank(line) === 0 ? 8 : 0);
    if (cost > left && rank(line) === 3) break;
    if (cost > left) continue;
    left -= cost;
    kept.add(line);
  }
  return kept;
}

/** The outline gives a picture only by its name. A step about pictures needs what tells them apart. */
function picturesFor({ text }: Statement, { root }: View): string[] {
  if (!speaksOfKind(fold(text), "image")) return [];
  return seenInside(root, ({ role }) => role === "image").map(({ name = "", hints, box, invalid }) => {
    const size = box && `${Math.round(box[2])} × ${Math.round(box[3])} px`;
    return `Picture "${name}": ${[hints?.file, size, invalid && "did not load"].filter(Boolean).join(", ")}`;
  });
}

export function showScreen(
  view: View,
  statement: Statement,
  budget: number,
  redact: (text: string) => string,
): ShownScreen {
  const outline = new Outline(view, redact);
  const [lines, things] = [
    outline.lines.filter((line, at, all) => !repeatsField(line, all[at - 1], all[at + 1])),
    outline.things,
  ];
  lines.push(
    ...picturesFor(statement, view).map((text) => ({ text: excerpt(redact(text), 300), depth: 0, essential: true })),
  );
  const kept = choose(lines, statement, budget);
  const short = (text: string) => excerpt(redact(text), 300);
  // A dialog's title and buttons, or a link in a notice, come as messages too.
  const dialogs = seenInside(view.root, ({ role }) => role === "dialog").map(textOf);
  const raised = view.messages.filter(({ alert, tone }) => alert || tone);
  const notices = raised.filter(
    ({ text, tone }) =>
      (tone || !dialogs.some((dialog) => dialog.includes(text))) &&
      !raised.some((other) => other.text !== text && other.text.includes(text)),
  );
  const shown = [
    `URL: ${short(view.url)}`,
    `Title: ${short(view.title)}`,
    ...(view.pending ? ["The page is still busy, and may not show all yet."] : []),
    ...(view.tabs > 1 ? [`Browser tabs: ${view.tabs}`] : []),
    ...view.downloads.slice(-MOST_MESSAGES).map(({ name }) => `Downloaded: ${short(name)}`),
    ...notices.slice(-MOST_MESSAGES).map(({ text }) => `Message since the last action: ${short(text)}`),
  ];
  let skipped = 0;
  for (const line of [...lines, undefined]) {
    if (line && !kept.has(line)) skipped++;
    else {
      if (skipped > 0) shown.push(`… ${skipped} lines left out`);
      if (line) shown.push(" ".repeat(line.depth) + line.text);
      skipped = 0;
    }
  }
  return { text: asData(shown.join("\n")), things, partial: kept.size < lines.length };
}

/** How an earlier screen differs from the present one, for a statement about what has or has not changed. */
export function showChanges(before: View, now: View, redact: (text: string) => string): string[] {
  // A list may change behind a dialog.
  const linesOf = (view: View) => [
    `URL: ${view.url}`,
    ...new Outline({ ...view, modal: undefined }, redact).lines.map(({ text }) =>
      text.replace(/\[\d+\] | \(focused\)/g, ""),
    ),
  ];
  const [old, present] = [new Set(linesOf(before)), new Set(linesOf(now))];
  const listed = (mark: string, lines: Set<string>, others: Set<string>) => {
    const own = [...lines].filter((line) => !others.has(line));
    const shown = own.slice(0, FIRST_ROWS).map((line) => `${mark} ${asData(excerpt(redact(line), 200))}`);
    return own.length > shown.length ? [...shown, `${mark} … ${own.length - shown.length} more`] : shown;
  };
  const changes = [...listed("-", old, present), ...listed("+", present, old)];
  return changes.length > 0 ? changes : ["Nothing."];
}
