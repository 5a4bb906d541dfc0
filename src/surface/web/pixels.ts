// Where the page cannot tell whether a text is painted, two pictures do: one with its ink and one without.
import type { Frame, Page } from "playwright-core";
import type { Box } from "../../core/screen.ts";
import type { Painting, Sought } from "../surface.ts";
import type { AgentLink } from "./agent-link.ts";
import type { Frames } from "./frames.ts";
import type { Examined } from "./page/protocol.ts";

/** The least change in a channel, out of 255, that an eye would notice. */
const NOTICEABLE = 12;
/** How many places are scrolled to for one check. Texts elsewhere keep the page's guess. */
const MOST_VIEWS = 6;
const PICTURE_MS = 5000;

interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

async function picture(page: Page, [x, y, width, height]: Box): Promise<Picture> {
  const clip = { x, y, width, height };
  const [{ PNG }, bytes] = await Promise.all([
    import("pngjs"),
    page.screenshot({ clip, scale: "css", caret: "initial", timeout: PICTURE_MS }),
  ]);
  return PNG.sync.read(bytes);
}

function differs(one: Picture, other: Picture, [left, top, width, height]: Box): boolean {
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(one.height, top + height); y++) {
    const end = (y * one.width + Math.min(one.width, Math.floor(left + width))) * 4;
    for (let at = (y * one.width + Math.max(0, Math.ceil(left))) * 4; at < end; at++)
      if (Math.abs((one.data[at] ?? 0) - (other.data[at] ?? 0)) >= NOTICEABLE) return true;
  }
  return false;
}

/** The middle of a line, in pieces of a few letters, so that one whose end, tops or tails alone peep out is not taken for seen. */
function piecesOf([left, top, width, height]: Box): Box[] {
  const count = Math.max(1, Math.floor(width / (height * 1.5)));
  const each = width / count;
  return Array.from({ length: count }, (_, index) => [left + each * index, top + height / 4, each, height / 2]);
}

function around(boxes: Box[]): Box {
  const [left, top] = [0, 1].map((axis) => Math.max(0, Math.floor(Math.min(...boxes.map((box) => box[axis] ?? 0)))));
  const right = Math.ceil(Math.max(...boxes.map(([x, , width]) => x + width)));
  const bottom = Math.ceil(Math.max(...boxes.map(([, y, , height]) => y + height)));
  return [left ?? 0, top ?? 0, right - (left ?? 0), bottom - (top ?? 0)];
}

/** Says for each text that can be brought into view whether it is painted. */
async function compare(page: Page, link: AgentLink, frame: Frame, texts: Sought[]): Promise<Map<string, boolean>> {
  const isPainted = new Map<string, boolean>();
  try {
    for (let views = 0; views < MOST_VIEWS && isPainted.size < texts.length; views++) {
      const left = texts.filter(({ id }) => !isPainted.has(id));
      const placed = Object.entries((await link.call(frame, "showTexts", left)) ?? {});
      if (placed.length === 0) break;
      const area = around(placed.flatMap(([, lines]) => lines));
      const inked = await picture(page, area);
      await link.call(frame, "blankTexts", true);
      const blank = await picture(page, area);
      await link.call(frame, "blankTexts", false);
      for (const [id, lines] of placed) {
        const pieces = lines
          .flatMap(piecesOf)
          .map(([x, y, width, height]): Box => [x - area[0], y - area[1], width, height])
          .filter(([x, y, width, height]) => x + width > 1 && y + height > 1 && x < inked.width && y < inked.height);
        isPainted.set(id, pieces.filter((piece) => differs(inked, blank, piece)).length >= pieces.length * 0.6);
      }
    }
  } catch {
    // There is no picture of a frame that is outside the window, or of a page that is being left.
  }
  await link.call(frame, "restoreTexts");
  return isPainted;
}

async function examineIn(page: Page, link: AgentLink, frame: Frame, texts: Sought[]): Promise<Painting[]> {
  const examined = (await link.call(frame, "examineTexts", texts)) ?? [];
  const inDoubt = new Set(examined.filter(({ isInDoubt }) => isInDoubt).map(({ id }) => id));
  const doubtful = texts.filter(({ id }) => inDoubt.has(id));
  const isPainted = doubtful.length > 0 ? await compare(page, link, frame, doubtful) : undefined;
  const decide = ({ id, unseen, shown }: Examined): Painting => {
    const verdict = isPainted?.get(id);
    return verdict === undefined ? { id, unseen, shown } : { id, unseen: verdict ? undefined : (unseen ?? "covered") };
  };
  return examined.map(decide).filter(({ unseen, shown }) => unseen || shown !== undefined);
}

export async function examine(page: Page, link: AgentLink, frames: Frames, texts: Sought[]): Promise<Painting[]> {
  const paintings: Painting[] = [];
  for (const frame of frames.all) {
    const own = texts.filter(({ id }) => frames.of(id) === frame);
    if (own.length > 0) paintings.push(...(await examineIn(page, link, frame, own)));
  }
  return paintings;
}
