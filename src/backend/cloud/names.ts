/** All that `--prefix` names, so that environments can share an account, a bucket and a Temporal namespace. */
export const namesOf = (prefix: string) => ({
  /** Every object in the bucket is under this. */
  folder: `${prefix}data/`,
  /** The task queue of workflows, and of the quick activities that keep their records. */
  runQueue: `${prefix}runs`,
  /** Jobs have a queue of their own, so that however many wait, they hold up nothing else. */
  jobQueue: `${prefix}jobs`,
  workflowId: (runId: string) => `${prefix}run-${runId}`,
  /** Where `deploy` keeps the key, in Secrets Manager. */
  keySecret: `${prefix}encryption-key`,
});

/** The objects in that folder. All but the first are encrypted. */
export const LAYOUT = {
  deployment: "deployment.json",
  variant: (name = "") => `variants/${name}`,
  bundle: (digest: string) => `bundles/${digest}`,
  runs: "runs/",
};

export function layoutOfRun(runId: string) {
  const folder = `${LAYOUT.runs}${runId}/`;
  const working = `${folder}working/`;
  return {
    folder,
    result: `${folder}result`,
    summary: `${folder}summary`,
    /** By its path within the report. */
    artifact: (path = "") => `${folder}report/${path}`,
    /** All the rest is in here. It may hold secrets, and is deleted when the run ends. */
    working,
    submission: `${working}submission`,
    upload: (digest: string) => `${working}uploads/${digest}`,
    page: (index: number) => `${working}journal/${index}`,
    chunk: (turn: number, index: number) => `${working}turns/${turn}/${index}`,
    checkpoint: (turn: number) => `${working}checkpoints/${turn}`,
    /** What broke outside any step, if Temporal could not be told. */
    fault: `${working}fault`,
    learnt: (name = "") => `${working}secrets/${name}`,
  };
}
