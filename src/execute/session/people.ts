// Several people in one job, each in a browser context of their own.

import { restoreTabs, saveBrowserState } from "../../surface/web/browser-state.ts";
import { WebSurface } from "../../surface/web/web-surface.ts";
import type { Checkpoint } from "../pause/checkpoint.ts";
import { driverFor, openBrowser } from "./open-session.ts";
import type { Session } from "./session.ts";
import { stepTimeoutMs } from "./session.ts";

/** The first person takes the context that the job began with. */
export async function bringToFront(name: string, session: Session): Promise<void> {
  session.people ??= { front: name, waiting: new Map(), saved: new Map() };
  const { people, job, project, clock, signal } = session;
  if (people.front === name) return;
  const state = people.saved.get(name);
  const open = async () => {
    const surface = await openBrowser(job, session, clock, { state, isFirst: false });
    return { surface, driver: driverFor(surface, job, project, signal, () => session), takeTypedPasswords: undefined };
  };
  const next = people.waiting.get(name) ?? (await open());
  const { surface, driver, takeTypedPasswords } = session;
  // What one person does may change another's page, so no Screen is kept from before.
  driver.isAlone = false;
  people.waiting.set(people.front, { surface, driver, takeTypedPasswords }).delete(name);
  people.saved.delete(name);
  people.front = name;
  Object.assign(session, next);
  if (state && next.surface instanceof WebSurface) await restoreTabs(next.surface, state, stepTimeoutMs(session));
}

/** For a pause, which saves the page of the person in front by itself. */
export async function savePeople(session: Session): Promise<Checkpoint["cast"]> {
  const { people } = session;
  if (!people) return undefined;
  const saved = [...people.saved];
  for (const [name, { surface }] of people.waiting)
    if (surface instanceof WebSurface) saved.push([name, await saveBrowserState(surface, stepTimeoutMs(session))]);
  return { front: people.front, saved };
}
