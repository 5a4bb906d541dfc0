import type { Role } from "./parts.ts";

/**
 * Patterns are words, `(a|b)` choices, `[optional]` parts, and `<rule>` or `<role:rule>` references. All the patterns
 * of a rule run as one automaton, built as it is walked: a shared beginning is read once, and start-up costs little.
 */
interface Node<Outcome> {
  words?: string[];
  reference?: string;
  outcome?: Outcome;
  next: Node<Outcome>[];
}

export interface Call<Outcome> {
  rule: string;
  role?: Role;
  next: State<Outcome>;
  /** The keys that a match of the rule can begin with, once they are known. */
  firstKeys?: ReadonlySet<string> | "any";
}

const PIECE = /<[^>]+>|[[\]()|]|\p{Script=Han}|[^\s<[\]()|\p{Script=Han}]+/gu;

/** Splits a pattern, or a plain phrase, into the keys of its tokens. */
export const piecesOf = (pattern: string): string[] => pattern.match(PIECE) ?? [];

function compile<Outcome>(pattern: string, outcome: Outcome, forms: (word: string) => string[]): Node<Outcome> {
  const pieces = piecesOf(pattern);
  // Read from the right, so that each node is made knowing what follows it.
  const choices = (after: Node<Outcome>): Node<Outcome> => {
    const starts: Node<Outcome>[] = [];
    let head = after;
    for (let piece = pieces.pop(); piece && piece !== "(" && piece !== "["; piece = pieces.pop()) {
      const next = [head];
      if (piece === "|") {
        starts.push(head);
        head = after;
      } else if (piece === ")") head = choices(head);
      else if (piece === "]") head = { next: [choices(head), head] };
      else if (piece.startsWith("<")) head = { reference: piece.slice(1, -1), next };
      else head = { words: forms(piece), next };
    }
    return { next: [head, ...starts] };
  };
  return choices({ outcome, next: [] });
}

function append<Value>(groups: Map<string, Value[]>, key: string, values: Value[]): void {
  const group = groups.get(key);
  if (group) group.push(...values);
  else groups.set(key, [...values]);
}

interface Exits<Outcome> {
  words: Map<string, State<Outcome>>;
  calls: Call<Outcome>[];
  outcomes: Outcome[];
}

export class State<Outcome> {
  readonly #nodes: Node<Outcome>[];
  #exits?: Exits<Outcome>;

  constructor(nodes: Node<Outcome>[]) {
    this.#nodes = nodes;
  }

  get exits(): Exits<Outcome> {
    this.#exits ??= this.#findExits();
    return this.#exits;
  }

  #findExits(): Exits<Outcome> {
    const words = new Map<string, Node<Outcome>[]>();
    const references = new Map<string, Node<Outcome>[]>();
    const outcomes: Outcome[] = [];
    const reached = new Set(this.#nodes);
    for (const node of reached) {
      if (node.words) for (const word of node.words) append(words, word, node.next);
      else if (node.reference) append(references, node.reference, node.next);
      else if (node.outcome) outcomes.push(node.outcome);
      else for (const next of node.next) reached.add(next);
    }
    const calls = [...references].map(([reference, nodes]) => {
      const [rule = "", role] = reference.split(":").reverse();
      return { rule, role: role as Role | undefined, next: new State(nodes), firstKeys: undefined };
    });
    return { words: new Map([...words].map(([word, nodes]) => [word, new State(nodes)])), calls, outcomes };
  }
}

export function automaton<Outcome>(patterns: [string, Outcome][], forms: (word: string) => string[]): State<Outcome> {
  return new State(patterns.map(([pattern, outcome]) => compile(pattern, outcome, forms)));
}
