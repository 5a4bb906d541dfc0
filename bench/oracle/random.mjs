// Seeded choices. The same name always gives the same run of them.
import { createHash } from "node:crypto";

export function randomOf(name) {
  let drawn = 0;
  const next = () => createHash("md5").update(`${name}/${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least, most) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    chance: (share) => next() < share,
    /** Undefined if there is nothing to pick from. */
    pick: (items) => items[between(0, items.length - 1)],
    shuffle: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([one], [other]) => one - other)
        .map(([, item]) => item),
  };
}
