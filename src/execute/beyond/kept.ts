// What a case keeps from one Op beyond the screen to the next.

export interface Answer {
  status: number;
  headers: Record<string, string>;
  /** Absent where it is not UTF-8. */
  text: string | undefined;
}

export interface Stub {
  url: string;
  uses: number;
  remove(): Promise<void>;
}

export interface Kept {
  response?: Answer | undefined;
  stubs: Stub[];
}
