import type { Shard } from "../core/run/result.ts";
import type { Job } from "../core/test/job.ts";
import { casesOf } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import { sha256 } from "../util/digest.ts";
import { groupBy } from "../util/lists.ts";

function readShard(given: string): Pick<Shard, "index" | "total"> {
  const [index = 0, total = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(given)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total) throw inputError("shard.unread", given);
  return { index, total };
}

/** Jobs that wait for one another, however indirectly. */
function chainsOf(jobs: Job[]): Job[][] {
  const joinedTo = new Map<string, string>();
  const headOf = (id: string): string => {
    let head = id;
    for (let next = joinedTo.get(head); next; next = joinedTo.get(head)) head = next;
    return head;
  };
  for (const { id, after } of jobs)
    for (const other of after) if (headOf(id) !== headOf(other)) joinedTo.set(headOf(id), headOf(other));
  return [...groupBy(jobs, ({ id }) => headOf(id)).values()];
}

const sizeOf = (jobs: Job[]) => casesOf(jobs).filter(({ skip }) => !skip).length;

/** Each chain, the longest first, goes to the shard that has the fewest cases. Every machine works out the same. */
export function takeShard(all: Job[], given: string, workbooks: Workbook[] = []): { jobs: Job[]; shard: Shard } {
  const { index, total } = readShard(given);
  const sizes = Array.from({ length: total }, () => 0);
  const own = new Set<Job>();
  for (const chain of chainsOf(all).toSorted((one, other) => sizeOf(other) - sizeOf(one))) {
    const least = Math.min(...sizes);
    const at = sizes.indexOf(least);
    sizes[at] = least + sizeOf(chain);
    if (at === index - 1) for (const job of chain) own.add(job);
  }
  const outline = all.map(({ after, cases }) => [after, cases.map(({ id, skip }) => [id, skip])]);
  return {
    jobs: all.filter((job) => own.has(job)),
    shard: {
      index,
      total,
      suite: sha256(JSON.stringify(outline)),
      positions: all.flatMap((job, position) => (own.has(job) ? position : [])),
      workbooks: workbooks.map(({ bytes }) => sha256(bytes)),
    },
  };
}
