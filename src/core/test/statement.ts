/** Stands for a quotation or a variable in a claim's outline. */
export const QUOTED = "§";

/** Something that a sentence states exactly, and that a model must therefore use exactly. */
export interface Literal {
  /** With variables filled in, secret ones aside. */
  text: string;
  written: string;
  /** A variable counts as `quoted`. A `code` has both letters and digits, or is an address. */
  kind: "quoted" | "code" | "number";
}

/** One clause of a sentence. */
export interface Claim {
  /** Its words, with a mark in place of each quoted literal. */
  outline: string;
  literals: Literal[];
}

/** A sentence that the grammar could not read, taken apart just enough to hold a model to it. */
export interface Statement {
  text: string;
  claims: Claim[];
  table?: string[][];
}

export const literalsOf = ({ claims }: Statement): Literal[] => [
  ...new Set(claims.flatMap(({ literals }) => literals)),
];
