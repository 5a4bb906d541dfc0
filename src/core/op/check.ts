import * as z from "zod";
import { sideSchema, targetSchema as target, wordsSchema as words } from "./target.ts";

export const numberComparison = z.enum(["is", "above", "below", "atLeast", "atMost"]);
export const comparison = z.enum([...numberComparison.options, "contains", "startsWith", "endsWith", "matches"]);
export type NumberComparison = z.infer<typeof numberComparison>;
export type Comparison = z.infer<typeof comparison>;

/** Opposites are spelt with `not`: disabled is not `enabled`, read-only is not `editable`. */
export const state = z.enum([
  "checked",
  "enabled",
  /** Enabled, and not behind a modal dialog. */
  "clickable",
  "editable",
  "focused",
  "empty",
  "selected",
  "expanded",
  "required",
  "invalid",
]);
export type State = z.infer<typeof state>;

const check = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({
    check: z.literal(name),
    ...shape,
    not: z.boolean().optional(),
    /** "Either…": it is enough that this or the next check holds. */
    or: z.boolean().optional(),
    /** "Disappears", "wait until": the check waits to become true, whatever was seen on the way. */
    eventually: z.boolean().optional(),
    /** "Still" holds now, "stays" also once all that is pending has ended, and "immediately" without a wait. */
    timing: z.enum(["still", "stays", "immediately"]).optional(),
    /** "Disappears": what is to go must have been there. */
    wasShown: z.boolean().optional(),
    /** "Within 10 seconds", in place of the step's time. */
    timeoutMs: z.number().positive().optional(),
  });

/** Everything Sayso can establish. Any string may hold `{{variables}}`. */
export const checkSchema = z.discriminatedUnion("check", [
  /**
   * Text on the page, inside a scope, or `near` a field (its error or hint); with `times`, exactly so often.
   * With `tone`, it must not be marked as a message of the other kind; with `whole`, it is all that a message says.
   */
  check("see", {
    text: words,
    /** As in a target: the text is said to be a "badge", a "toast" or a "banner". */
    noun: words.optional(),
    within: target.optional(),
    near: target.optional(),
    side: sideSchema.optional(),
    /** The words are to be a message from the app, and not just any text. A `tone` says so too. */
    notice: z.boolean().optional(),
    whole: z.boolean().optional(),
    times: z.int().optional(),
    tone: z.enum(["error", "success"]).optional(),
    /** "In red": the page must give the words that tone, and not only leave them unmarked. */
    styled: z.boolean().optional(),
  }),
  /** A thing is shown. */
  check("shown", { target }),
  /** A field's value, a dropdown's choice, or else the target's text. Of a column: every cell, but for "contains" without `every`. */
  check("reads", {
    target,
    compare: comparison,
    value: words,
    every: z.boolean().optional(),
    /** "Changes from…": it must have been seen to be this. */
    was: words.optional(),
  }),
  check("state", { target, state }),
  /** How many things match: "2 todos" is `{ kind: "row", within: { kind: "list", name: "todos" } }`. */
  check("count", {
    target,
    compare: numberComparison,
    count: z.int().nonnegative(),
    /** Of a list with pages: "in all", or those that are shown. If unsaid, the check must hold either way. */
    extent: z.enum(["all", "shown"]).optional(),
  }),
  /** The first text comes before the second, and so on. */
  check("order", { texts: z.array(words).min(2), within: target.optional() }),
  /** The target is a column or a list. With no direction, either will do. */
  check("sorted", { target, direction: z.enum(["ascending", "descending"]).optional() }),
  /** The entries of a list, column or dropdown. `exactly` allows no others. */
  check("entries", {
    target,
    entries: z.array(z.string()).min(1),
    exactly: z.boolean().optional(),
    ordered: z.boolean().optional(),
  }),
  /** Rows of a table. The first is its header if it names the columns. `exactly` allows no other rows. */
  check("table", {
    target: target.optional(),
    rows: z.array(z.array(z.string())).min(1),
    exactly: z.boolean().optional(),
    ordered: z.boolean().optional(),
  }),
  /** `url` "is" a value that starts with "/" when the path is. A `title` may be the heading or the tab's. */
  check("page", { part: z.enum(["url", "path", "title", "tabTitle"]), compare: comparison, value: words }),
  /** A page by name: from the config's `pages`, else by its main heading, title or path. It may be that of a `record`. */
  check("onPage", {
    page: words,
    record: words.optional(),
    /** As of an outcome: a check or an action beside it says what is there, and the page must only not say otherwise. */
    proven: z.boolean().optional(),
  }),
  /**
   * How the last action ended, in the test's own words. It is `proven` where a check beside it says what is seen,
   * and then the page must only not say the opposite.
   */
  check("outcome", {
    text: words,
    succeeded: z.boolean(),
    of: z.literal("login").optional(),
    proven: z.boolean().optional(),
    /** The words that those checks look for. */
    quoted: z.array(z.string()).optional(),
  }),
  /** Nothing is under way, and the page does not say that it is loading. */
  check("loaded", {}),
  /** No one is logged in, as far as a page can show that. */
  check("loggedOut", {}),
  /** A file that the last action downloaded; `contains` alone asks about the latest download. */
  check("download", { name: z.string().optional(), contains: z.string().optional() }),
  /** With `opened`, only the tabs that the last action opened are counted. */
  check("tabs", { compare: numberComparison, count: z.int().positive(), opened: z.boolean().optional() }),
  /** The answer to the last `request`. `name` is a header's, or the path to a field of its JSON. */
  check("response", {
    part: z.enum(["status", "body", "field", "header"]),
    name: z.string().optional(),
    compare: comparison,
    value: z.string(),
  }),
  /** Of the XLSX or CSV file that the last action downloaded, as are the next two. */
  check("fileCell", { cell: z.string(), sheet: z.string().optional(), compare: comparison, value: z.string() }),
  /** With `headed`, the first row names columns. Otherwise a row's values may be in any of its cells. */
  check("fileRows", {
    rows: z.array(z.array(z.string())).min(1),
    headed: z.boolean().optional(),
    sheet: z.string().optional(),
  }),
  /** The rows that hold anything, the header among them. */
  check("fileLength", { compare: numberComparison, count: z.int().nonnegative(), sheet: z.string().optional() }),
  /** The case has had none so far, but for those that say one of `except`. */
  check("noProblems", { of: z.enum(["console", "requests"]), except: z.array(z.string()).optional() }),
  /** `except` are axe-core's names of rules. */
  check("accessible", { except: z.array(z.string()).optional() }),
  /** The window is like the baseline of that name. */
  check("looks", { name: z.string(), masks: z.array(target).optional() }),
  /** One has come since the last action began. It has these words in its `subject`, and those that it `says` in its body. */
  check("email", { to: z.string(), subject: z.string().optional(), says: z.string().optional() }),
  /** Of the email that was last found. */
  check("emailReads", { part: z.enum(["subject", "body"]), compare: comparison, value: z.string() }),
]);
export type Check = z.infer<typeof checkSchema>;
export type CheckOf<Name extends Check["check"]> = Extract<Check, { check: Name }>;
