import type { PageState } from "../../screen/page-state.ts";
import { closest, isControl, isField, seenInside, type Thing, textsIn } from "../../screen/things.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";

export interface Point {
  x: number;
  y: number;
}

/** A field's frame and its arrow are drawn by what is round it, which is no higher than this. */
const FRAME_HEIGHT = 48;

const covers = ({ box }: Thing, { x, y }: Point) =>
  box !== undefined && x >= box[0] && y >= box[1] && x <= box[0] + box[2] && y <= box[1] + box[3];

function fieldFramedBy(thing: Thing): Thing | undefined {
  const isFrame = (thing.framed || thing.clickable) && (thing.box?.[3] ?? Infinity) <= FRAME_HEIGHT;
  const [field, other] = isFrame && thing.role === "group" ? seenInside(thing, isControl) : [];
  return field && !other && isField(field) && textsIn(thing).length === textsIn(field).length ? field : undefined;
}

/** The room beside a cell's words is as good as they are, unless they can be pressed. */
function onlyWordsOfCell(thing: Thing): Thing | undefined {
  const cell = closest(thing, ({ role }) => role === "cell");
  const [words, other] = cell && seenInside(cell, isControl).length === 0 ? textsIn(cell) : [];
  return other ? undefined : words;
}

/** What a person means by a point of the page: the control there, or else the words, or else the nearest box. */
export async function thingAt(point: Point, { view }: PageState, surface: WebSurface): Promise<Thing | undefined> {
  const ids = await surface.elementsAt(point.x, point.y);
  const around = ids.flatMap((id) => view.byId.get(id) ?? []).filter(({ unseen, role }) => !unseen || role === "file");
  const [inner] = around;
  const control = around.find((thing) => isControl(thing) && thing.role !== "radiogroup");
  const words = inner && (textsIn(inner).findLast((text) => covers(text, point)) ?? onlyWordsOfCell(inner));
  return (
    control ??
    around.slice(0, 3).map(fieldFramedBy).find(Boolean) ??
    words ??
    around.find(({ clickable }) => clickable) ??
    inner
  );
}
