import { readFile, stat } from "node:fs/promises";
import { isAction, isCheck } from "../../core/op/op.ts";
import { describeSource } from "../../core/test/case.ts";
import {
  expandFlows,
  type Job,
  opsOf,
  type PlannedCase,
  type PlannedStep,
  withSetUpAndCleanUp,
} from "../../core/test/job.ts";
import { baselineOf, findOnDisk, uploadOf } from "../../execute/session/uploads.ts";
import { tokenize } from "../../language/tokens.ts";
import { inputError } from "../../locales/input-errors.ts";
import { fillVariables } from "../../project/variables.ts";
import { sha256 } from "../../util/digest.ts";

const LARGEST_MIB = 100;

/** A model may upload any file that its step names, and which those are is not known until it runs. */
function namesIn(step: PlannedStep): string[] {
  if (step.via !== "model") return opsOf(step).flatMap((op) => (isAction(op, "upload") ? op.files : []));
  const { text, table = [], data = [] } = step;
  const quoted = tokenize(text).flatMap((token) => (token.type === "quote" ? token.text : []));
  return [...quoted, ...text.split(/[\s,，]/), ...table.flat(), ...data.map(({ value }) => value)];
}

function* uploadsOf(test: PlannedCase) {
  for (const step of test.skip ? [] : expandFlows(withSetUpAndCleanUp(test))) {
    for (const file of fillVariables(namesIn(step), test.variables).filled)
      yield { step, upload: uploadOf(file, step, test) };
    const looks = opsOf(step).flatMap((op) => (isCheck(op) && op.check === "looks" ? op.name : []));
    for (const name of fillVariables(looks, test.variables).filled) yield { step, upload: baselineOf(name, test) };
  }
}

/** Sends each file that a step may upload, once. One that is not there is left for its step to miss, as it would here. */
export async function sendUploads(
  jobs: Job[],
  cwd: string,
  send: (digest: string, bytes: Buffer) => Promise<void>,
): Promise<Record<string, string>> {
  const uploads: Record<string, string> = {};
  const digests = new Map<string, string>();
  for (const { step, upload } of jobs.flatMap(({ cases }) => cases.flatMap((test) => [...uploadsOf(test)]))) {
    const path = findOnDisk(upload, cwd);
    if (!path) continue;
    const found = await stat(path);
    if (!found.isFile()) continue;
    if (found.size > LARGEST_MIB * 2 ** 20)
      throw inputError("cloud.largeUpload", describeSource(step.source), upload[0], LARGEST_MIB);
    let digest = digests.get(path);
    if (!digest) {
      const bytes = await readFile(path);
      digest = sha256(bytes);
      digests.set(path, digest);
      await send(digest, bytes);
    }
    uploads[JSON.stringify(upload)] = digest;
  }
  return uploads;
}
