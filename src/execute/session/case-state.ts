// What a running case keeps from one Op to the next.

export interface HttpResponse {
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

export interface Email {
  subject: string;
  text: string;
  links: { text: string; url: string }[];
}

/** Plain data, which outlasts a pause. Times are those of the newest message at that moment, by Mailpit's own clock. */
export interface Mail {
  beforeCase: number;
  beforeAction: number;
  /** Those that the last check for an email found. */
  found?: Email[];
}

export interface CaseState {
  response?: HttpResponse | undefined;
  stubs: Stub[];
  mail?: Mail | undefined;
  /** It shows why a step missed better than the page does. */
  picture?: Buffer | undefined;
  /** When each step began. */
  steps: { time: number; text: string }[];
  hasPaused?: boolean;
}
