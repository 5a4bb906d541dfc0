// A Screen as lines of text for a model, with a number on each thing that can be acted on.
import { looseLabel } from "../../screen/labels.ts";
import { excerpt } from "../../screen/text.ts";
import { collect, isField, isPressable, isTickable, type Thing, textOf, type View } from "../../screen/things.ts";

export interface Line {
  text: string;
  depth: number;
  /** For what is in a table's row or a list's item, which one that is, counting from 0. */
  position?: number;
  /** It gives the page its shape, or can be acted on. */
  essential: boolean;
}

const LONGEST_TEXT = 300;
const MOST_OPTIONS = 25;
const AREAS = new Set([
  ...["frame", "table", "list", "listbox", "radiogroup", "menu", "form", "dialog", "region", "navigation"],
  ...["sidebar", "header", "footer", "main", "tooltip", "alert"],
]);
const STATES = ["selected", "expanded", "disabled", "readonly", "required", "invalid", "focused"] as const;

/** What a thing goes by, likeliest first. */
export function namesOf(thing: Thing): string[] {
  const { name, hints = {} } = thing;
  const names = isField(thing)
    ? [hints.label, name, looseLabel(thing), hints.placeholder, hints.title]
    : [textOf(thing), name, hints.title, ...collect(thing, (part) => part !== thing).map((part) => part.name)];
  return [...new Set(names)].flatMap((each) => each?.trim() || []);
}

const isControl = (thing: Thing) =>
  (isField(thing) && !AREAS.has(thing.role)) ||
  ((isPressable(thing) || thing.clickable === true) &&
    !AREAS.has(thing.role) &&
    !["row", "cell", "columnheader", "label"].includes(thing.role) &&
    (isPressable(thing) || textOf(thing).length < 60) &&
    collect(thing, (part) => part !== thing && (isField(part) || isPressable(part) || part.clickable === true))
      .length === 0);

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
    this.#visit(view.root);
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
    const { role, hints = {}, value } = thing;
    const [name] = namesOf(thing);
    const options = thing.children.filter((child) => child.role === "option" && child.native);
    const more = options.length > MOST_OPTIONS ? `, … ${options.length - MOST_OPTIONS} more` : "";
    return [
      this.#number(thing),
      hints.type === "password" ? "password" : isField(thing) || isPressable(thing) ? role : "clickable",
      name && this.#quote(name),
      !/[\p{L}\d]/u.test(name ?? "") && hints.words && `(${excerpt(hints.words, 40)})`,
      role === "textbox" && hints.type && !["text", "password"].includes(hints.type) && `(${hints.type})`,
      isTickable(thing) ? (thing.checked ? "(checked)" : "(unchecked)") : value && `= ${this.#quote(value)}`,
      ...STATES.map((state) => thing[state] && `(${state})`),
      thing.unseen && role !== "file" && "(appears on hover)",
      options.length > 0 &&
        `options: ${options
          .slice(0, MOST_OPTIONS)
          .map(({ name = "" }) => this.#quote(name))
          .join(", ")}${more}`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  #visitChildren({ children }: Thing): void {
    const { position } = this.#place;
    let rows = 0;
    for (const child of children) {
      const isRow =
        child.role === "row" || child.role === "listitem" || (child.repeats === true && children.length > 30);
      if (isRow && !this.#inRow) {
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
      const reachable = collect(thing, (part) => part.role === "file" || (this.#inRow && part.role === "button"));
      for (const control of reachable.slice(0, 4)) this.#pending += ` ${this.#describeControl(control)} `;
      return;
    }
    const isPlainRow =
      role === "row" || (role === "listitem" && collect(thing, (part) => AREAS.has(part.role)).length === 0);
    if (thing.text !== undefined) this.#pending += thing.text;
    else if (isControl(thing)) this.#pending += ` ${this.#describeControl(thing)} `;
    else if (isPlainRow && !this.#inRow && collect(thing, (part) => part.role === "table").length === 0)
      this.#visitRow(thing);
    else if (AREAS.has(role)) this.#visitArea(thing);
    else {
      if (breaks === "line") this.#endLine();
      if (role === "heading") this.#place.essential = true;
      const acts = thing.clickable === true && role !== "label";
      const lead = {
        heading: "heading: ",
        progress: "(loading) ",
        image: thing.name && ` image ${this.#quote(thing.name)} `,
      };
      this.#pending += `${breaks ? " " : ""}${acts || role === "columnheader" ? `${this.#number(thing)} ` : ""}${lead[role as keyof typeof lead] ?? ""}`;
      this.#visitChildren(thing);
      if (role === "cell" || role === "columnheader") this.#pending += " | ";
      else if (breaks === "space") this.#pending += " ";
    }
    if (breaks === "line") this.#endLine();
  }
}
