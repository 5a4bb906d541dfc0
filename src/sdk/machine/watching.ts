import { setTimeout as sleep } from "node:timers/promises";
import type { Signal } from "../../core/op/readiness.ts";
import { render } from "../../locales/messages.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import { signal } from "../signal.ts";
import { MachineStop, type Progress, type Signature, type State } from "./states.ts";

const POLL_MS = 30;

export interface ObservedState<Name extends string> {
  state: State<Name>;
  epoch: string;
  url: string;
}

export const signalsOf = ({ requireSelectors = [], absentSelectors = [], signals = [] }: Signature): Signal[] => [
  ...requireSelectors.map((selector) => signal.selector(selector)),
  ...absentSelectors.map((selector) => signal.selector(selector, "hidden")),
  ...signals,
];

/** Tries until it has an answer or the time is up. */
export async function poll<Answer>(
  deadline: number,
  ask: () => Promise<Answer | undefined>,
): Promise<Answer | undefined> {
  for (;;) {
    const answer = await ask();
    if (answer !== undefined || Date.now() >= deadline) return answer;
    await sleep(POLL_MS);
  }
}

/** Says which one state the settled page is in. A page on its way between two may fit none, or both, for a while. */
export async function classify<Name extends string>(
  surface: WebSurface,
  states: State<Name>[],
  deadline: number,
): Promise<ObservedState<Name>> {
  let doubt = new MachineStop("timeout", "The page did not answer.");
  const sighting = await poll(deadline, async () => {
    const { pending } = await surface.observe({ settleMs: Math.max(0, deadline - Date.now()) });
    const seen = await surface.ask(
      "classify",
      states.map(({ match }) => signalsOf(match)),
    );
    if (!seen) return undefined;
    const [state, ...others] = states.filter((_, index) => seen.unmet[index] === "");
    if (pending) doubt = new MachineStop("timeout", `The page did not settle: ${render(pending)} has not ended.`);
    else if (state && others.length === 0) return { state, epoch: seen.epoch, url: seen.url };
    else if (state)
      doubt = new MachineStop(
        "ambiguous-state",
        `The page fits ${[state, ...others].map(({ name }) => `"${name}"`).join(" and ")}.`,
      );
    else
      doubt = new MachineStop(
        "unknown-state",
        `The page fits no state: ${states.map(({ name }, index) => `"${name}" needs ${seen.unmet[index]}`).join("; ")}.`,
      );
    return undefined;
  });
  if (!sighting) throw doubt;
  return sighting;
}

/** Hears what happens from just before an action, apart from whatever the action itself reports. */
export async function subscribe(surface: WebSurface, { epoch, url }: ObservedState<string>) {
  const { page } = surface;
  if ((await surface.ask("subscribe")) !== epoch)
    throw new MachineStop("mixed-epochs", "The page left the document that was classified, before its action.");
  let requests = 0;
  const onRequest = () => requests++;
  page.on("request", onRequest);
  return {
    end: () => page.off("request", onRequest),
    async progress(): Promise<Progress[]> {
      if (surface.page !== page)
        throw new MachineStop("event-gap", "Another tab came to the front, and nothing was listening to it.");
      const journal = await surface.ask("readJournal");
      if (journal?.gap)
        throw new MachineStop(
          "event-gap",
          `The document changed ${journal.changes} times, which is more than is kept.`,
        );
      const navigated = journal !== undefined && journal.epoch !== epoch;
      const heard: Record<Progress, boolean> = {
        "dom-changed": navigated || (journal?.changes ?? 0) > 0,
        "url-changed": page.url() !== url,
        navigated,
        request: requests > 0,
      };
      return (Object.keys(heard) as Progress[]).filter((each) => heard[each]);
    },
  };
}
