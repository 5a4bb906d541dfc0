// A run's requests as a coding agent reads them. It remembers what it has read, so that is not repeated.
import type { PendingRequest } from "../engine/model/client/mailbox.ts";
import { excerpt } from "../screen/text/words.ts";

type Earlier = Pick<PendingRequest, "id" | "prompt">;

/** What the reader has been shown: the instructions of these kinds, and the latest requests. */
export interface Shown {
  kinds: string[];
  requests: Earlier[];
}

const REMEMBERED = 16;
const SHORTEST_RUN = 4;
const FEWEST_CHARACTERS = 240;
const NOTE =
  'Answer each request by its own text and the instructions of its kind, and not from what you know of the app or the tests. "⋯ as in request 7" stands for lines that are the same there, numbers and all.';

/** Puts one line in place of each long run of the screen's lines that the earlier request has too. */
function shorten(prompt: string, earlier: Earlier): string {
  const [lines, known] = [prompt.split("\n"), earlier.prompt.split("\n")];
  const end = lines.lastIndexOf("</screen>");
  const kept: string[] = [];
  for (let at = 0; at < lines.length; ) {
    let length = 0;
    for (let from = known.indexOf(lines[at] ?? ""); from >= 0; from = known.indexOf(lines[at] ?? "", from + 1)) {
      let same = 0;
      while (at + same < end && lines[at + same] === known[from + same]) same++;
      length = Math.max(length, same);
    }
    const run = lines.slice(at, at + length);
    if (at > lines.indexOf("<screen>") && length >= SHORTEST_RUN && run.join("").length >= FEWEST_CHARACTERS) {
      const [first, last] = [run[0], run.at(-1)].map((line = "") => excerpt(line, 40));
      kept.push(`⋯ ${length} lines as in request ${earlier.id}, from «${first}» to «${last}»`);
      at += length;
    } else kept.push(lines[at++] ?? "");
  }
  return kept.join("\n");
}

export function showRequests(pending: PendingRequest[], before: Shown = { kinds: [], requests: [] }) {
  const shown = structuredClone(before);
  const parts = shown.kinds.length === 0 ? [NOTE] : [];
  for (const { kind, instructions } of pending) {
    if (!shown.kinds.includes(kind)) parts.push(`=== Instructions for every "${kind}" request ===\n${instructions}`);
    shown.kinds = [...new Set([...shown.kinds, kind])];
  }
  for (const { id, kind, prompt, image } of pending) {
    const others = shown.requests.filter((earlier) => earlier.id !== id);
    const wordings = [prompt, ...others.toReversed().map((earlier) => shorten(prompt, earlier))];
    const shortest = wordings.reduce((best, each) => (each.length < best.length ? each : best));
    parts.push(
      `=== Request ${id}: ${kind} ===\n${image ? `Screenshot: ${image}\n` : ""}${shortest.replace(/\n\n/g, "\n")}`,
    );
    shown.requests = [...others, { id, prompt }].slice(-REMEMBERED);
  }
  return { text: parts.join("\n\n"), shown };
}
