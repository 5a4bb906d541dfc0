/** Something that is true of a document, or is not. Selectors also reach into shadow roots. */
export type Signal =
  /** With no `equals`, it is enough that the attribute is there. */
  | { kind: "attribute"; selector: string; name: string; equals?: string }
  | { kind: "selector"; selector: string; state: "visible" | "hidden" | "attached" | "detached" }
  | { kind: "text"; selector: string; contains: string }
  | { kind: "url"; contains: string };

/** What must hold, in the target's own document, before an action is sent and again as the pointer comes down. */
export interface ReadinessContract {
  allOf?: Signal[];
  anyOf?: Signal[];
  /** For how many frames on end the signals hold and the target stands still. */
  stableFrames?: number;
  /** For how long the document has not changed. */
  quietMs?: number;
}
