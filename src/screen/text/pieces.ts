// The parts of a text that a step may want.
import type { ActionOf } from "../../core/op/action.ts";
import { escapeRegExp } from "../../util/text.ts";

/** Absent where the text is no regular expression. One with flags or an anchor may stand between slashes, which are otherwise a path's. */
export function patternOf(text: string, moreFlags = ""): RegExp | undefined {
  const [, source = text, flags = ""] = /^\/(.+)\/([ims]+)$/s.exec(text) ?? /^\/(\^.*|.*\$)\/$/s.exec(text) ?? [];
  if (source === "") return undefined;
  try {
    return new RegExp(source, flags + moreFlags + (/\\p\{/i.test(source) ? "u" : ""));
  } catch {
    return undefined;
  }
}

/** What "/error/" would be to one who writes it as JavaScript does. */
export function patternBetweenSlashes(text: string): RegExp | undefined {
  const [, source, flags = ""] = /^\/(.+)\/([gimsu]*)$/s.exec(text) ?? [];
  return source === undefined ? undefined : patternOf(source, flags.replace(/[gu]/g, ""));
}

const NUMBER = "\\d+(?:[.,]\\d+)*";

/** Every different one that fits. In an address, a part ends where its segment or its parameter does. */
export function piecesIn(
  text: string,
  { after, before, number, pattern, target, from }: ActionOf<"remember">,
): string[] | undefined {
  if (!(after || before || number || pattern)) return [text];
  const [start, end] = [after ? `${escapeRegExp(after)}\\s*` : "", before ? `\\s*${escapeRegExp(before)}` : ""];
  const isAddress = !target && !from;
  const words = isAddress ? "[^/?&#]+" : before ? ".+?" : ".+";
  const wanted = pattern ? patternOf(pattern, "g") : new RegExp(`${start}(${number ? NUMBER : words})${end}`, "gi");
  // The host's and the port's digits are no part of what an address says.
  const said = !isAddress || pattern ? text : text.replace(/^\w+:\/\/[^/]*/, "");
  return (
    wanted && [...new Set([...said.matchAll(wanted)].flatMap((match) => match[match.length > 1 ? 1 : 0]?.trim() || []))]
  );
}
