// The copy of a workbook outlives the passwords in it, and goes wherever the project's folder does.

import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { errorSaying, inputError, whyOf } from "../locales/input-errors.ts";
import type { Settings } from "../project/settings.ts";
import { givesSecrets, isSecretVariable } from "../resolve/known-secrets.ts";
import type { Workbook } from "../suite/workbook/workbook.ts";
import type { Seal } from "../suite/workbook/workbook-file.ts";
import { decrypt, encrypt } from "./cipher.ts";
import { keyOfWorkbooks, keysFolder } from "./keys.ts";

/** Absent for a workbook that has no secret, whose copy is then a workbook like it. */
export function sealFor({ cases, variables }: Workbook, settings: Settings): Seal | undefined {
  const hasSecrets =
    Object.entries(variables).some(([name, value]) => value !== "" && isSecretVariable(name, settings)) ||
    cases.some(({ test }) => givesSecrets(test));
  const key = hasSecrets ? keyOfWorkbooks({ mayMake: true }) : undefined;
  return key && ((bytes) => encrypt(key, bytes));
}

function open(sealed: Buffer): Buffer | undefined {
  const key = keyOfWorkbooks();
  try {
    return key && decrypt(key, sealed);
  } catch {
    return undefined;
  }
}

/** It never replaces a file. */
export async function unseal(copy: string, output: string, cwd: string): Promise<void> {
  const refuse = (error: unknown): never => {
    throw errorSaying(whyOf(error));
  };
  const bytes = open(await readFile(resolve(cwd, copy)).catch(refuse));
  if (!bytes) throw inputError("key.notOfCopy", copy, keysFolder());
  await writeFile(resolve(cwd, output), bytes, { flag: "wx", mode: 0o600 }).catch(refuse);
}
