import { rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { statIfThere } from "../../suite/files.ts";
import { groupBy } from "../../util/lists.ts";
import { WORKBOOK_FOLDER } from "../state-folder.ts";
import { entriesIn, foldersIn, removeIfEmpty } from "./folders.ts";

const DIGEST = /^[\da-f]{12}$/;
/** An older Sayso kept all workbooks' copies together, where two of one name cannot be told apart, and for this long. */
const UNSORTED_KEPT_MS = 30 * 86_400_000;

interface Copy {
  path: string;
  /** A workbook that is put back as it was is copied to the same place again. */
  firstMade: number;
  lastMade: number;
}

async function copiesIn(root: string): Promise<Copy[]> {
  const copies: Copy[] = [];
  for (const folder of await foldersIn(root, DIGEST)) {
    const born = (await statIfThere(folder))?.birthtimeMs || Number.POSITIVE_INFINITY;
    for (const { name } of await entriesIn(folder)) {
      const path = join(folder, name);
      const found = /\.xlsx(?:\.sealed)?$/i.test(name) ? await statIfThere(path) : undefined;
      if (found?.isFile()) copies.push({ path, firstMade: Math.min(born, found.mtimeMs), lastMade: found.mtimeMs });
    }
  }
  return copies;
}

function surplusOf(copies: Copy[], keep: number): Copy[] {
  const [, ...later] = copies.toSorted((one, other) => one.firstMade - other.firstMade);
  return later.sort((one, other) => other.lastMade - one.lastMade).slice(keep);
}

/** The copies of each workbook but its oldest and its `keep` newest. Those of an older Sayso go only on demand. */
export async function oldCopies(root: string, keep: number, onDemand = false): Promise<string[]> {
  if (keep === 0) return [];
  const sorted = await Promise.all((await foldersIn(root, WORKBOOK_FOLDER)).map(copiesIn));
  const unsorted = [...groupBy(onDemand ? await copiesIn(root) : [], ({ path }) => basename(path)).values()];
  const isDue = ({ lastMade }: Copy) => Date.now() - lastMade > UNSORTED_KEPT_MS;
  return [
    ...sorted.flatMap((copies) => surplusOf(copies, keep)),
    ...unsorted.flatMap((copies) => surplusOf(copies, keep)).filter(isDue),
  ].map(({ path }) => path);
}

export async function removeCopy(path: string): Promise<void> {
  await rm(path, { force: true });
  await removeIfEmpty(dirname(path));
}
