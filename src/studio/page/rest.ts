// When the live page is read unasked. A reading holds up the page's own thread, so it keeps out of the way of input.

/** The page is read once it has stood still for so long, or at the latest after the longer time. */
const [REST_MS, LONGEST_UNREAD_MS] = [120, 800];
/** An app takes a while to draw its answer to input, and is still until then. Fades last up to about this long. */
const ANSWER_MS = 400;

export class Rest {
  readonly #read: () => void;
  #wait: { timer: NodeJS.Timeout; since: number } | undefined;
  #answeredAt = 0;

  constructor(read: () => void) {
    this.#read = read;
  }

  /** A reading is yet to come. */
  get isAwaited(): boolean {
    return this.#wait !== undefined;
  }

  /** The page has drawn something, or otherwise changed. */
  stir(): void {
    const since = this.#wait?.since ?? Date.now();
    if (Date.now() - since <= LONGEST_UNREAD_MS) this.#readLater(since);
  }

  /** The tester is giving input. */
  holdOff(): void {
    this.#answeredAt = Date.now() + ANSWER_MS;
    this.#readLater(Date.now());
  }

  #readLater(since: number): void {
    clearTimeout(this.#wait?.timer);
    const read = () => {
      this.#wait = undefined;
      this.#read();
    };
    this.#wait = { since, timer: setTimeout(read, Math.max(REST_MS, this.#answeredAt - Date.now())).unref() };
  }
}
