import { readFile } from "node:fs/promises";
import {
  Client,
  Connection,
  defaultGrpcRetryOptions,
  isGrpcServiceError,
  makeGrpcRetryInterceptor,
  type TLSConfig,
  WorkflowNotFoundError,
} from "@temporalio/client";
import type { DataConverter, Payload } from "@temporalio/common";
import type { Message } from "../../core/message.ts";
import { errorSaying, inputError, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { CloudError } from "./cloud-error.ts";
import type { Key } from "./key.ts";
import { namesOf } from "./names.ts";
import { type CloudSettings, required, VARIABLES } from "./settings.ts";
import { OUTLOOK, type Outlook, type RunState, type Signals, WORKFLOW } from "./workflow/protocol.ts";

const CALL_MS = 10_000;
/** A poll lasts up to a minute, and Temporal goes on listing a dead worker for five. */
const POLLED_WITHIN_MS = 120_000;
/** TASK_QUEUE_TYPE_ACTIVITY in Temporal's API. */
const ACTIVITY_QUEUE = 2;

/** Every payload is JSON or nothing, so its encoding's name is all that it needs beside its bytes. */
export function encryptingConverter(key: Key): DataConverter {
  const nameOf = (bytes?: Uint8Array | null) => Buffer.from(bytes ?? []).toString();
  const encode = async ({ metadata, data }: Payload): Promise<Payload> => ({
    metadata: { encoding: Buffer.from("binary/encrypted"), inner: metadata?.encoding ?? Buffer.alloc(0) },
    data: await key.seal(data ?? Buffer.alloc(0), nameOf(metadata?.encoding)),
  });
  const decode = async ({ metadata, data }: Payload): Promise<Payload> => ({
    metadata: { encoding: metadata?.inner ?? Buffer.alloc(0) },
    data: await key.open(data ?? Buffer.alloc(0), nameOf(metadata?.inner)),
  });
  const each = (change: typeof encode) => (payloads: Payload[]) => Promise.all(payloads.map(change));
  return { payloadCodecs: [{ encode: each(encode), decode: each(decode) }] };
}

/** The options that a client's connection and a worker's have in common. */
export async function connectionOptions(settings: CloudSettings) {
  const read = async (name: "temporalTlsCa" | "temporalTlsCert" | "temporalTlsKey") => {
    const path = settings[name];
    if (!path) return undefined;
    return readFile(path).catch((error: unknown) => {
      throw inputError("cloud.unreadableFile", VARIABLES[name][0], whyOf(error));
    });
  };
  const [ca, crt, key] = await Promise.all([read("temporalTlsCa"), read("temporalTlsCert"), read("temporalTlsKey")]);
  if (!crt !== !key) throw inputError("cloud.halfCertificate");
  const { temporalTls, temporalApiKey: apiKey } = settings;
  const tls: TLSConfig = { serverRootCACertificate: ca, clientCertPair: crt && key && { crt, key } };
  return {
    address: required(settings, "temporalAddress"),
    apiKey,
    tls: temporalTls || apiKey || ca || crt ? tls : false,
  };
}

/** The calls that commands and workers make to Temporal. Each throws a CloudError if it is not answered in time. */
export class Temporal {
  readonly names: ReturnType<typeof namesOf>;
  readonly #client: Client;
  readonly #place: Message;

  /** It connects on first use, so a run that has ended needs only the bucket. */
  static async open(settings: CloudSettings, key: Key): Promise<Temporal> {
    // With the usual ten tries, the deadline comes first and hides the cause.
    const interceptors = [makeGrpcRetryInterceptor(defaultGrpcRetryOptions({ maxAttempts: 4 }))];
    const connection = Connection.lazy({ ...(await connectionOptions(settings)), interceptors });
    const { temporalNamespace: namespace } = settings;
    return new Temporal(new Client({ connection, namespace, dataConverter: encryptingConverter(key) }), settings);
  }

  private constructor(client: Client, { prefix, temporalAddress, temporalNamespace }: CloudSettings) {
    [this.#client, this.names] = [client, namesOf(prefix)];
    this.#place = message("cloud.temporal", temporalAddress ?? "", temporalNamespace);
  }

  async hasWorkers(): Promise<boolean> {
    const { workflowService, options } = this.#client;
    const query = { namespace: options.namespace, taskQueue: { name: this.names.runQueue } };
    const { pollers } = await this.#call(() =>
      workflowService.describeTaskQueue({ ...query, taskQueueType: ACTIVITY_QUEUE }),
    );
    return pollers.some(({ lastAccessTime }) => Date.now() - Number(lastAccessTime?.seconds) * 1000 < POLLED_WITHIN_MS);
  }

  async start(state: RunState): Promise<void> {
    const { runQueue, workflowId } = this.names;
    const options = { taskQueue: runQueue, workflowId: workflowId(state.runId), args: [state] };
    await this.#call(() => this.#client.workflow.start(WORKFLOW, options));
  }

  /** Nothing, if Temporal does not know the run. */
  async isRunning(runId: string): Promise<boolean | undefined> {
    const found = await this.#call(() => this.#handle(runId).describe().catch(ifNotFound));
    return found && ["RUNNING", "CONTINUED_AS_NEW"].includes(found.status.name);
  }

  /** It does nothing to a run that has ended. */
  signal<Name extends keyof Signals>(runId: string, name: Name, ...args: Signals[Name]): Promise<void> {
    return this.#call(() =>
      this.#handle(runId)
        .signal<unknown[]>(name, ...args)
        .catch(ifNotFound),
    );
  }

  outlook(runId: string, questionId = ""): Promise<Outlook> {
    return this.#call(() => this.#handle(runId).query<Outlook, [string]>(OUTLOOK, questionId));
  }

  unknownRun(runId: string): CloudError {
    return errorSaying(message("cloud.unknownRun", this.#place, runId), CloudError);
  }

  #handle(runId: string) {
    return this.#client.workflow.getHandle(this.names.workflowId(runId));
  }

  async #call<Result>(call: () => Promise<Result>): Promise<Result> {
    try {
      return await this.#client.withDeadline(Date.now() + CALL_MS, call);
    } catch (error) {
      const cause = (error instanceof Error && error.cause) || error;
      const reason = isGrpcServiceError(cause) ? cause.details : whyOf(cause);
      throw errorSaying(message("cloud.temporalUnusable", this.#place, reason), CloudError);
    }
  }
}

function ifNotFound(error: unknown): undefined {
  if (error instanceof WorkflowNotFoundError) return undefined;
  throw error;
}
