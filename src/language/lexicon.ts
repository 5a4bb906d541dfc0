import { byIdentity } from "../util/by-identity.ts";
import type { Language, Lexicon } from "./language.ts";
import { piecesOf } from "./pattern.ts";
import type { Token } from "./tokens.ts";

export type WordClass = keyof Lexicon;

/** A token, with what the lexicon says of the word that it is part of. */
export interface Marked extends Token {
  classes: readonly WordClass[];
  /** It continues the lexicon's word that an earlier token began. */
  continues: boolean;
}

interface Trie {
  classes: WordClass[];
  next: Map<string, Trie>;
}

const trieOf = byIdentity((language: Language): Trie => {
  const root: Trie = { classes: [], next: new Map() };
  for (const [wordClass, list] of Object.entries(language.lexicon)) {
    if (wordClass === "generic") continue;
    for (const entry of list.split(",")) {
      for (const form of language.forms?.(entry.trim()) ?? [entry]) {
        let node = root;
        for (const key of piecesOf(form)) {
          const child = node.next.get(key) ?? { classes: [], next: new Map() };
          node.next.set(key, child);
          node = child;
        }
        node.classes.push(wordClass as WordClass);
      }
    }
  }
  return root;
});

/** Finds the lexicon's words in a sentence, the longest first. */
export function markTokens(tokens: Token[], language: Language): Marked[] {
  const marked = tokens.map(({ type, text, key, start, end }): Marked => {
    return { type, text, key: language.fold?.(key) ?? key, start, end, classes: [], continues: false };
  });
  for (let start = 0; start < marked.length; ) {
    let end = start + 1;
    let classes: WordClass[] = [];
    let node: Trie | undefined = trieOf(language);
    for (let at = start; node && at < marked.length; at++) {
      node = node.next.get(marked[at]?.key ?? "");
      if (node?.classes.length) [end, classes] = [at + 1, node.classes];
    }
    for (const [index, token] of marked.slice(start, end).entries()) {
      token.classes = classes;
      token.continues = index > 0;
    }
    start = end;
  }
  return marked;
}

const genericsOf = byIdentity(
  ({ lexicon }: Language) => new Set(lexicon.generic.split(",").map((entry) => entry.trim())),
);

export const isGeneric = (name: string, language: Language): boolean => genericsOf(language).has(name.toLowerCase());
