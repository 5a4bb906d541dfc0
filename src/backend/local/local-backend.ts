import type { Settings } from "../../project/settings.ts";
import type { Backend, StoredRun } from "../backend.ts";
import { stateFolder } from "../state-folder.ts";
import { unlikeVariables } from "./environment.ts";
import { follow, lookAt } from "./follow.ts";
import { runTests, submitTests } from "./run-tests.ts";
import { RunStore } from "./store/run-store.ts";
import { openStore, openStoreOf } from "./submission.ts";

const storedRun = (store: RunStore, runId: string): StoredRun => ({
  reference: runId,
  look: async () => lookAt(store, runId),
  evidence: async () => ({ run: store.status(runId), folder: store.reportPath(runId) }),
  follow: (options) => follow(store, runId, options),
  answer: async (questionId, text) => void store.answer(runId, questionId, text),
  unlikeVariables: (env) => unlikeVariables(store, runId, env),
  cancel() {
    store.cancel(runId);
    return follow(store, runId, {});
  },
});

/** Runs in this folder's store, driven by processes of this machine. */
export const localBackend = (settings: Settings): Backend => ({
  run: (request, optionsFor) => runTests(request, (store, runId) => optionsFor(storedRun(store, runId))),
  submit: submitTests,
  async find(runId) {
    const store = openStoreOf(runId, settings);
    // This throws for a run that is not here.
    store.leases.driver(runId);
    return storedRun(store, runId);
  },
  list: async (limit) => (RunStore.existsIn(stateFolder(settings)) ? openStore(settings).list(limit) : []),
});
