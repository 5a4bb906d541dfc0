// Whether the window looks as it did before.

import { mkdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import jpeg from "jpeg-js";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import writeFileAtomic from "write-file-atomic";
import type { CheckOf } from "../../core/op/check.ts";
import type { Box } from "../../core/screen.ts";
import { causeOf, message } from "../../locales/messages.ts";
import { decided, type Finding, unknown } from "../../screen/checks/finding.ts";
import { stepTimeoutMs } from "../session/session.ts";
import { baselineOf, findOnDisk } from "../session/uploads.ts";
import type { OpContext } from "./op-context.ts";
import { doubtOfPage } from "./settled-page.ts";

const FILE_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,79}$/u;
/** How far two colours may differ, from 0 to 1. The library's own 0.1 takes a pale tint for white. */
const THRESHOLD = 0.03;
const JPEG_QUALITY = 80;

/** What is ignored is left transparent, so a baseline remembers where it was. */
function erase({ data, width, height }: PNG, [left, top, wide, high]: Box): void {
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  const [from, to] = [within(Math.floor(left) - 1, width), within(Math.ceil(left + wide) + 1, width)];
  for (let row = within(Math.floor(top) - 1, height); row < within(Math.ceil(top + high) + 1, height); row++)
    data.fill(0, (row * width + from) * 4, (row * width + to) * 4);
}

/** Absent if no two pictures in a row are alike within the step's time. */
async function steadyPicture(boxes: Box[], { web, session }: OpContext): Promise<PNG | undefined> {
  const deadline = Date.now() + stepTimeoutMs(session);
  let last: PNG | undefined;
  for (let taken = 0; taken < 3 || Date.now() < deadline; taken++) {
    session.signal.throwIfAborted();
    const bytes = await web.screenshot({ secrets: session.secrets.toPaint(), isExact: true });
    const picture = bytes && PNG.sync.read(bytes);
    for (const box of boxes) if (picture) erase(picture, box);
    if (picture && last?.data.equals(picture.data)) return picture;
    last = picture;
  }
  return undefined;
}

function sideBySide(pictures: PNG[], { width, height }: PNG): Buffer {
  const whole = new PNG({ width: width * pictures.length, height });
  for (const [at, picture] of pictures.entries()) PNG.bitblt(picture, whole, 0, 0, width, height, at * width, 0);
  return jpeg.encode(whole, JPEG_QUALITY).data;
}

function compare(before: PNG, now: PNG, hasMasks: boolean, { session }: OpContext): Finding {
  const { width, height } = now;
  if (before.width !== width || before.height !== height)
    return unknown(message("looks.otherSize", `${width}×${height}`, `${before.width}×${before.height}`));
  // What is ignored may have had another size.
  for (let at = 0; hasMasks && at < now.data.length; at += 4)
    if (before.data[at + 3] === 0 || now.data[at + 3] === 0)
      for (const { data } of [before, now]) data.fill(0, at, at + 4);
  const difference = new PNG({ width, height });
  const pixels = pixelmatch(before.data, now.data, difference.data, width, height, { threshold: THRESHOLD });
  if (pixels === 0) return decided(true, message("looks.same"));
  session.caseState.picture = sideBySide([before, now, difference], now);
  return decided(false, message("looks.differs", pixels));
}

export async function examineLooks({ name, masks = [] }: CheckOf<"looks">, context: OpContext): Promise<Finding> {
  const { session, test } = context;
  const { cwd, updateSnapshots } = session.project.settings;
  if (!FILE_NAME.test(name)) return unknown(message("looks.badName", name));
  if (updateSnapshots && session.findUpload) return unknown(message("looks.notInCloud"));
  const doubt = await doubtOfPage(context);
  if (doubt) return unknown(doubt);
  const boxes: Box[] = [];
  for (const target of masks) {
    const shown = await session.driver.perform({ check: "shown", target });
    if (shown.status !== "passed") return unknown(causeOf(shown));
    if (shown.box) boxes.push(shown.box);
  }
  const now = await steadyPicture(boxes, context);
  if (!now) return unknown(message("looks.moving"));
  const baseline = baselineOf(name, test);
  const path = join(baseline[1] ?? "", baseline[0]);
  if (updateSnapshots) {
    await mkdir(dirname(resolve(cwd, path)), { recursive: true });
    await writeFileAtomic(resolve(cwd, path), PNG.sync.write(now));
    return decided(true, message("looks.saved", path));
  }
  const found = session.findUpload ? await session.findUpload(baseline) : findOnDisk(baseline, cwd);
  if (!found) return unknown(message("looks.noBaseline", path));
  const before = await readFile(found)
    .then((bytes) => PNG.sync.read(bytes))
    .catch(() => undefined);
  return before ? compare(before, now, masks.length > 0, context) : unknown(message("looks.badBaseline", path));
}
