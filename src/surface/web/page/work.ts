import { now, sleep } from "./natives.ts";

/** Timers up to this long belong to the action that set them, and repeating work is waited for this long. */
export const SHORT_MS = 1000;
export const BRIEF_MS = 50;

export interface Work {
  what: string;
  /** The code that started it. The same site again and again is polling. */
  site: string;
  /** It is only put off for a moment: to the next frame, or by a timer that is over before a person's next key. */
  brief?: boolean;
}

const pending = new Set<Work>();
const completions = new Map<string, number>();
let actionStart = now();
let backgroundDepth = 0;
let startedBriefWork = false;

/** From now on, whatever is still under way belongs to the past. */
export const forgetWork = () => pending.clear();

/** Work that repeats because the input does is not polling. */
export function noteInput(): void {
  completions.clear();
  actionStart = now();
}

export function beginWork(): void {
  noteInput();
  startedBriefWork = false;
}

export const sinceAction = () => now() - actionStart;
export const inBackground = () => backgroundDepth > 0;
export const pendingWork = () => pending.values().next().value?.what;

interface Start {
  /** How long it is known to take. */
  delay?: number;
  /** How often its site may complete before it counts as polling. */
  repeats?: number;
}

/** Registers work that holds up settling, unless it is polling or was started by something that is. */
export function startWork(work: Work, { delay = 0, repeats = 2 }: Start = {}): Work {
  const polling = (completions.get(work.site) ?? 0) >= repeats && sinceAction() + delay > SHORT_MS;
  if (inBackground() || polling || delay > SHORT_MS) return work;
  pending.add(work);
  if (work.brief) startedBriefWork = true;
  return work;
}

/** Lets brief work run, and says whether the action has started any. */
export async function catchUp(): Promise<boolean> {
  const [deadline, brief] = [now() + 2 * BRIEF_MS, [...pending].filter((work) => work.brief)];
  while (brief.some((work) => pending.has(work)) && now() < deadline) await sleep(1);
  return startedBriefWork;
}

export const cancelWork = (work: Work | undefined) => work !== undefined && pending.delete(work);

/** Call just before the page's continuation runs: what that starts has the same cause as the work itself. */
export function finishWork(work: Work): void {
  if (pending.delete(work)) completions.set(work.site, (completions.get(work.site) ?? 0) + 1);
  else void continueInBackground();
}

/** Promise continuations follow within a few microtasks, and no other task can get in before they are done. */
export async function continueInBackground(): Promise<void> {
  backgroundDepth++;
  for (let tick = 0; tick < 24; tick++) await undefined;
  backgroundDepth--;
}

export const callSite = () => new Error().stack ?? "";
