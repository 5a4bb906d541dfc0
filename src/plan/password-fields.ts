// Only a browser can tell that a field takes a password. Runs note which do, so that later plans know them.

import { appendFile, readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Target } from "../core/op/target.ts";
import type { Case } from "../core/test/case.ts";
import type { PlannedCase } from "../core/test/job.ts";
import { variablesIn } from "../core/test/placeholder.ts";
import type { Settings } from "../project/settings.ts";
import { fillsOf, typesLikelyPassword } from "../resolve/typed-values.ts";
import { sha256 } from "../util/digest.ts";

/** Each field as a digest of its test's file and of the words that the test has for it. */
export type PasswordFields = ReadonlySet<string>;

/** Marks a field that was given what looks like a password, and takes none. */
const PLAIN = "-";

const pathOf = ({ cwd, stateDir }: Settings) => resolve(cwd, stateDir, "password-fields");

function keyOf({ source }: Case, { name, phrase, css }: Target): string | undefined {
  const words = name?.text ?? phrase ?? css;
  return words && sha256(JSON.stringify([source.file, words.toLowerCase()])).slice(0, 16);
}

export async function readPasswordFields(settings: Settings): Promise<PasswordFields> {
  const text = await readFile(pathOf(settings), "utf8").catch(() => "");
  return new Set(text.split("\n").filter(Boolean));
}

/** A session that has no store has nowhere to note it, which loses nothing of its own. */
export async function noteField(test: Case, target: Target, takesPassword: boolean, settings: Settings): Promise<void> {
  const key = keyOf(test, target);
  const line = takesPassword ? key : PLAIN + key;
  if (key && line && !(await readPasswordFields(settings)).has(line))
    await appendFile(pathOf(settings), `${line}\n`, { mode: 0o600 }).catch(() => {});
}

/** What has all the looks of a password, and goes into a field that no run has seen. */
export const valuesForUnseenFields = (test: PlannedCase, fields: PasswordFields): string[] =>
  fillsOf(test, typesLikelyPassword).flatMap(({ target, value }) =>
    fields.has(PLAIN + keyOf(test, target)) ? [] : value,
  );

export const valuesForFields = (test: PlannedCase, fields: PasswordFields): string[] =>
  fields.size === 0
    ? []
    : fillsOf(test).flatMap(({ target, value }) =>
        fields.has(keyOf(test, target) ?? "") && variablesIn(value).length === 0 ? value : [],
      );
