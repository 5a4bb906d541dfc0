import type { CheckOf } from "../../core/op/check.ts";
import { message } from "../../locales/messages.ts";
import type { PageState } from "../page-state.ts";
import { affirmsWords, containsWords, excerpt } from "../text/words.ts";
import type { Finding } from "./finding.ts";
import { decided, unknown } from "./finding.ts";

export function download({ view }: PageState, { name, contains }: CheckOf<"download">): Finding {
  const asksOfLatest = name === undefined && contains !== undefined;
  const files = asksOfLatest
    ? view.downloads.slice(-1)
    : view.downloads.filter(({ byLastAction }) => byLastAction || contains !== undefined);
  const file = files.findLast((each) => name === undefined || each.name.normalize() === name.normalize());
  if (!file)
    return {
      truth: contains === undefined ? "false" : "missing",
      seen: files.map((each) => each.name).join(", ") || message("seen.noDownload"),
    };
  if (contains === undefined) return decided(true, file.name);
  if (file.text === undefined) return unknown(message("doubt.unreadFile", file.name));
  const seen = `${file.name}: ${excerpt(file.text)}`;
  const isThere = containsWords(file.text, contains);
  return isThere && !affirmsWords(file.text, contains)
    ? unknown(message("doubt.misleading"), undefined, seen)
    : decided(isThere, seen);
}
