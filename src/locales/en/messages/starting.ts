// Choosing what runs and where, and putting shards together again.

export const STARTING = {
  "config.noFile": (path: string) => `${path} does not exist. --config names a file of settings.`,
  "config.noEnvironment": (name: string, file: string, known: string) =>
    `${file} has no environment "${name}". ${known ? `It has: ${known}.` : 'Add it under "environments".'}`,
  "config.unreadable": (place: string, path: string, cause: string) => `${place}: ${path} cannot be read. ${cause}`,
  "config.noVariable": (place: string, name: string) =>
    `${place} needs {{${name}}}, which has no value. Give it with --var or SAYSO_VAR_${name}.`,
  "config.loginInFirefox":
    "HTTP authentication works only with Chromium, as Firefox may send the login to another origin. Leave it out, or leave out --browser firefox.",
  "config.needsBaseUrl": (key: string) => `${key} is for the app's own address, so it needs a base URL.`,
  "page.notLoaded": (reason: string) =>
    `The page did not load (${reason}). Check that the app is running at that address.`,
  "page.untrusted": (reason: string) =>
    `The page did not load (${reason}). If its certificate is a test server's own, add --ignore-https-errors.`,
  "server.inUse": (url: string) =>
    `${url} answers already, so webServer's command cannot start the app there. Stop what is running, or test it as it is with "reuseExistingServer": true.`,
  "server.ended": (url: string, output: string) =>
    `webServer's command ended before ${url} answered.\n${output}`.trim(),
  "server.silent": (url: string, seconds: number, output: string) =>
    `${url} did not answer within ${seconds} s of webServer's command. Correct its url, or raise its timeout.\n${output}`.trim(),
  "server.notInCloud":
    'webServer runs on this machine, and a submitted cloud run does not. Use sayso run, or set "webServer": null in an environment.',
  "shard.unread": (given: string) => `--shard: "${given}" is not a shard. Write 2/3 for the second of three.`,
  "shard.noWorkbooks": "A shard leaves workbooks as they are. sayso merge-reports writes the results of all.",
  "repeat.unread": (given: string, most: number) => `--repeat-each: "${given}" is not a number from 1 to ${most}.`,
  "lastFailed.noRun": "--last-failed: no run has ended here.",
  "lastFailed.none": (runId: string) => `Nothing to run: no case missed in the last run, ${runId}.`,
  "lastFailed.gone": (count: number) =>
    `Nothing to run: these tests have none of the cases that missed in the last run (${count}).`,
  "lastFailed.left": (count: number) => `Cases that missed in the last run, and are not among these tests: ${count}.`,
  "merge.noShard": (path: string) => `${path} holds no report of a run with --shard.`,
  "merge.unlike": (one: string, other: string) =>
    `${one} and ${other} are not shards of one run: they split different cases, or into different numbers.`,
  "merge.twice": (shard: string, one: string, other: string) =>
    `Shard ${shard} is there twice, in ${one} and ${other}. Name the one to take.`,
  "merge.missing": (shards: string) => `The report of shard ${shards} is missing, so nothing was merged.`,
  "merge.unfinished": (path: string) => `${path} is of a run that waits for an answer. Finish it with sayso resume.`,
  "merge.noFile": (path: string) => `${path} is missing from its report, so nothing was merged.`,
  "merge.noWorkbook": (file: string) => `${file} is not here, so its results are not in it.`,
};
