import { elementAt, lineage } from "./dom.ts";
import { drawn } from "./natives.ts";
import { elementOf } from "./registry.ts";

type Direction = "top" | "bottom" | "up" | "down";

const canScrollDown = (element: Element) =>
  element.scrollHeight > element.clientHeight + 1 && /auto|scroll|hidden/.test(getComputedStyle(element).overflowY);

/** Scrolls what holds the given node or, with none, what a wheel in the middle of the window would. Says if it moved. */
export async function scrollPage(direction: Direction, insideId?: string): Promise<boolean> {
  const inside = insideId ? elementOf(insideId) : elementAt(innerWidth / 2, innerHeight / 2);
  const page = document.documentElement.scrollHeight > innerHeight ? document.scrollingElement : undefined;
  const box = inside && lineage(inside).find((element) => element !== document.body && canScrollDown(element));
  const scroller = insideId ? box : (page ?? box);
  if (!scroller) return false;
  const from = scroller.scrollTop;
  const step = scroller.clientHeight * 0.8;
  const top = { top: 0, bottom: scroller.scrollHeight, up: from - step, down: from + step }[direction];
  scroller.scrollTo({ top, behavior: "instant" });
  await drawn();
  return scroller.scrollTop !== from;
}
