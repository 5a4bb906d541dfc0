// A View keeps what has been worked out about it, so a changed one is made from the Screen that it came from.
import type { Screen } from "../core/screen.ts";
import { type View, viewOf } from "../screen/things.ts";

const sources = new WeakMap<View, Screen>();

export function viewFrom(screen: Screen): View {
  const view = viewOf(screen);
  sources.set(view, screen);
  return view;
}

export const screenOf = (view: View): Screen => sources.get(view) ?? view;
