import type { Message } from "../../core/message.ts";
import { labelOf, nameThing } from "../describe.ts";
import { fold } from "../text/words.ts";
import { closest, isControl, isShort, seenInside, type Thing, textOf } from "../things.ts";

const MOST_MISSES = 5;
const MOST_COMPARED = 5000;

function pairsOf(text: string): Set<string> {
  const characters = [...` ${fold(text)} `];
  return new Set(characters.slice(1).map((character, index) => characters[index] + character));
}

/** What the screen shows that most resembles the words, best first. */
export function nearMisses(scope: Thing, words: string): Message[] {
  const wanted = pairsOf(words);
  const isLine = (thing: Thing) =>
    thing.children.some((child) => child.role === "text" && child.text?.trim()) && !closest(thing, isControl);
  const candidates = seenInside(scope, (thing) => isControl(thing) || (isShort(thing, words.length) && isLine(thing)));
  const score = (thing: Thing) => {
    const pairs = pairsOf(labelOf(thing));
    const shared = [...wanted].filter((pair) => pairs.has(pair)).length;
    return { thing, likeness: (2 * shared) / (wanted.size + pairs.size) + (shared === wanted.size ? 0.3 : 0) };
  };
  const scored = candidates.slice(0, MOST_COMPARED).map((thing) => {
    // A page may put each word of a line in a tag of its own.
    const line = isControl(thing) ? undefined : closest(thing, (each) => each.breaks !== undefined);
    const isLonger = line && line !== thing && isShort(line, words.length) && !textOf(line).includes("\n");
    const [part, whole] = [score(thing), isLonger && score(line)];
    return whole && whole.likeness > part.likeness ? whole : part;
  });
  const best = scored.filter(({ likeness }) => likeness >= 0.3).sort((one, other) => other.likeness - one.likeness);
  const described = best
    .slice(0, 50)
    .map(({ thing }) => nameThing(isControl(thing) ? thing : { ...thing, role: "text" }));
  return [...new Map(described.map((near) => [JSON.stringify(near), near])).values()].slice(0, MOST_MISSES);
}
