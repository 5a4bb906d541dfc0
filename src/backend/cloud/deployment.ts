import * as z from "zod";
import type { Message } from "../../core/message.ts";
import { inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { VERSION } from "../../util/peers.ts";
import type { Bucket } from "./bucket.ts";
import { LAYOUT } from "./names.ts";

const schema = z.object({
  /** That of the worker that started last. */
  version: z.string(),
  keyId: z.string(),
  keySecret: z.string().optional(),
  concurrencyCap: z.int().min(1).optional(),
});

/** What commands need to know of the backend. Each worker writes it as it starts. It holds no secret. */
export type Deployment = z.output<typeof schema>;

export async function readDeployment(bucket: Bucket): Promise<Deployment | undefined> {
  const bytes = await bucket.get(LAYOUT.deployment);
  try {
    return bytes && schema.parse(JSON.parse(Buffer.from(bytes).toString()));
  } catch {
    throw inputError("cloud.badDeployment", bucket.url, LAYOUT.deployment);
  }
}

export const writeDeployment = (bucket: Bucket, deployment: Deployment): Promise<void> =>
  bucket.put(LAYOUT.deployment, Buffer.from(JSON.stringify(deployment)));

export const isNewer = (one: string, other: string): boolean => one.localeCompare(other, "en", { numeric: true }) > 0;

/** Refuses a CLI that is newer than the backend, and gives the warning for one that is older. */
export function checkVersion({ version }: Deployment): Message | undefined {
  if (isNewer(VERSION, version)) {
    throw inputError("cloud.olderBackend", VERSION, version);
  }
  return isNewer(version, VERSION) ? message("cloud.newerBackend", VERSION, version) : undefined;
}
