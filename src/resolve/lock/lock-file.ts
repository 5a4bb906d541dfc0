import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { opSchema } from "../../core/op/op-schema.ts";
import type { LockEntry } from "../../core/test/job.ts";
import { readJsonFile } from "../../project/json-file.ts";
import { unfenced } from "../../util/fence.ts";
import { InputError } from "../../util/input-error.ts";
import { parseInput } from "../../util/parse-input.ts";
import { messageOf } from "../../util/text.ts";

/** It adds `secrets` to an entry. A file with no such entry is written as version 1, which older releases read. */
const LOCK_VERSION = 2;
const REMEDY = "Restore it from version control, or delete it and record it again with a model.";

const lockSchema = z.strictObject({
  formatVersion: z.literal([1, LOCK_VERSION]),
  steps: z.array(
    z.strictObject({
      id: z.string(),
      step: z.string(),
      secrets: z.record(z.string(), z.string()).optional(),
      ops: z.array(opSchema).min(1),
    }),
  ),
});
const newerSchema = z.object({ formatVersion: z.number().gt(LOCK_VERSION) });

/** Entries by their id. */
export type Lock = Map<string, LockEntry>;

export const lockNameOf = (testFile: string): string => `${testFile}.lock`;

function refuseDamaged(error: unknown): never {
  throw new InputError(`${messageOf(error)}\nThe lock file is damaged. ${REMEDY}`);
}

export async function readLock(testFile: string, cwd: string): Promise<Lock> {
  const name = lockNameOf(testFile);
  const lock: Lock = new Map();
  if (!existsSync(resolve(cwd, name))) return lock;
  const written = await readJsonFile(resolve(cwd, name), name).catch(refuseDamaged);
  if (newerSchema.safeParse(written).success)
    throw new InputError(`${name} is from a newer Sayso. Upgrade to read it.`);
  try {
    for (const entry of parseInput(lockSchema, written, name).steps) {
      if (lock.has(entry.id)) throw new Error(`${name}: two entries have the id ${entry.id}.`);
      lock.set(entry.id, entry);
    }
  } catch (error) {
    refuseDamaged(error);
  }
  return lock;
}

/** Keys in the schema's order and one Op to a line, so that a diff shows just what changed. */
function render(entries: LockEntry[]): string {
  const inline = (value: unknown) => JSON.stringify(value, null, 1).replace(/\n */g, " ");
  const blocks = entries.map(
    ({ id, step, secrets, ops }) =>
      `    {\n      "id": ${inline(id)},\n      "step": ${inline(step)},\n` +
      `${secrets ? `      "secrets": ${inline(secrets)},\n` : ""}      "ops": [\n` +
      `${ops.map((op) => `        ${inline(opSchema.parse(op))}`).join(",\n")}\n      ]\n    }`,
  );
  const version = entries.some(({ secrets }) => secrets) ? LOCK_VERSION : 1;
  return `{\n  "formatVersion": ${version},\n  "steps": [\n${blocks.join(",\n")}\n  ]\n}\n`;
}

/** Merges entries into the file as it is now, which another run may have changed. `arrange` gives those to keep, in order. */
export async function updateLock(
  testFile: string,
  cwd: string,
  entries: LockEntry[],
  arrange = (lock: Lock) => [...lock.values()],
  fence = unfenced,
): Promise<void> {
  const path = resolve(cwd, lockNameOf(testFile));
  const [{ lock }, { default: writeAtomically }] = await Promise.all([
    import("proper-lockfile"),
    import("write-file-atomic"),
  ]);
  const retries = { retries: 150, minTimeout: 20, maxTimeout: 200, randomize: true };
  const release = await lock(path, { realpath: false, lockfilePath: `${path}.busy`, retries });
  try {
    const before = await readLock(testFile, cwd);
    const after = new Map([...before, ...entries.map((entry) => [entry.id, entry] as const)]);
    const kept = [...new Map(arrange(after).map((entry) => [entry.id, entry])).values()];
    const text = render(kept);
    if (text === render([...before.values()])) return;
    fence(() => (kept.length > 0 ? writeAtomically.sync(path, text) : rmSync(path)));
  } finally {
    await release();
  }
}
