import type { CheckOf } from "../../core/op/check.ts";
import { REFUSAL } from "../../locales/page-words.ts";
import { Name } from "../bind/names.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt, fold } from "../text/words.ts";
import { closest, seenInside, type Thing, textOf } from "../things.ts";
import { compare } from "./compare.ts";
import { decided, type Finding, MISLEADING, unknown } from "./finding.ts";

const SITE_PARTS = ["header", "navigation", "sidebar", "link"];

function decoded(url: string): string {
  try {
    return decodeURI(url);
  } catch {
    return url;
  }
}

const withoutEndSlash = (url: string) => url.replace(/(?<=.)\/(?=$|[?#])/, "");

const isWord = (character = "") => /[a-z\d]/i.test(character);

/** A part of an address must not end or start inside a word or a number: "p=2" is not in "p=25" or "p=2.5". */
function standsAt(address: string, part: string, at: number): boolean {
  if (at < 0 || !address.startsWith(part, at)) return false;
  const [before, after] = [address.slice(0, at), address.slice(at + part.length)];
  const cutsWord = (isWord(before.at(-1)) && isWord(part[0])) || (isWord(part.at(-1)) && isWord(after[0]));
  const cutsFraction = (/\d\.$/.test(before) && /^\d/.test(part)) || (/\d$/.test(part) && /^\.\d/.test(after));
  return !cutsWord && !cutsFraction;
}

function holdsPart(address: string, part: string): boolean {
  for (let at = address.indexOf(part); at >= 0; at = address.indexOf(part, at + 1)) {
    if (standsAt(address, part, at)) return true;
  }
  return false;
}

const endsInPart = (address: string, part: string) => standsAt(address, part, address.length - part.length);

export function page({ view, basePath }: PageState, { part, compare: comparison, value }: CheckOf<"page">): Finding {
  if (part === "title") return compare({ text: view.title, typed: false }, comparison, value);
  const url = decoded(view.url);
  const wanted = decoded(value.text);
  if (wanted === "") return unknown("There is no address to compare it with.");
  const [, origin = "", path = "", query = "", hash = ""] =
    /^([a-z-]+:(?:\/\/[^/?#]*)?)([^?#]*)(\?[^#]*)?(#.*)?$/i.exec(url) ?? [];
  // A query or fragment counts only where the test gives one. A fragment that is a route is part of the path.
  const tail = (wanted.includes("?") ? query : "") + (wanted.includes("#") ? hash : "");
  const route = /^#!?(\/[^?]*)/.exec(hash)?.[1];
  const routed = route && route !== "/" ? path + hash.replace(/\?.*/, "") : path;
  const address = part === "path" && !/[?#]/.test(wanted) ? routed : url;
  const local =
    route && route !== "/" && !wanted.includes("#")
      ? [route]
      : [path + tail, path.startsWith(basePath) ? path.slice(basePath.length) + tail : path + tail];
  const wholes = wanted.startsWith("/")
    ? [...local, ...(route && path !== "/" ? [path + tail] : [])]
    : wanted.startsWith("#")
      ? [hash]
      : [url, url.replace(/^\w+:\/\//, ""), ...(route ? [] : [origin + path + tail])];

  const holds = {
    is: () => wholes.some((whole) => withoutEndSlash(whole || "/") === withoutEndSlash(wanted)),
    contains: () =>
      holdsPart(address, wanted) || (!value.literal && holdsPart(address.toLowerCase(), wanted.toLowerCase())),
    startsWith: () => [address, path + query + hash, ...wholes].some((whole) => standsAt(whole, wanted, 0)),
    endsWith: () => endsInPart(withoutEndSlash(address), withoutEndSlash(wanted)),
  };
  if (!(comparison in holds)) return unknown("An address cannot be compared as a number.");
  if (holds[comparison as keyof typeof holds]()) return decided(true, url);
  return value.literal ? decided(false, url) : { truth: "unmatched", seen: url };
}

/** One of several sections' headings does not name the page, unless it is the first and nothing above it does. */
function mainHeadings(root: Thing): Thing[] {
  const atLevel = (wanted: number) => seenInside(root, ({ role, level = 2 }) => role === "heading" && level === wanted);
  const [first, second] = [atLevel(1).slice(0, 3), atLevel(2)];
  const isSiteName = (heading: Thing) => closest(heading, ({ role }) => SITE_PARTS.includes(role)) !== undefined;
  return second.length === 1 || first.every(isSiteName) ? [...first, ...second.slice(0, 1)] : first;
}

/** With no address configured for it, a page is known by its main heading, its title's own part or its path's end. */
export function onPage({ view }: PageState, check: CheckOf<"onPage">): Finding {
  const name = new Name({ ...check.page, literal: false });
  const headings = mainHeadings(view.root).map(textOf);
  const [, path = ""] = /^\w+:\/\/[^/]*([^?]*)/.exec(decoded(view.url).replace(/\?[^#]*/, "")) ?? [];
  const lastSegment = path
    .split(/[/#]/)
    .findLast(Boolean)
    ?.replace(/\.\w+$/, "");
  // A server shows its refusal at the address that was asked for.
  const isRefusal = [...headings, view.title].some((text) => REFUSAL.test(fold(text)));
  const names = [...headings, view.title.split(/ [-|–—·•:] |[|｜]/)[0], isRefusal ? undefined : lastSegment];
  const seen = `"${excerpt(view.title)}" at ${view.url}`;
  const fits = names.some(
    (text) => name.fit(text) !== undefined || name.fit(text?.replace(/ page$|页面?$/i, "")) !== undefined,
  );
  if (fits) return decided(true, seen);
  const doubt = `Nothing on the page says that it is "${check.page.text}". Give its address under "pages" in sayso.config.json.`;
  return { truth: "unmatched", doubt, seen };
}

export function download({ view }: PageState, { name, contains }: CheckOf<"download">): Finding {
  const asksOfLatest = name === undefined && contains !== undefined;
  const files = asksOfLatest
    ? view.downloads.slice(-1)
    : view.downloads.filter(({ byLastAction }) => byLastAction || contains !== undefined);
  const file = files.findLast((each) => name === undefined || each.name.normalize() === name.normalize());
  if (!file)
    return {
      truth: contains === undefined ? "false" : "missing",
      seen: files.map((each) => each.name).join(", ") || "no download",
    };
  if (contains === undefined) return decided(true, file.name);
  if (file.text === undefined)
    return unknown(`${file.name} cannot be read: that needs UTF-8 text of up to 10 MiB, and a local browser.`);
  const seen = `${file.name}: ${excerpt(file.text)}`;
  const holds = containsWords(file.text, contains);
  return holds && !affirmsWords(file.text, contains) ? unknown(MISLEADING, undefined, seen) : decided(holds, seen);
}
