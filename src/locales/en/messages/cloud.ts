// What can go wrong with the cloud backend, its workers and its variants.
export const CLOUD = {
  "cloud.bucketUnusable": (url: string, cause: string) =>
    `${url} cannot be used (${cause}). Check --s3-bucket, --region and the AWS credentials.`,
  "cloud.noRun": (runId: string, url: string) =>
    `There is no run "${runId}" in ${url}. Use the --prefix that it was submitted with; \`sayso list-runs --backend cloud\` lists them.`,
  "cloud.toldToStop": "The run has been told to stop, and will as soon as a worker hears of it.",
  "cloud.runDeleted": (runId: string) => `The run ${runId} has been deleted from the bucket.`,
  "cloud.goesOn": (cause: string) => `${cause} The run goes on when it is back.`,
  "cloud.backend": "The cloud backend",
  "cloud.fileAbsent": (file: string) => `${file} is not here, so its results are not in it.`,
  "cloud.writeAgain": (referenceOf: string) =>
    `The results are safe. To write them again: sayso status ${referenceOf} --wait`,
  "cloud.badDeployment": (url: string, deployment: string) =>
    `${url}${deployment} is damaged. Delete it, and start a worker.`,
  "cloud.olderBackend": (version: string, otherVersion: string) =>
    `This is Sayso ${version}, and the backend has ${otherVersion}. Upgrade its workers, as \`sayso deploy\` does, or use Sayso ${otherVersion}.`,
  "cloud.newerBackend": (version: string, otherVersion: string) =>
    `This is Sayso ${version}, and the backend has ${otherVersion}. Upgrade.`,
  "cloud.deleted": (url: string, name: string) => `${url}${name} has been deleted.`,
  "cloud.unfitJournal": (runId: string) => `The journal of the run ${runId} does not fit its tests.`,
  "cloud.workflowLost": "Its workflow was ended in Temporal, or lost there, before the run was over.",
  "cloud.keyInSecret": "A key in Secrets Manager",
  "cloud.shortKey": "it is not text of at least 32 characters",
  "cloud.keyUnread": (SecretId: string, cause: string) =>
    `The encryption key cannot be read from the secret ${SecretId} (${cause}). Get access to it, or set SAYSO_ENCRYPTION_KEY.`,
  "cloud.noKey":
    "The cloud backend encrypts all that it stores. Set SAYSO_ENCRYPTION_KEY, to the same value for workers and commands. To make one: openssl rand -hex 32",
  "cloud.address": "expected a host and port, such as 127.0.0.1:7233",
  "cloud.prefix": "expected up to 24 small letters, digits and dashes, beginning with a letter",
  "cloud.key": "expected at least 32 characters, as from `openssl rand -hex 32`",
  "cloud.variantName": 'expected up to 128 letters, digits, "_", "." and "-", not beginning with "." or "-"',
  "cloud.needs": (flag: string, name: string) => `The cloud backend needs ${flag}, or the variable ${name}.`,
  "cloud.otherKey": (url: string) =>
    `The encryption key is not the one that ${url} was set up with. Use that one, or another --prefix.`,
  "cloud.damaged": (url: string, name: string) => `${url}${name} is damaged, or was encrypted with another key.`,
  "cloud.noBackend": (url: string) =>
    `There is no backend at ${url}. Check --prefix, or run \`sayso deploy\` or \`sayso worker\`.`,
  "cloud.localSteps": (path: string, name: string) =>
    `The steps in ${path} are not used: a cloud run has those of its --worker-variant, which is "${name}".`,
  "cloud.noProfiles": "browser.profile is kept on this machine, so a cloud run cannot use it. Log in with a step.",
  "cloud.tooManyCases": (mostCases: string) =>
    `A cloud run takes up to ${mostCases} cases. Split these with paths or --tags.`,
  "cloud.capped": (cap: string, maxConcurrency: string) =>
    `The backend caps --max-concurrency at ${cap}, so ${maxConcurrency} is lowered to that.`,
  "cloud.variant": (name: string, digest: string) => `Worker variant: ${name} (${digest})`,
  "cloud.noWorker": "No worker is running. The run waits for one: sayso worker",
  "cloud.unreadableFile": (name: string, cause: string) => `${name} names a file that cannot be read: ${cause}`,
  "cloud.halfCertificate": "Set both SAYSO_TEMPORAL_TLS_CERT and SAYSO_TEMPORAL_TLS_KEY, or neither.",
  "cloud.temporal": (temporalAddress: string, temporalNamespace: string) =>
    `Temporal at ${temporalAddress}, namespace "${temporalNamespace}",`,
  "cloud.unknownRun": (place: string, runId: string) =>
    `${place} does not know the run ${runId}. Name the one that it was submitted to. If that has lost it, \`sayso cancel\` ends the run with the results that it has.`,
  "cloud.temporalUnusable": (place: string, reason: string) =>
    `${place} cannot be used (${reason}). Check --temporal-address, --temporal-namespace and SAYSO_TEMPORAL_API_KEY.`,
  "cloud.largeUpload": (place: string, name: string, largestMib: string) =>
    `${place}: ${name} is over the ${largestMib} MiB that a cloud run can upload.`,
  "cloud.variantGone": "its files are not in the bucket. Push it again.",
  "cloud.badVariant": (name: string, cause: string) => `The variant "${name}": ${cause}`,
  "cloud.baseVariant": 'The variant "base" has no steps. Name another with --worker-variant.',
  "cloud.noSteps": (folder: string) => `There are no steps in ${folder}. Name their folder with --steps-dir.`,
  "cloud.outsideVariant": (cause: string, folder: string) =>
    `${cause}\nA variant has the files in ${folder}, and none from outside it.`,
  "cloud.noVariant": (name: string, known: string) =>
    `There is no variant "${name}"; the backend has: ${known}. Push it, where its steps are: sayso deploy push-worker --worker-variant ${name}`,
  "cloud.notInBucket": (id: string) => `What ${id} needs is not in the bucket.`,
  "cloud.olderWorker": (run: string, worker: string) =>
    `The run is from Sayso ${run}, and a worker has ${worker}. Upgrade them all.`,
  "cloud.worker": "A worker",
};
