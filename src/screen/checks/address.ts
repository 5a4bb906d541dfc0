import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { mainHeadings, titlePartsOf } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { textOf } from "../things.ts";
import { compareShown, matches } from "./compare.ts";
import { decided, type Finding, unknown } from "./finding.ts";

export function decoded(url: string): string {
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

export function address({ view, basePath }: PageState, { part, compare: comparison, value }: CheckOf<"page">): Finding {
  if (part === "tabTitle") return compareShown(view.title, comparison, value);
  if (part === "title") {
    // A tester's "page title" is as often the heading, or the tab's title without the site's name.
    const others = [...mainHeadings(view.root).map(textOf), ...titlePartsOf(view).slice(0, 1)];
    const findings = [view.title, ...others].map((text) => compareShown(text, comparison, value));
    return findings.find(({ truth }) => truth === "true") ?? (findings[0] as Finding);
  }
  const url = decoded(view.url);
  const wanted = decoded(value.text);
  if (wanted === "") return unknown(message("doubt.noAddress"));
  const [, origin = "", path = "", query = "", hash = ""] =
    /^([a-z-]+:(?:\/\/[^/?#]*)?)([^?#]*)(\?[^#]*)?(#.*)?$/i.exec(url) ?? [];
  // A query or fragment counts only where the test gives one. A fragment that is a route is part of the path.
  const tail = (wanted.includes("?") ? query : "") + (wanted.includes("#") ? hash : "");
  const route = /^#!?(\/[^?]*)/.exec(hash)?.[1];
  const routed = route && route !== "/" ? path + hash.replace(/\?.*/, "") : path;
  const current = part === "path" && !/[?#]/.test(wanted) ? routed : url;
  const local =
    route && route !== "/" && !wanted.includes("#")
      ? [route]
      : [path + tail, path.startsWith(basePath) ? path.slice(basePath.length) + tail : path + tail];
  const wholes = wanted.startsWith("/")
    ? [...local, ...(route && path !== "/" ? [path + tail] : [])]
    : wanted.startsWith("#")
      ? [hash]
      : [url, url.replace(/^\w+:\/\//, ""), ...(route ? [] : [origin + path + tail])];

  if (comparison === "matches") return matches(current, value.text);
  const answers = {
    is: () => wholes.some((whole) => withoutEndSlash(whole || "/") === withoutEndSlash(wanted)),
    contains: () =>
      holdsPart(current, wanted) || (!value.literal && holdsPart(current.toLowerCase(), wanted.toLowerCase())),
    startsWith: () => [current, path + query + hash, ...wholes].some((whole) => standsAt(whole, wanted, 0)),
    endsWith: () => endsInPart(withoutEndSlash(current), withoutEndSlash(wanted)),
  };
  if (!(comparison in answers)) return unknown(message("doubt.addressAsNumber"));
  if (answers[comparison as keyof typeof answers]()) return decided(true, url);
  return value.literal ? decided(false, url) : { truth: "unmatched", seen: url };
}
