// A lock file as text. Its schemas take a while to build, so this is loaded only where there is such a file.

import * as z from "zod";
import type { Op } from "../../core/op/op.ts";
import { opSchema } from "../../core/op/op-schema.ts";
import type { LockEntry } from "../../core/test/job.ts";
import { breakdown, inputError, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { parseInput } from "../../locales/parse-input.ts";
import { readJsonFile } from "../../project/json-file.ts";
import type { Lesson } from "./lessons.ts";
import { PARTS } from "./lessons.ts";

/** Version 2 adds `secrets` to an entry, and 3 what was taught. A file gets the lowest that holds it, for older releases. */
const LOCK_VERSION = 3;
const REMEDY = message("plan.restoreLock");

const ops = z.array(opSchema).min(1);
const lockSchema = z.strictObject({
  formatVersion: z.literal([1, 2, LOCK_VERSION]),
  steps: z.array(
    z.strictObject({
      id: z.string(),
      step: z.string(),
      secrets: z.record(z.string(), z.string()).optional(),
      taught: z.literal(true).optional(),
      ops,
    }),
  ),
  lessons: z.array(z.strictObject({ step: z.string(), as: z.enum(PARTS), in: z.string().optional(), ops })).default([]),
});
const newerSchema = z.object({ formatVersion: z.number().gt(LOCK_VERSION) });

/** Entries by their id. */
export type Lock = Map<string, LockEntry>;

export interface LockFile {
  lock: Lock;
  lessons: Lesson[];
}

function refuseDamaged(error: unknown): never {
  throw inputError("plan.damagedLock", whyOf(error), REMEDY);
}

export async function parseLockFile(path: string, name: string): Promise<LockFile> {
  const lock: Lock = new Map();
  const written = await readJsonFile(path, name).catch(refuseDamaged);
  if (newerSchema.safeParse(written).success) throw inputError("file.newer", name);
  try {
    const { steps, lessons } = parseInput(lockSchema, written, name);
    for (const entry of steps) {
      if (lock.has(entry.id)) throw breakdown("cli.twinEntries", name, entry.id);
      lock.set(entry.id, entry);
    }
    return { lock, lessons };
  } catch (error) {
    refuseDamaged(error);
  }
}

const inline = (value: unknown) => JSON.stringify(value, null, 1).replace(/\n */g, " ");

function renderBlock(fields: Record<string, unknown>, ops: Op[]): string {
  const lines = Object.entries(fields).map(([key, value]) => (value ? `      "${key}": ${inline(value)},\n` : ""));
  const body = ops.map((op) => `        ${inline(opSchema.parse(op))}`).join(",\n");
  return `    {\n${lines.join("")}      "ops": [\n${body}\n      ]\n    }`;
}

const renderList = (blocks: string[]) => (blocks.length > 0 ? `[\n${blocks.join(",\n")}\n  ]` : "[]");

/** Keys in the schema's order and one Op to a line, so that a diff shows just what changed. */
export function renderLockFile({ lock, lessons }: LockFile): string {
  const entries = [...lock.values()];
  const steps = entries.map(({ id, step, secrets, taught, ops }) => renderBlock({ id, step, secrets, taught }, ops));
  const general = lessons.map(({ ops, ...lesson }) =>
    renderBlock({ step: lesson.step, as: lesson.as, in: lesson.in }, ops),
  );
  const isTaught = lessons.length > 0 || entries.some(({ taught }) => taught);
  const version = isTaught ? LOCK_VERSION : entries.some(({ secrets }) => secrets) ? 2 : 1;
  const rest = general.length > 0 ? `,\n  "lessons": ${renderList(general)}` : "";
  return `{\n  "formatVersion": ${version},\n  "steps": ${renderList(steps)}${rest}\n}\n`;
}
