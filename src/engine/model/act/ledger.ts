import type { Action } from "../../../core/op/action.ts";
import { variablesIn } from "../../../core/test/placeholder.ts";
import type { Claim, Literal, Statement } from "../../../core/test/statement.ts";
import { literalsOf } from "../../../core/test/statement.ts";
import { RANGE_MARK } from "../../../locales/action-words.ts";
import { CALLED, COUNTED, LENGTH, LENGTH_BEFORE, SECONDS } from "../../../locales/model-words.ts";
import { NO, YES } from "../../../locales/page-words.ts";
import { rowAround } from "../../../screen/model/collections.ts";
import { isAmount, isoDate, momentIn, numberIn } from "../../../screen/text/quantities.ts";
import { containsWords, fold, isSameText } from "../../../screen/text/words.ts";
import { closest, dialogOf, isField, seenInside, type Thing, textOf, type View } from "../../../screen/things.ts";
import { escapeRegExp } from "../../../util/text.ts";
import type { Task } from "../../engine.ts";
import { GLANCES } from "../../glances.ts";
import { namesIn, partsOf, targetOf } from "../../targets.ts";
import { alternativesOf, mentionsIn } from "../check/claims.ts";
import { isSameName } from "../words.ts";
import { textsOfRow } from "./locate.ts";
import { isToBePressed } from "./near-names.ts";
import { captionsOver, textsBeside } from "./surroundings.ts";

/** Whether a text is a literal, whole. Only an unquoted number may be written another way: 5 and "$5.00". */
const spellsLiteral = (text: string, literal: Literal) =>
  isSameText(text, literal.text) ||
  (literal.kind === "number" &&
    (isAmount(text) || literal.text.endsWith("%")) &&
    numberIn(text) === numberIn(literal.text));

/** "20 March 2024" is entered as 2024-03-20, and "10 more" as the sum. */
function figuresOf(value: string, old = ""): number[] {
  if (/\d[-/.:年月]\d+[-/.:月]\d|\d:\d\d/.test(value) || momentIn(value) !== undefined)
    return (value.match(/\d+/g) ?? []).map(Number);
  const change = Math.abs((numberIn(value) ?? Number.NaN) - (numberIn(old) ?? Number.NaN));
  return change > 0 ? [Number(change.toFixed(6))] : [];
}

/** What has really been done for a step, held against what the step states. A model's "done" counts for nothing else. */
export class Ledger {
  readonly actions: Action[] = [];
  readonly #statement: Statement;
  readonly #accounts: Task["accounts"];
  readonly #entered: string[] = [];
  readonly #named: string[] = [];
  /** What the actions were done in or to: a page's heading, a row's cells, a field's old value. */
  readonly #setting: string[] = [];
  /** What the dialogs said that were answered. */
  readonly #told: string[] = [];
  /** Words that are on a button ask for that button, wherever else they stand. */
  readonly #buttons: string[] = [];
  /** The parts of the dates and times that were entered, and by how much figures were changed. */
  readonly #figures: number[] = [];
  readonly #called: Literal[];
  #effective = 0;

  constructor({ statement, accounts }: Pick<Task, "statement" | "accounts">) {
    this.#statement = statement;
    this.#accounts = accounts;
    const names = statement.claims.flatMap(({ outline }) => outline.match(CALLED) ?? []);
    this.#called = names.map((text) => ({ text, written: text, kind: "quoted" }));
  }

  record(action: Action, thing: Thing | undefined, view: View): void {
    this.actions.push(action);
    if (GLANCES[action.do]?.test(this.#statement.text) === false) return;
    this.#effective++;
    for (const [key, value] of Object.entries(action))
      if (["value", "url", "key", "as", "account", "files"].includes(key)) this.#entered.push(...[value].flat());
    // A test calls an account by its username too, and writes standard_user as "standard user".
    const username = action.do === "loginAs" ? this.#accounts[action.account ?? ""] : undefined;
    if (username) this.#entered.push(username, username.replace(/[_-]/g, " "));
    if (action.do === "select") this.#named.push(action.option.text);
    if (action.do === "fill") this.#figures.push(...figuresOf(action.value, thing?.value));
    const targets = [targetOf(action), action.do === "drag" ? action.to : undefined];
    // A field that is filled is called by its whole label: "Price override" is not "Price".
    const labels = action.do === "fill" ? namesIn({ name: action.target.name }) : [];
    this.#setting.push(...labels);
    this.#named.push(
      ...targets.flatMap(namesIn).filter((name) => !labels.includes(name)),
      ...targets.flatMap(partsOf).flatMap(({ ordinal }) => ordinal?.toString() ?? []),
    );
    const row = thing && rowAround(thing);
    this.#setting.push(...(row ? textsOfRow(row) : []), thing?.value ?? "");
    if (thing) this.#setting.push(...[...textsBeside(thing), ...captionsOver(thing)].map(textOf));
    const form = closest(thing, ({ role }) => role === "form" || role === "dialog");
    if (form) this.#setting.push(...seenInside(form, isField).map(({ value = "" }) => value));
    const dialog = thing && dialogOf(thing);
    if (dialog) this.#told.push(textOf(dialog));
    this.noteArrival(view);
    this.#buttons.push(
      ...seenInside(view.root, ({ role }) => role === "button")
        .slice(0, 200)
        .map(textOf),
    );
  }

  /** A step may name the page that it is done on, or leads to. */
  noteArrival({ root, title, url }: View): void {
    const headings = seenInside(root, ({ role }) => role === "heading").slice(0, 5);
    this.#setting.push(...headings.map(textOf), title, url, URL.parse(url)?.pathname ?? "");
  }

  /** A range may be entered as two halves, and of 订单 A-17 the page may have only the code. */
  #isUsedInParts({ text }: Literal): boolean {
    const atDashes = [...text.matchAll(/-/g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
    const halves = atDashes.find((dates) => dates.every(isoDate)) ?? text.split(RANGE_MARK).filter(Boolean);
    const codes = text.match(/(?<![\w-])(?=[\w-]*\d)[\w-]{3,}/g) ?? [];
    const isPartUsed = (part: string) => part !== text && this.#isUsed({ text: part, written: part, kind: "code" });
    const isPointedAt = (code: string) =>
      code !== text && [...this.#named, ...this.#setting].some((each) => isSameName(each, code));
    return (halves.length > 1 && halves.every(isPartUsed)) || (codes.length > 0 && codes.every(isPointedAt));
  }

  /** A number may say how long a value is, how many things are dealt with, or how long to wait. */
  #isMeasureKept({ literal, before, after }: ReturnType<typeof mentionsIn>[number]): boolean {
    const count = Number(literal.text);
    if (literal.kind !== "number") return false;
    if (LENGTH.test(after) || LENGTH_BEFORE.test(before)) return this.#entered.length > 0;
    if (SECONDS.test(after)) return this.actions.some((action) => action.do === "wait" && action.ms >= count * 1000);
    const picks = this.actions.filter((action) => action.do === "click" || action.do === "tick");
    return COUNTED.test(after) && new Set(picks.map((action) => JSON.stringify(action))).size >= count;
  }

  /** In "issue 18" and "#18", the number is that of the record whose page or row was worked on. */
  #isRecordAtHand({ literal, before }: ReturnType<typeof mentionsIn>[number]): boolean {
    const [, noun, mark] = /([a-z]{3,}|\p{sc=Han}{2})? ?(#)? ?$/u.exec(before) ?? [];
    if (literal.kind !== "number" || !(noun || mark)) return false;
    const called = new RegExp(`(?:${mark ? "^|#" : `${noun}s?[ #/]*`})${escapeRegExp(literal.text)}(?![\\d.])`, "i");
    return this.#setting.some((each) => called.test(each));
  }

  #unusedIn(claim: Claim): string[] {
    const unused = alternativesOf(claim).map((each) =>
      mentionsIn(each)
        .filter(
          (mention) => mention.literal.text !== "" && !this.#isMeasureKept(mention) && !this.#isRecordAtHand(mention),
        )
        .filter(({ literal }) => !this.#isUsed(literal) && !this.#isUsedInParts(literal))
        .map(({ literal }) => literal.text),
    );
    return unused.toSorted((one, other) => one.length - other.length)[0] ?? [];
  }

  #isUsed(literal: Literal): boolean {
    const { text, kind } = literal;
    const isTyped = (value: string) =>
      spellsLiteral(value, literal) || (isoDate(text) !== undefined && isoDate(value) === isoDate(text));
    const inTwoFields = this.#entered.some((value, index) =>
      [" ", "/"].some((joint) => isSameText(value + joint + this.#entered[index + 1], text)),
    );
    if (this.#named.some((name) => isSameName(name, text) || containsWords(name, text))) return true;
    const isPressed = isToBePressed(text, this.#statement);
    if (!isPressed && (this.#entered.some(isTyped) || inTwoFields)) return true;
    const isAround =
      this.#setting.some((each) => (kind === "code" ? containsWords(each, text) : isSameName(each, text))) ||
      this.#told.some((said) => containsWords(said, text));
    if (kind !== "number") return isAround && !this.#buttons.some((name) => isSameName(name, text));
    if (this.#figures.includes(numberIn(text) ?? Number.NaN)) return true;
    // A number that is long enough to be a record's may be that of the row or the page.
    if (text.length > 3 && this.#setting.some((each) => containsWords(each, text))) return true;
    // "Room 5" is typed whole, and "3 mugs" may be three clicks.
    const inPhrase = this.#entered.some(
      (value) => containsWords(value, text) && containsWords(this.#statement.text, value),
    );
    const spelt = this.actions.map((action) => JSON.stringify(action));
    return (
      inPhrase ||
      (Number(text) > 1 && spelt.some((one) => spelt.filter((other) => other === one).length === Number(text)))
    );
  }

  /** A table is a list, or has a header, or pairs names with values. Its values must be used under one such reading. */
  #unusedCells(table: string[][]): string[] {
    const ticks = this.actions.some((action) => action.do === "tick");
    const unused = (cells: string[]) =>
      cells.filter(
        (text) =>
          text.trim() !== "" &&
          !NO.test(fold(text)) &&
          !(ticks && YES.test(fold(text))) &&
          !/^(value|值)$/i.test(text) &&
          !this.#isUsed({ text, written: text, kind: "quoted" }),
      );
    const [header = [], ...records] = table;
    const isTitled =
      header.length > 1 ||
      header.some(
        (title) =>
          containsWords(this.#statement.text.replace(/s\b/g, ""), title.replace(/s$/, "")) ||
          /^(name|title|名称)$/i.test(title),
      );
    const readings = [
      table.flat(),
      ...(isTitled && records[0] ? [records.flat()] : []),
      ...(header.length === 2 ? [table.map(([, value = ""]) => value)] : []),
    ];
    return readings.map(unused).sort((one, other) => one.length - other.length)[0] ?? [];
  }

  /** The step states several values or a secret, and its own actions entered each. No check of the screen could show them all. */
  get hasEnteredAll(): boolean {
    const literals = literalsOf(this.#statement);
    const hasSecret = literals.some(({ text }) => variablesIn(text).length > 0);
    return (
      (literals.length > 1 || hasSecret) &&
      literals.every((each) => this.#entered.some((value) => spellsLiteral(value, each)))
    );
  }

  /** Why the step is not yet done, if it is not. */
  shortfall(): string | undefined {
    if (this.#effective === 0) return "No action has been performed for this step.";
    const unused = [
      ...new Set(this.#statement.claims.flatMap((claim) => this.#unusedIn(claim))),
      ...this.#called.filter((literal) => !this.#isUsed(literal)).map(({ text }) => text),
      ...this.#unusedCells(this.#statement.table ?? []),
    ];
    return unused[0] === undefined
      ? undefined
      : `No action has used ${unused.map((text) => `"${text}"`).join(", ")}, which the step states.`;
  }
}
