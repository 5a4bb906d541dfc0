export const MOMENT_KINDS = ["step", "request", "console", "message"] as const;

/** Something that happened in a case. */
export interface Moment {
  /** From the start of the case, or of its last resumption. */
  atMs: number;
  kind: (typeof MOMENT_KINDS)[number];
  text: string;
  /** A console error, or a request that failed. */
  isProblem?: boolean;
}
