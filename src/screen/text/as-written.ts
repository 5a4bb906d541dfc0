// Text is evened out to be compared. What is quoted to a reader gets the page's own characters back.

import { tidy } from "./words.ts";

/** Such a text has no mark to give back, and may be a count or a role's name, which are not the page's words. */
const PLAIN = /^[\w\s]*$/;
const CUT = /…$/;

/** The source evened out, without spaces, and beside each of its code units what was written there. */
function align(source: string): { evened: string; written: string[] } {
  const written: string[] = [];
  const evened = source.replace(/./gsu, (character) => {
    const even = tidy(character).replace(/\s/g, "");
    for (let at = 0; at < even.length; at++) written.push(at === 0 ? character : "");
    return even;
  });
  return { evened, written };
}

/** A tidied text, or an excerpt of one, as the first source that holds it spells it. */
export function asWritten(text: string, sources: () => (string | undefined)[]): string {
  if (PLAIN.test(text)) return text;
  const quoted = text.replace(CUT, "");
  for (const source of sources()) {
    if (!source) continue;
    if (source.includes(quoted)) break;
    const { evened, written } = align(source);
    let at = evened.indexOf(quoted.replace(/\s/g, ""));
    if (at >= 0) return quoted.replace(/\S/g, () => written[at++] ?? "") + text.slice(quoted.length);
  }
  return text;
}
