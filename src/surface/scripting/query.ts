// A locator is a chain of these, found afresh on each Screen. Unlike a step's words, each means exactly what it says.
import * as z from "zod";
import type { Param } from "../../core/message.ts";
import { ROLES, type Role } from "../../core/screen.ts";
import { message } from "../../locales/messages.ts";
import { Name, textsNamed } from "../../screen/bind/names.ts";
import { isField, type Thing } from "../../screen/things.ts";

/** ARIA's names, where Sayso's own differ. */
const ROLE_NAMES = {
  img: "image",
  banner: "header",
  contentinfo: "footer",
  complementary: "sidebar",
  searchbox: "textbox",
  spinbutton: "textbox",
  grid: "table",
  gridcell: "cell",
  alertdialog: "dialog",
  status: "alert",
  progressbar: "progress",
} as const;
export type RoleName = Exclude<Role, "page" | "text" | "group"> | keyof typeof ROLE_NAMES;

export const roleSchema = z
  .enum([...ROLES, ...Object.keys(ROLE_NAMES)])
  .refine((role) => !["page", "text", "group"].includes(role), "That is no role to search by");

export type Query =
  | { css: string }
  | { frame: string }
  | { role: RoleName; name?: string; partial?: boolean }
  | { label: string; partial?: boolean }
  | { text: string; partial?: boolean }
  | { index: number };

export const selectorsOf = (chain: readonly Query[]) =>
  chain.flatMap((query) => ("css" in query ? query.css : "frame" in query ? query.frame : []));

function describeQuery(query: Query): Param {
  if ("css" in query) return query.css;
  if ("index" in query) return `#${query.index}`;
  const named = (role: string, name?: string) =>
    name === undefined ? message("role", role) : message("thing", message("role", role), name);
  if ("frame" in query) return named("frame", query.frame);
  if ("role" in query) return named(query.role, query.name);
  return "label" in query ? named("field", query.label) : named("text", query.text);
}

export function describeChain([first, ...rest]: readonly Query[]): Param {
  const narrow = (outer: Param, query: Query) =>
    "index" in query
      ? message("sentences", outer, describeQuery(query))
      : message("thingIn", describeQuery(query), outer);
  return rest.reduce(narrow, first ? describeQuery(first) : "");
}

/** The words that the last query of a chain goes by, if it has any. */
export function wordsSought(chain: readonly Query[]): string | undefined {
  const query = chain.findLast((each) => !("index" in each));
  if (!query) return undefined;
  return "role" in query ? query.name : "label" in query ? query.label : "text" in query ? query.text : undefined;
}

/** What is inside, short of other documents. */
function within(scope: Thing, into: Thing[] = []): Thing[] {
  for (const child of scope.children) {
    into.push(child);
    if (child.role !== "frame") within(child, into);
  }
  return into;
}

function matching(pool: Thing[], query: Exclude<Query, { index: number }>): Thing[] {
  if ("css" in query) return pool.filter(({ selectors }) => selectors?.includes(query.css));
  if ("frame" in query)
    return pool.filter(({ role, selectors }) => role === "frame" && selectors?.includes(query.frame));
  const nameOf = (text: string) => new Name({ text, literal: true }, query.partial);
  const seen = pool.filter(({ unseen }) => !unseen);
  const called = (things: Thing[], text?: string) => {
    const name = text === undefined ? undefined : nameOf(text);
    return name ? things.filter((thing) => name.isNameOf(thing)) : things;
  };
  if ("text" in query) return textsNamed(seen, nameOf(query.text));
  if ("label" in query) return called(seen.filter(isField), query.label);
  const role = query.role in ROLE_NAMES ? ROLE_NAMES[query.role as keyof typeof ROLE_NAMES] : query.role;
  return called(
    seen.filter((thing) => thing.role === role),
    query.name,
  );
}

export function resolveChain(root: Thing, chain: readonly Query[]): Thing[] {
  return chain.reduce(
    (found, query) => {
      if (!("index" in query)) return [...new Set(found.flatMap((scope) => matching(within(scope), query)))];
      const thing = found.at(query.index);
      return thing ? [thing] : [];
    },
    [root],
  );
}
