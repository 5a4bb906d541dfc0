import * as z from "zod";

/** Text from a sentence. It may hold `{{variables}}` and remembered values, which are filled in as the step runs. */
export const wordsSchema = z.strictObject({
  text: z.string(),
  /**
   * Quoted, or as good as: a number, a code, a table cell, a variable. Literal words that the page contradicts fail
   * the step. Other words may be a paraphrase, so a miss proves nothing.
   */
  literal: z.boolean(),
  /** The date that they may stand for, year first. */
  day: z.string().optional(),
});
export type Words = z.infer<typeof wordsSchema>;

/** What a tester calls a thing. Looser than ARIA roles: a "list" may be a table, and a "button" a styled link. */
export const KINDS = [
  "button",
  "link",
  "icon",
  "image",
  "heading",
  "text",
  /** Any control that holds a value. */
  "field",
  "searchbox",
  "checkbox",
  "radio",
  "switch",
  "dropdown",
  "option",
  "slider",
  "tab",
  "menu",
  "menuitem",
  /** A table's row, a list's item or a card. Its name is what it goes by; with `partial`, any text that it holds. */
  "row",
  /** Named by its column. */
  "cell",
  "column",
  "columnheader",
  /** A table's header row. */
  "tableheader",
  "table",
  "list",
  "form",
  /** A modal, drawer or confirmation box, in the page or the browser's own. */
  "dialog",
  /** A dialog, or a window that the page opened. */
  "popup",
  /** A section, panel, card, filter or any other titled part of the page. */
  "region",
  "navigation",
  "sidebar",
  "header",
  "footer",
  "main",
  "pagination",
  "calendar",
  "frame",
  "tooltip",
  "spinner",
  /** An alert, toast or status line of any tone. */
  "message",
  "error",
  "success",
] as const;
export type Kind = (typeof KINDS)[number];

const PLACES = [
  "top",
  "bottom",
  "left",
  "right",
  "top-left",
  "top-right",
  "bottom-left",
  "bottom-right",
  "middle",
] as const;
export type ScreenPlace = (typeof PLACES)[number];

export const sideSchema = z.enum(["above", "below", "left", "right"]);
export type Side = z.infer<typeof sideSchema>;

const PARTS = ["header", "title", "body", "footer"] as const;
export type Part = (typeof PARTS)[number];

/** A record's column, or its labelled value, is this. */
export interface Condition {
  column: Words;
  value: Words;
  /** It only has to contain the value. */
  partial?: boolean;
}

/** A thing on the screen, as a person would point it out. Every part that is given must hold. */
export interface Target {
  kind?: Kind;
  /** What the tester calls it, where that says more than any `kind`: "badge", "context menu". Markup seldom tells. */
  noun?: Words;
  /** How it is said to look: "red". That is not checked, so only an action may say it, and needs one winner without it. */
  look?: Words;
  /** Of an error or a success: it is said to be red or green, so the page must give it that tone. */
  styled?: boolean;
  /** Its label, text, placeholder or title. Inside a row, also the header of its column. */
  name?: Words;
  /** The name is only a part of the real one: "a link containing…". */
  partial?: boolean;
  /**
   * The whole unquoted noun phrase, where it was read as more than a name. A control that is called exactly this
   * wins, so "Open in browser" need not mean "Open" inside "browser".
   */
  phrase?: string;
  /** The scope. With no kind ("the Status of SO-1004") it is whichever region, row or field bears the name. */
  within?: Target;
  /** "Next to", "beside", "for": the closest match to this anchor. */
  near?: Target;
  /** On which side of `near`. Of a scope: the step says "under" it, so it may be a label as well as a title. */
  side?: Side;
  /** Of a row: "where Owner is Bob". */
  where?: Condition[];
  /** Of a row: what kind of record it is, as in "a customer named Bob" and "3 expenses in the table". */
  record?: Words;
  /** Only this part of the thing: "the dialog's footer". */
  part?: Part;
  /** Counts from 1; -1 is the last. */
  ordinal?: number;
  /** A part of the window: "at the top right". */
  place?: ScreenPlace;
  /** Only where the user wrote a selector. */
  css?: string;
  /** `previous` is "it", or with a kind "that row": what the last step with a target was about. */
  ref?: "focused" | "previous";
}

export const targetSchema: z.ZodType<Target> = z.lazy(() =>
  z.strictObject({
    kind: z.enum(KINDS).optional(),
    noun: wordsSchema.optional(),
    look: wordsSchema.optional(),
    styled: z.boolean().optional(),
    name: wordsSchema.optional(),
    partial: z.boolean().optional(),
    phrase: z.string().optional(),
    within: targetSchema.optional(),
    near: targetSchema.optional(),
    side: sideSchema.optional(),
    where: z
      .array(z.strictObject({ column: wordsSchema, value: wordsSchema, partial: z.boolean().optional() }))
      .min(1)
      .optional(),
    record: wordsSchema.optional(),
    part: z.enum(PARTS).optional(),
    ordinal: z.int().optional(),
    place: z.enum(PLACES).optional(),
    css: z.string().optional(),
    ref: z.enum(["focused", "previous"]).optional(),
  }),
);
