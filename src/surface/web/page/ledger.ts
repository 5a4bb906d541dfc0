// All the work that the page has under way, and who has to wait for it.
import type { Message } from "../../../core/message.ts";
import { now, sleep } from "./natives.ts";

/** Every step waits for timers up to this long, and for repeating work this long. */
export const SHORT_MS = 1000;
export const BRIEF_MS = 50;

type Lane =
  /** Every step waits for it. */
  | "prompt"
  /** A long timer. A negative check waits for it to fire. */
  | "late"
  /** A poll or a channel, which may never end. A negative check gives it the step's time, once. */
  | "open"
  /** Nothing waits for it, but it may yet change the page. */
  | "background";

export interface Work {
  what: Message;
  /** The code that started it. The same site again and again is polling. */
  site: string;
  /** It is only put off for a moment: to the next frame, or by a timer that is over before a person's next key. */
  brief?: boolean;
  /** How long it is known to take. */
  delay: number;
  startedAt: number;
  lane: Lane;
  /** The last action's input led to it, and not the page's loading or an earlier action. */
  byInput: boolean;
}

const ledger = new Set<Work>();
const completions = new Map<string, number>();
/** The work whose continuation is running. */
let cause: Work | undefined;
let actionStart = now();
let openSince: number | undefined;
let hasInput = false;
let startedBriefWork = false;

/**
 * What has been waited for is not waited for again. A long timer may not have been, and stays until it fires.
 * An action's later inputs leave its polls and channels open.
 */
export function forgetWork(isNewAction: boolean): void {
  for (const work of ledger) {
    if (work.lane === "prompt" || (isNewAction && work.lane === "open")) work.lane = "background";
    if (isNewAction) work.byInput = false;
  }
  if (isNewAction) openSince = undefined;
}

/** Work that repeats because the input does is not polling. */
export function noteInput(): void {
  completions.clear();
  actionStart = now();
}

export function beginWork(): void {
  noteInput();
  hasInput = true;
  startedBriefWork = false;
}

export const sinceAction = () => now() - actionStart;
/** Whether the code that is running was called by a poll, a channel or work of the past. */
export const isUnprompted = () => cause?.lane === "background" || cause?.lane === "open";
export const isByInput = () => cause?.byInput ?? hasInput;

interface Start extends Pick<Work, "what" | "site" | "brief"> {
  delay?: number;
  /** How often its site may complete before it counts as polling. With none, it has no known end from the start. */
  repeats?: number;
  /** Whether a negative check waits for it if it has no known end. By default, only where input started it. */
  mayBeJob?: boolean;
}

function laneOf({ site, delay = 0, repeats = 2, mayBeJob = isByInput() }: Start): Lane {
  if (cause?.lane === "background") return "background";
  const polls = repeats === 0 || ((completions.get(site) ?? 0) >= repeats && sinceAction() + delay > SHORT_MS);
  if (polls) return mayBeJob ? "open" : "background";
  return cause?.lane === "open" ? "open" : delay > SHORT_MS ? "late" : "prompt";
}

export function startWork(start: Start): Work {
  const { what, site, brief, delay = 0 } = start;
  const work = { what, site, brief, delay, startedAt: now(), lane: laneOf(start), byInput: isByInput() };
  ledger.add(work);
  if (work.lane === "open") openSince ??= work.startedAt;
  if (brief && work.lane === "prompt") startedBriefWork = true;
  return work;
}

/** Work that every step would wait for has turned out to have no known end. */
export function leaveOpen(work: Work): void {
  if (work.lane !== "prompt" || !ledger.has(work)) return;
  work.lane = "open";
  openSince ??= work.startedAt;
}

export const cancelWork = (work: Work | undefined) => work !== undefined && ledger.delete(work);

/** Call just before the page's continuation runs: what that starts has the same cause as the work itself. */
export function finishWork(work: Work): void {
  if (ledger.delete(work) && work.lane !== "background")
    completions.set(work.site, (completions.get(work.site) ?? 0) + 1);
  void continueFrom(work);
}

let continuations = 0;

/** Promise continuations follow within a few microtasks, and no other task can get in before they are done. */
export async function continueFrom(work: Work): Promise<void> {
  cause = work;
  continuations++;
  for (let tick = 0; tick < 24; tick++) await undefined;
  if (--continuations === 0) cause = undefined;
}

/** Holds the work until the promise settles. */
export const during = <Result>(promise: Promise<Result>, work: Work) => promise.finally(() => finishWork(work));

const inLane = (wanted: Lane) => [...ledger].filter(({ lane }) => lane === wanted);

export const promptWork = (skims = false) => inLane("prompt").find(({ delay }) => !skims || delay < BRIEF_MS)?.what;

/** Lets brief work run, and says whether the action has started any. */
export async function catchUp(): Promise<boolean> {
  const [deadline, brief] = [now() + 2 * BRIEF_MS, inLane("prompt").filter((work) => work.brief)];
  while (brief.some((work) => ledger.has(work)) && now() < deadline) await sleep(1);
  return startedBriefWork;
}

/** Longer than any toast is shown for. */
const TOAST_MS = 15_000;

/** The timers that might take away a toast that came up at that moment, the longest first. */
export const dismissalTimers = (moment: number) =>
  [...ledger]
    .filter(({ delay, startedAt }) => delay >= SHORT_MS && delay <= TOAST_MS && Math.abs(startedAt - moment) < 500)
    .filter(({ lane, site }) => lane !== "background" && !site.startsWith("every"))
    .sort((one, other) => other.delay - one.delay);

/** What a negative check has yet to wait for. A timer that starts with a toast may be its own, or may bring an error. */
export function awaitedWork(stepMs: number): Message | undefined {
  const hasTime = openSince !== undefined && now() - openSince < stepMs;
  const candidates = [...inLane("late"), ...(hasTime ? inLane("open") : [])];
  return candidates.find((work) => work.delay <= stepMs)?.what;
}

/** Whether anything at all, in any lane, may run within that time. */
export const hasWorkWithin = (ms: number) => [...ledger].some(({ startedAt, delay }) => startedAt + delay < now() + ms);

/** Whether a timer is set to fire within that time. */
export const hasTimerWithin = (ms: number) =>
  [...ledger].some(({ startedAt, delay }) => delay >= BRIEF_MS && startedAt + delay < now() + ms);

export const callSite = () => new Error().stack ?? "";
