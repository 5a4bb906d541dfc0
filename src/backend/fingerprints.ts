// A result is masked, so it cannot show whether its row still has the same password. Its fingerprint can.
import { createHmac, randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Case } from "../core/test/case.ts";
import type { Job } from "../core/test/job.ts";
import type { Settings } from "../project/settings.ts";
import { textOf } from "../suite/workbook/find-again.ts";
import { makePrivateFolder, stateFolder } from "./state-folder.ts";

/** Reports are shared, and without the key no guess at a password can be tried against one. */
const keyFile = (settings: Settings) => stateFolder(settings, "workbooks", "key");

const digest = (key: string, text: string) => createHmac("sha256", key).update(text).digest("hex");
const nameOf = (key: string) => digest(key, "").slice(0, 8);

export const fingerprintOf = (test: Case, key: string): string => nameOf(key) + digest(key, textOf(test)).slice(0, 24);

export const isMadeWith = (key: string, fingerprint: string | undefined): boolean =>
  fingerprint?.startsWith(nameOf(key)) ?? false;

export const readKey = (settings: Settings): Promise<string | undefined> =>
  readFile(keyFile(settings), "utf8").then(
    (key) => key || undefined,
    () => undefined,
  );

async function makeKey(settings: Settings): Promise<string> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const key = randomBytes(32).toString("hex");
  await makePrivateFolder(dirname(keyFile(settings)));
  await writeFileAtomic(keyFile(settings), key, { mode: 0o600 });
  return key;
}

/** Gives each planned case of a workbook its fingerprint, and returns the key. */
export async function addFingerprints(jobs: Job[], settings: Settings): Promise<string | undefined> {
  const cases = jobs.flatMap((job) => job.cases).filter(({ source }) => "sheet" in source);
  if (cases.length === 0) return undefined;
  const key = (await readKey(settings)) ?? (await makeKey(settings));
  for (const test of cases) test.fingerprint = fingerprintOf(test, key);
  return key;
}
