import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import { LOGIN_TITLE, PAGE_SUFFIX } from "../../locales/page-words.ts";
import { candidate } from "../bind/candidate.ts";
import { Name } from "../bind/names.ts";
import { isLoginPage, mainHeadings, refusalOf, subjectsOf, titlePartsOf } from "../model/identity.ts";
import type { PageState } from "../page-state.ts";
import { mentions } from "../text/nouns.ts";
import { excerpt, fold } from "../text/words.ts";
import { seenInside, textOf } from "../things.ts";
import { decoded } from "./address.ts";
import type { Finding } from "./finding.ts";
import { decided } from "./finding.ts";

/** With no address configured for it, a page is known by its main heading, its title's own part or its path's end. */
export function onPage({ view, earlier }: PageState, check: CheckOf<"onPage">): Finding {
  const name = new Name({ ...check.page, literal: false });
  const fits = (text?: string) =>
    name.fit(text) !== undefined || name.fit(text?.replace(PAGE_SUFFIX, "")) !== undefined;
  const seen = message("seen.page", excerpt(view.title), view.url);
  const headings = mainHeadings(view.root);
  const [ownTitle, ...rest] = titlePartsOf(view);
  // What every page's title starts with is the site's name.
  const isSiteName =
    rest.length > 0 && earlier((each) => each.view.title !== view.title && titlePartsOf(each.view)[0] === ownTitle);
  const [, path = ""] = /^\w+:\/\/[^/]*([^?]*)/.exec(decoded(view.url).replace(/\?[^#]*/, "")) ?? [];
  const lastSegment = path
    .split(/[/#]/)
    .findLast(Boolean)
    ?.replace(/\.\w+$/, "");

  const heading = headings.find((each) => fits(textOf(each)));
  const asksForLogin = LOGIN_TITLE.test(name.key);
  // A server shows its refusal, and its login form, at the address that was asked for.
  const standsIn = refusalOf(view) !== undefined || view.failure !== undefined || (isLoginPage(view) && !asksForLogin);
  const isNamed = heading
    ? !standsIn || !isLoginPage(view) || LOGIN_TITLE.test(fold(textOf(heading)))
    : !standsIn && [isSiteName ? rest[0] : ownTitle, lastSegment].some(fits);
  const isOfRecord =
    !check.record ||
    [...subjectsOf(view), path.replace(/\W/g, " ")].some((words) => mentions(words, check.record?.text ?? ""));
  if (isNamed && isOfRecord) return { ...decided(true, seen), candidates: heading && candidate(heading, "title") };
  if (
    standsIn &&
    [
      ...headings.map(textOf),
      lastSegment,
      ...titlePartsOf(view),
      ...seenInside(view.root, ({ role }) => role === "heading").map(textOf),
    ].some(fits)
  )
    return decided(false, seen);
  return { truth: "unmatched", doubt: message("doubt.unnamedPage", check.page.text), seen };
}
