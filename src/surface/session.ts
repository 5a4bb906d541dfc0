import { setTimeout as sleep } from "node:timers/promises";
import type { Target } from "../core/op/target.ts";
import type { Outcome } from "../core/run/outcome.ts";
import type { Screen } from "../core/screen.ts";
import type { PageState } from "../screen/page-state.ts";
import type { Thing, View } from "../screen/things.ts";
import { KeptScreen } from "./kept-screen.ts";
import { type ScrolledThrough, type Scrolling, scrollThrough } from "./scroll-through.ts";
import type { Beginning, Surface } from "./surface.ts";
import { screenOf, viewFrom } from "./views.ts";

export interface DriverSettings {
  stepTimeoutMs: number;
  baseUrl?: string;
  signal: AbortSignal;
  /** Told of a value before it is typed into a password field. */
  onSecret(value: string): void;
}

/** Ends an Op early, with its outcome. */
export class Halt extends Error {
  readonly outcome: Outcome;

  constructor(outcome: Outcome) {
    super(outcome.message);
    this.outcome = outcome;
  }
}

const SCREENS_KEPT = 12;
/** The browser tells a page of a new size, place or focus only with its next frame, so rest must last a few looks. */
const LOOKS_AT_REST = 3;
const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 200;

/** What a person would keep in mind while working through one job: what they last touched and what they have seen. */
export class Session {
  readonly surface: Surface;
  readonly settings: DriverSettings;
  readonly kept = new KeptScreen();
  /** Whether any page has been opened. */
  started = false;
  /** The account that a step has made sure is logged in. */
  loggedInAs?: string;
  /** Whether a second tab has ever been seen. */
  hadOtherTabs = false;
  /** The CSS selectors in the Op at hand. */
  selectors: string[] = [];
  /** The time for the action at hand, where it has its own. */
  timeoutMs?: number;
  /** The Screen as it was just before the last action. */
  beforeAction?: View;
  /** How long the last action went on after its input, which counts against a check's time limit. */
  actionMs = 0;
  /** A removal that may be waiting for its confirmation. */
  unconfirmed?: { button: Thing; target: Target; before: View };
  /** Texts that checks have seen since the last action. */
  acknowledged: string[] = [];
  /** The test has let time pass since the last action, so a check is about what is left. */
  hasWaited = false;
  /** The Screen on which a check last found something. */
  lastChecked?: View;
  #previousId?: string;
  #latest?: View;
  #earlier: View[] = [];
  #gaveUpSettling = false;
  /** How many looks in a row, since the last input, have found nothing under way. */
  #looksAtRest = 0;

  constructor(surface: Surface, settings: DriverSettings) {
    this.surface = surface;
    this.settings = settings;
  }

  get stepMs(): number {
    return this.timeoutMs ?? this.settings.stepTimeoutMs;
  }

  deadline(ms = this.stepMs): number {
    return Date.now() + ms;
  }

  /** Looks once the page has settled. A page that has once failed to is not waited for again, unless `insist`. */
  async look(deadline: number, { insist = false } = {}): Promise<PageState> {
    this.settings.signal.throwIfAborted();
    const kept = this.kept.take();
    if (kept) return this.pageOf(kept);
    const settleMs = this.#gaveUpSettling && !insist ? 0 : Math.max(0, deadline - Date.now());
    const view = viewFrom(await this.#observe(settleMs));
    this.#looksAtRest = view.atRest ? this.#looksAtRest + 1 : 0;
    this.#gaveUpSettling = view.pending !== undefined && (this.#gaveUpSettling || settleMs > 0);
    this.#latest = view;
    this.hadOtherTabs ||= view.tabs > 1 || !!view.openedTabs;
    this.kept.note(view);
    return this.pageOf(view);
  }

  #observe(settleMs: number, skims?: boolean): Promise<Screen> {
    this.settings.signal.throwIfAborted();
    return this.surface.observe({ settleMs, stepMs: this.stepMs, skims, selectors: this.selectors });
  }

  /** Takes up to the step's time. */
  scrollThrough(
    start: Screen,
    areas: string[],
    isFound: Scrolling["isFound"],
    stays = false,
  ): Promise<ScrolledThrough> {
    this.kept.note();
    const observe = (skims?: boolean) => this.#observe(this.stepMs, skims);
    return scrollThrough(start, areas, { surface: this.surface, observe, deadline: this.deadline(), isFound, stays });
  }

  /** Scrolls the Screen's areas until the test holds, and stays there. Otherwise it scrolls back. */
  async scrollUntil({ view }: PageState, test: (page: PageState) => boolean): Promise<ScrolledThrough | undefined> {
    if (!view.areas?.length) return undefined;
    return this.scrollThrough(screenOf(view), view.areas, (screen) => test(this.pageOf(viewFrom(screen))), true);
  }

  pageOf(view: View): PageState {
    const { baseUrl } = this.settings;
    return {
      view,
      previous: this.#previousId === undefined ? undefined : view.byId.get(this.#previousId),
      before: this.beforeAction,
      acknowledged: this.acknowledged,
      basePath: baseUrl ? new URL(baseUrl).pathname.replace(/\/$/, "") : "",
      earlier: (test) => this.#earlier.some((each) => test({ view: each })),
    };
  }

  /** Notes what the step is about, for "it", "that row" and tie-breaks. */
  setSubject(thing: Thing | undefined): void {
    if (thing && thing.role !== "page") this.#previousId = thing.id;
  }

  /** Call just before input that starts an action. */
  async begin(beginning: Beginning = {}): Promise<void> {
    this.kept.note();
    await this.surface.beginAction(beginning);
    this.#gaveUpSettling = false;
    this.#looksAtRest = 0;
    if (beginning.glance) return;
    this.beforeAction = this.#latest;
    this.acknowledged = [];
    this.hasWaited = false;
    if (this.#latest && this.#earlier.at(-1) !== this.#latest)
      this.#earlier = [...this.#earlier.slice(1 - SCREENS_KEPT), this.#latest];
  }

  /**
   * Yields until the deadline, with growing pauses, and at least once. The value says whether it is the last try.
   * It ends early on an app that is at rest, unless the test itself has said to wait.
   */
  async *tries(deadline: number, isPatient = this.timeoutMs !== undefined): AsyncGenerator<boolean> {
    this.#looksAtRest = 0;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
      const last = Date.now() >= deadline || (!isPatient && this.#looksAtRest >= LOOKS_AT_REST);
      yield last;
      if (last) return;
      await this.pause(Math.min(pause, deadline - Date.now()));
    }
  }

  /** A wait that the test asks for. */
  wait(ms: number): Promise<void> {
    this.hasWaited = true;
    return this.pause(ms);
  }

  async pause(ms: number): Promise<void> {
    await sleep(Math.max(0, ms), undefined, { signal: this.settings.signal });
  }
}

/** The browser's own dialog, if one is open. */
export const nativeDialogIn = (view: View) => (view.modal?.native ? view.modal : undefined);
