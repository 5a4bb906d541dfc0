import jpeg from "jpeg-js";
import type { Box, ScreenNode } from "../../core/screen.ts";
import type { Picture } from "./device.ts";
import { everyNode, SOMEWHERE } from "./nodes.ts";

const BLACK = Buffer.from([0, 0, 0, 255]);
const RED = Buffer.from([230, 30, 60, 255]);
const LINE = 3;

/** A JPEG of what `root` covers, with every password field, and every widget that shows a secret, painted over. */
export function paint(
  { width, height, data }: Picture,
  root: ScreenNode,
  secrets: string[],
  outline?: Box,
): Buffer | undefined {
  const [rootX, rootY, rootWidth] = root.box ?? [0, 0, width];
  const scale = width / rootWidth;
  const fill = ([x, y, across, down]: Box, colour: Buffer) => {
    const within = (at: number, most: number) => Math.min(Math.max(Math.round(at * scale), 0), most);
    const [left, right] = [within(x - rootX, width), within(x - rootX + across, width)];
    for (let row = within(y - rootY, height); row < within(y - rootY + down, height); row++)
      data.fill(colour, (row * width + left) * 4, (row * width + right) * 4);
  };

  for (const { box, text, value, name, hints } of everyNode(root)) {
    const shown = [text, value, name].join("\n").toLowerCase();
    const isSecret = hints?.type === "password" || secrets.some((secret) => shown.includes(secret.toLowerCase()));
    if (box === SOMEWHERE && isSecret) return undefined;
    if (box && isSecret) fill(box, BLACK);
  }
  if (outline) {
    const [x, y, across, down] = outline;
    for (const top of [y, y + down - LINE]) fill([x, top, across, LINE], RED);
    for (const left of [x, x + across - LINE]) fill([left, y, LINE, down], RED);
  }
  return jpeg.encode({ width, height, data }, 70).data;
}
