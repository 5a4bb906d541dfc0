// Nova Act's API: a workflow run holds a session, which holds acts, each of which is advanced a step at a time.

import {
  type Call,
  type CallResult,
  CreateActCommand,
  CreateSessionCommand,
  CreateWorkflowDefinitionCommand,
  CreateWorkflowRunCommand,
  InvokeActStepCommand,
  NovaActClient,
  UpdateActCommand,
  UpdateWorkflowRunCommand,
} from "@aws-sdk/client-nova-act";
import { inputError, whyOf } from "../../locales/input-errors.ts";
import { untilAborted } from "../../util/until-aborted.ts";

const workflowDefinitionName = "sayso";
const RUN = { workflowDefinitionName, modelId: "nova-act-latest", clientInfo: { compatibilityVersion: 1 } };

/** Checks that there are a region and credentials, and calls nothing. */
export async function openClient({ region, profile }: { region?: string; profile?: string }): Promise<NovaActClient> {
  const client = new NovaActClient({ region, profile });
  await Promise.all([client.config.region(), client.config.credentials()]).catch((error: unknown) => {
    throw inputError("engine.noAws", whyOf(error));
  });
  return client;
}

const unless = (name: string) => (error: Error) => {
  if (error.name !== name) throw error;
};

export interface OpenAct {
  /** Gives the results of the last calls, and gets the next. */
  step(callResults: CallResult[]): Promise<Call[]>;
  end(hasSucceeded: boolean): Promise<void>;
}

/** One workflow run, which is billed for as long as it is open. */
export class Workflow {
  readonly #client: NovaActClient;
  #run?: Promise<string | undefined>;
  #sessionId?: string | undefined;

  constructor(client: NovaActClient) {
    this.#client = client;
  }

  /** It takes no signal: a run whose id was never heard could not be ended. */
  async #start(): Promise<string | undefined> {
    const create = () => this.#client.send(new CreateWorkflowRunCommand(RUN));
    const run = await create().catch(unless("ResourceNotFoundException"));
    if (run) return run.workflowRunId;
    const definition = new CreateWorkflowDefinitionCommand({ name: workflowDefinitionName });
    await this.#client.send(definition).catch(unless("ConflictException"));
    return (await create()).workflowRunId;
  }

  async begin(task: string, signalOfCall: () => AbortSignal): Promise<OpenAct> {
    const client = this.#client;
    const options = () => ({ abortSignal: signalOfCall() });
    const workflowRunId = await untilAborted(signalOfCall(), () => {
      this.#run ??= this.#start();
      return this.#run;
    });
    const run = { workflowDefinitionName, workflowRunId };
    this.#sessionId ??= (await client.send(new CreateSessionCommand(run), options())).sessionId;
    const session = { ...run, sessionId: this.#sessionId };
    const act = { ...session, actId: (await client.send(new CreateActCommand({ ...session, task }), options())).actId };
    let previousStepId: string | undefined;
    return {
      async step(callResults) {
        const reply = await client.send(new InvokeActStepCommand({ ...act, callResults, previousStepId }), options());
        previousStepId = reply.stepId;
        return reply.calls ?? [];
      },
      async end(hasSucceeded) {
        // This only keeps AWS's console tidy.
        const status = hasSucceeded ? "SUCCEEDED" : "FAILED";
        await client.send(new UpdateActCommand({ ...act, status }), options()).catch(() => {});
      },
    };
  }

  async end(hasSucceeded: boolean): Promise<void> {
    const workflowRunId = await this.#run?.catch(() => undefined);
    const status = hasSucceeded ? "SUCCEEDED" : "FAILED";
    if (workflowRunId)
      await this.#client.send(new UpdateWorkflowRunCommand({ workflowDefinitionName, workflowRunId, status }));
  }
}
