import * as z from "zod";
import { targetSchema as target, wordsSchema as words } from "./target.ts";

const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({
    do: z.literal(name),
    ...shape,
    /** Words that say what it is for, or what its value is: "to save the order". They are shown, and claim nothing. */
    aside: z.string().optional(),
    /** It only goes to where an expectation is to be seen. */
    onlyLooks: z.boolean().optional(),
  });

/** Everything Sayso can do. Any string may hold `{{variables}}`. */
export const actionSchema = z.discriminatedUnion("do", [
  /** A URL, or a path under the base URL. */
  action("goto", { url: z.string() }),
  /** A page by name: from the config's `pages`, else by the link, tab or menu item so named. "home" is the base URL. */
  action("open", {
    page: words,
    /** It is only where a case is likely to start, so a page that no menu leads to is passed over. */
    ifFound: z.boolean().optional(),
  }),
  action("history", { move: z.enum(["back", "forward", "reload"]) }),
  /** With `expand`, it is to open or close the target, and is left out if the page says that it is so already. */
  action("click", {
    target,
    /** The last two hold that key down. */
    how: z.enum(["double", "right", "control", "shift"]).optional(),
    expand: z.boolean().optional(),
    /**
     * What the verb promises beyond the click: the column is sorted, the row or the dialog that holds the target has gone,
     * the page that it numbers is the current one, what it leads to is open, or at least the page reacts and does not refuse.
     */
    outcome: z
      .enum(["sorted", "ascending", "descending", "removed", "closed", "current", "opened", "effect"])
      .optional(),
  }),
  action("hover", { target }),
  action("focus", { target }),
  /**
   * Gives any control a value: types, chooses or ticks, as the control needs. An empty value clears it.
   * A `whole` value is final, so a suggestion that says the same is taken.
   */
  action("fill", {
    target,
    value: z.string(),
    append: z.boolean().optional(),
    whole: z.boolean().optional(),
    /** The value is a word such as "tomorrow", and a field that is typed in gets this date for it. */
    day: z.string().optional(),
  }),
  /** With no target, the option may be a radio button, a tab, or in any dropdown. */
  action("select", { option: words, target: target.optional() }),
  /** A checkbox, radio button or switch; a row stands for its checkbox. */
  action("tick", { target, on: z.boolean() }),
  /** Playwright's key names: `Enter`, `Control+A`. */
  action("press", { key: z.string(), target: target.optional() }),
  /** Paths are relative to the test's file, else to the working directory. */
  action("upload", { files: z.array(z.string()).min(1), target: target.optional() }),
  action("drag", { target, to: target }),
  action("scroll", { to: z.union([z.enum(["top", "bottom", "up", "down"]), target]) }),
  /** Clicks the submit button of this form, or of the one last typed in. */
  action("submit", { target: target.optional() }),
  /** Types in the page's search box and submits it. */
  action("search", { query: z.string() }),
  /** Answers the open dialog, the browser's or the page's. `text` fills a prompt; with `orPage`, a page may ask. */
  action("answer", { accept: z.boolean(), text: z.string().optional(), orPage: z.boolean().optional() }),
  /** A number counts from 1; words are a part of the tab's title or URL. */
  action("switchTab", { to: z.union([z.enum(["new", "previous"]), z.int(), words]) }),
  action("closeTab", {}),
  action("resize", { width: z.int().positive(), height: z.int().positive() }),
  /** With `rule`, it stands for what those words of the config's `rule` say to leave out. */
  action("wait", { ms: z.number().nonnegative(), rule: z.string().optional() }),
  /** Fills in and submits the login form. With `mustSucceed` ("I am logged in"), the form must then be gone. */
  action("login", {
    username: z.string(),
    password: z.string(),
    mustSucceed: z.boolean().optional(),
    /** An earlier case's session will do. `page` is where the form is, if it is needed after all. */
    reuse: z.strictObject({ page: z.string().optional() }).optional(),
  }),
  /** Logs in with one of the config's `accounts`; with no name, its default one. */
  action("loginAs", { account: z.string().optional() }),
  action("logout", {}),
  /**
   * Keeps the target's text or value, for later steps to use as `{{as}}` or, until the next one, `{{it}}`. With no target
   * it is the page's address. Only a part may be wanted: that `after` and `before` some words, its one `number`, or what a
   * `pattern` or its first group matches.
   */
  action("remember", {
    target: target.optional(),
    as: z.string(),
    after: z.string().optional(),
    before: z.string().optional(),
    number: z.boolean().optional(),
    pattern: z.string().optional(),
    /** What it is read from, in place of the page. */
    from: z.enum(["response", "email"]).optional(),
    /** Of an email: its one code. */
    code: z.boolean().optional(),
    /** Of a response: the path to a value in its JSON. */
    field: z.string().optional(),
  }),
  /** Sends the page's cookies too. `fields` are sent as a form. */
  action("request", {
    method: z.string(),
    url: z.string(),
    body: z.string().optional(),
    fields: z.array(z.array(z.string())).optional(),
    headers: z.array(z.strictObject({ name: z.string(), value: z.string() })).optional(),
  }),
  /** Answers the page's requests in the server's place, until the case ends. `*` in the address stands for anything. */
  action("stub", {
    method: z.string().optional(),
    url: z.string(),
    /** With none, the request fails as if the network were down. */
    status: z.int().optional(),
    body: z.string().optional(),
  }),
  action("unstub", {}),
  /** Opens the one link of the email that was last found, or the one with these words as its text or in its address. */
  action("followLink", { name: z.string().optional() }),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Name extends Action["do"]> = Extract<Action, { do: Name }>;
