// Of lock files, of masking, and of what is kept encrypted.
export const SECRETS = {
  "lock.unfit": (id: string, file: string, step: string) =>
    `The entry ${id} in ${file} (${step}) fits no step any more: its step, or one before it, has been changed or removed. It is dropped when the file is next written.`,
  "secret.likely":
    "A value that it types looks like a password. It is masked until a run has shown that its field takes none.",
  "key.notOfCopy": (copy: string, folder: string) =>
    `${copy} cannot be opened with the key in ${folder}. Try as the user who ran the workbook, or set SAYSO_KEY_DIR to the folder that has their key.`,
  "key.noFolder": (folder: string) =>
    `${folder} cannot be written, so whoever gets the project's folder can read the secrets of an unfinished run and of a workbook's copies. Set SAYSO_KEY_DIR to a folder outside the project.`,
  "key.missing": (runId: string, folder: string) =>
    `The run ${runId} cannot go on: its key is not in ${folder}. Go on as the user who began it, set SAYSO_KEY_DIR to the folder that has the key, or start a new run.`,
};
