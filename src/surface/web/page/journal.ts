// Counts the document's changes, for contracts that want quiet and for state machines that want progress.
import { liveRoots } from "./dom.ts";
import { now } from "./natives.ts";

/** A subscriber is told of every change or of a gap, and past this many they are no longer kept. */
const MOST_CHANGES = 10_000;

let changedAt: number | undefined;
let changes = 0;

const observer = new MutationObserver((records) => {
  changedAt = now();
  changes += records.length;
});

/** Watching costs the page time, so it starts when it is first asked for. What came before counts as a change. */
export function lastChangeAt(): number {
  for (const root of liveRoots())
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  changedAt ??= now();
  return changedAt;
}

export function subscribe(): void {
  lastChangeAt();
  observer.takeRecords();
  changes = 0;
}

export const readJournal = () => ({ changes, gap: changes > MOST_CHANGES });
