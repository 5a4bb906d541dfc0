import type { Param } from "../../core/message.ts";
import { errorSaying, inputError } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import { VERSION } from "../../util/peers.ts";
import type { Bucket } from "./bucket.ts";
import { CloudError } from "./cloud-error.ts";
import { checkVersion, type Deployment, readDeployment } from "./deployment.ts";
import { findKey, type Key } from "./key.ts";
import type { CloudSettings } from "./settings.ts";

/** The bucket, through the key. */
export class Store {
  readonly bucket: Bucket;
  readonly key: Key;
  readonly deployment: Deployment;

  constructor(bucket: Bucket, key: Key, deployment: Deployment) {
    [this.bucket, this.key, this.deployment] = [bucket, key, deployment];
    if (key.id !== deployment.keyId) throw inputError("cloud.otherKey", bucket.url);
  }

  async putBytes(name: string, bytes: Uint8Array): Promise<void> {
    await this.bucket.put(name, await this.key.seal(bytes, name));
  }

  async getBytes(name: string): Promise<Buffer | undefined> {
    const sealed = await this.bucket.get(name);
    try {
      return sealed && (await this.key.open(sealed, name));
    } catch {
      throw errorSaying(message("cloud.damaged", this.bucket.url, name), CloudError);
    }
  }

  put(name: string, data: unknown): Promise<void> {
    return this.putBytes(name, Buffer.from(JSON.stringify(data)));
  }

  async get<Data>(name: string): Promise<Data | undefined> {
    const bytes = await this.getBytes(name);
    return bytes && JSON.parse(bytes.toString());
  }
}

async function openBucket(settings: CloudSettings): Promise<Bucket> {
  requirePeers(message("cloud.backend"), ["@aws-sdk/client-s3"]);
  return new (await import("./bucket.ts")).Bucket(settings);
}

/** For a command. Throws an InputError unless there is a backend that this version and this key may use. */
export async function openStore(settings: CloudSettings, warn: (why: Param) => void): Promise<Store> {
  const bucket = await openBucket(settings);
  const deployment = await readDeployment(bucket);
  if (!deployment) throw inputError("cloud.noBackend", bucket.url);
  const warning = checkVersion(deployment);
  if (warning) warn(warning);
  return new Store(bucket, await findKey(settings, deployment.keySecret), deployment);
}

/** For a worker, with the record as it is to be. What the worker was not told stays as it was. */
export async function joinStore(settings: CloudSettings): Promise<Store> {
  const bucket = await openBucket(settings);
  const before = await readDeployment(bucket);
  const key = await findKey(settings, before?.keySecret);
  const deployment = {
    version: VERSION,
    keyId: before?.keyId ?? key.id,
    keySecret: settings.encryptionKeySecret ?? before?.keySecret,
    concurrencyCap: (settings.concurrencyCap ?? before?.concurrencyCap) || undefined,
  };
  return new Store(bucket, key, deployment);
}
