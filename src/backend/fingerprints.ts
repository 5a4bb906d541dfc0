// A result is masked, so it cannot show whether its row still has the same password. Its fingerprint can.

import { createHmac, randomBytes } from "node:crypto";
import type { Case } from "../core/test/case.ts";
import type { Job } from "../core/test/job.ts";
import { casesOf } from "../core/test/job.ts";
import { contentOfCase } from "../suite/workbook/find-again.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import { keyOfWorkbooks } from "./keys.ts";

const digest = (key: Buffer | string, text: string) => createHmac("sha256", key).update(text).digest("hex");
const nameOf = (key: string) => digest(key, "").slice(0, 8);

export const fingerprintOf = (test: Case, { variables }: Workbook, key: string): string =>
  nameOf(key) + digest(key, contentOfCase(test, variables)).slice(0, 24);

export const isMadeWith = (key: string, fingerprint: string | undefined): boolean =>
  fingerprint?.startsWith(nameOf(key)) ?? false;

/**
 * Reports are shared, and without the key no guess at a password can be tried against one. It is derived, as a cloud run
 * takes it along, and must not open the copies of workbooks.
 */
export function fingerprintKey({ mayMake = false } = {}): string | undefined {
  const key = keyOfWorkbooks({ mayMake });
  return key && digest(key, "fingerprints");
}

/** Gives each planned case of a workbook its fingerprint, and returns the key. */
export function addFingerprints(jobs: Job[], workbooks: Workbook[] = []): string | undefined {
  if (workbooks.length === 0) return undefined;
  // A user with no folder for keys has copies that are not encrypted, and rows are compared with those.
  const key = fingerprintKey({ mayMake: true }) ?? randomBytes(32).toString("hex");
  for (const test of casesOf(jobs)) {
    const workbook = workbooks.find(({ name }) => name === test.source.file);
    if (workbook) test.fingerprint = fingerprintOf(test, workbook, key);
  }
  return key;
}
