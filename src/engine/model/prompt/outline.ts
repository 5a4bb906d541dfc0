// A Screen as lines of text for a model, with a number on each thing that can be acted on.
import { isInFront } from "../../../screen/model/notices.ts";
import { excerpt } from "../../../screen/text/words.ts";
import {
  closest,
  collect,
  gapLeftBy,
  isControl,
  isField,
  isPressable,
  isRow,
  isTickable,
  outermost,
  type Thing,
  textOf,
  type View,
} from "../../../screen/things.ts";
import { describeControl } from "./controls.ts";

export interface Line {
  text: string;
  depth: number;
  /** For what is in a table's row or a list's item, which one that is, counting from 0. */
  position?: number;
  /** It gives the page its shape, or can be acted on. */
  essential: boolean;
}

const LONGEST_TEXT = 300;
const AREAS = new Set(
  "frame table list listbox radiogroup menu form dialog region navigation sidebar header footer main tooltip alert".split(
    " ",
  ),
);

const holdsControl = (thing: Thing) => collect(thing, (part) => part !== thing && isControl(part)).length > 0;

/** It is given as one numbered control, and not by its parts. */
const isListedWhole = (thing: Thing) =>
  (isField(thing) && !AREAS.has(thing.role)) ||
  ((isPressable(thing) || thing.clickable === true) &&
    !AREAS.has(thing.role) &&
    !["row", "cell", "columnheader", "label"].includes(thing.role) &&
    (isPressable(thing) || textOf(thing).length < 60) &&
    !holdsControl(thing) &&
    (isPressable(thing) || !thing.children.some((child) => collect(child, ({ clickable }) => clickable === true)[0])));

/** The parts of a toast or a message box are styled as it is, and are no alerts of their own. */
const isPartOfNotice = ({ role, tone, parent }: Thing) =>
  role === "alert" && closest(parent, (outer) => outer.role === "alert" || (outer.role === "dialog" && !tone));

export class Outline {
  readonly lines: Line[] = [];
  /** A thing's number is its place here, from 1. */
  readonly things: Thing[] = [];
  readonly #redact: (text: string) => string;
  #pending = "";
  #place: Omit<Line, "text"> = { depth: 0, essential: false };
  #inRow = false;

  /** Secrets are masked before anything is shortened, which could leave a part of one. */
  constructor(view: View, redact: (text: string) => string) {
    this.#redact = redact;
    // What is behind a modal dialog can be neither used nor read with care.
    for (const part of outermost(collect(view.root, (thing) => isInFront(view, thing)))) this.#visit(part);
    this.#endLine();
  }

  #number(thing: Thing): string {
    this.#place.essential = true;
    return `[${this.things.push(thing)}]`;
  }

  #quote(text: string): string {
    return `"${excerpt(this.#redact(text), LONGEST_TEXT)}"`;
  }

  #endLine(): void {
    if (this.#inRow) {
      this.#pending += " ";
      return;
    }
    const text = excerpt(this.#redact(this.#pending), LONGEST_TEXT * 5);
    if (text) this.lines.push({ ...this.#place, text });
    this.#pending = "";
    this.#place.essential = false;
  }

  #describeControl(thing: Thing): string {
    return `${this.#number(thing)} ${describeControl(thing, (text) => this.#quote(text))}`;
  }

  #visitChildren({ children }: Thing): void {
    const { position } = this.#place;
    let rows = 0;
    for (const child of children) {
      const isEntry = isRow(child) || (child.repeats === true && children.length > 30);
      if (isEntry && !this.#inRow) {
        this.#endLine();
        this.#place.position = Math.max(position ?? 0, rows++);
      }
      this.#visit(child);
      this.#place.position = position;
    }
  }

  #visitRow(row: Thing): void {
    const isOneControl = collect(row, (part) => isPressable(part) && textOf(part) === textOf(row)).length > 0;
    this.#pending +=
      row.role === "listitem" && isOneControl ? "- " : `${this.#number(row)} row${row.selected ? " (selected)" : ""}: `;
    this.#inRow = true;
    this.#visitChildren(row);
    this.#inRow = false;
    this.#endLine();
  }

  #visitArea(area: Thing): void {
    this.#endLine();
    const notes = [
      area.name && this.#quote(area.name),
      area.modal && "(modal: it blocks the rest)",
      area.tone && `(${area.tone})`,
    ];
    this.#pending += `${[area.role, ...notes].filter(Boolean).join(" ")}:`;
    this.#place.essential = true;
    this.#endLine();
    const count = this.lines.length;
    this.#place.depth++;
    this.#visitChildren(area);
    this.#endLine();
    this.#place.depth--;
    if (!this.#inRow && this.lines.length === count && area.role !== "table") this.lines.pop();
  }

  #visit(thing: Thing): void {
    const { role, unseen, breaks } = thing;
    if (thing.stale) return;
    if (unseen) {
      // A dropdown may be laid unseen over a face that shows its choice.
      const isReachable = (part: Thing) =>
        part.role === "file"
          ? textOf(thing) === ""
          : (this.#inRow && isPressable(part) && part.role !== "option") ||
            (part === thing && role === "combobox" && unseen === "transparent");
      const reachable = collect(thing, isReachable);
      for (const control of reachable.slice(0, 4)) this.#pending += ` ${this.#describeControl(control)} `;
      // A line break has no size, and still parts words.
      if (gapLeftBy(thing)) this.#pending += " ";
      return;
    }
    const isPlainRow =
      role === "row" || (role === "listitem" && collect(thing, (part) => AREAS.has(part.role)).length === 0);
    const isFaceOfBox = role === "group" && !holdsControl(thing) && thing.parent?.children.some(isTickable);
    if (this.#inRow && thing.clickable && isFaceOfBox && !textOf(thing)) return;
    if (thing.text !== undefined) this.#pending += thing.text;
    else if (isListedWhole(thing)) {
      this.#pending += ` ${this.#describeControl(thing)} `;
      // A custom dropdown may hold its open list.
      for (const list of collect(thing, (part) => part.role === "listbox" && !part.unseen)) this.#visit(list);
    } else if (isPlainRow && !this.#inRow && collect(thing, (part) => part.role === "table").length === 0)
      this.#visitRow(thing);
    else if (AREAS.has(role) && !isPartOfNotice(thing)) this.#visitArea(thing);
    else {
      if (breaks === "line") this.#endLine();
      if (role === "heading") this.#place.essential = true;
      // What has no words and is not listed whole only wraps an icon, which has a number of its own.
      const isPressed = thing.clickable === true && role !== "label" && (role === "cell" || textOf(thing) !== "");
      const acts = (isPressed || role === "columnheader") && !holdsControl(thing);
      const lead = {
        heading: "heading: ",
        progress: "(loading) ",
        image: thing.name && ` image ${this.#quote(thing.name)} `,
      };
      this.#pending += `${breaks ? " " : ""}${acts ? `${this.#number(thing)} ` : ""}${lead[role as keyof typeof lead] ?? ""}`;
      this.#visitChildren(thing);
      if (role === "cell" || role === "columnheader") this.#pending += " | ";
      else if (breaks === "space") this.#pending += " ";
    }
    if (breaks === "line") this.#endLine();
  }
}
