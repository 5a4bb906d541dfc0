import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Case, Step } from "../../core/test/case.ts";

/** A file as a step names it, and the folders of the project where it may be, likeliest first. */
export type Upload = [file: string, ...folders: string[]];

export const uploadOf = (file: string, step: Step, test: Case): Upload => [
  file,
  dirname(test.source.file),
  dirname(step.source.file),
  ".",
];

export const findOnDisk = ([file, ...folders]: Upload, cwd: string): string | undefined =>
  folders.map((folder) => resolve(cwd, folder, file)).find(existsSync);

/** It is beside the test's file, and goes to the cloud as an upload does. */
export const baselineOf = (name: string, test: Case): Upload => [`snapshots/${name}.png`, dirname(test.source.file)];
