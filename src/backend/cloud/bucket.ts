import { createHash } from "node:crypto";
import {
  DeleteObjectsCommand,
  GetObjectCommand,
  NoSuchKey,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  type S3ClientConfig,
} from "@aws-sdk/client-s3";
import { errorSaying, whyOf } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { CloudError } from "./cloud-error.ts";
import { namesOf } from "./names.ts";
import { type CloudSettings, required } from "./settings.ts";

const MOST_DELETED_AT_ONCE = 1000;
/** How Alibaba's OSS and Tencent's COS say that the bucket's name belongs in the host, and not in the path. */
const WANTS_HOST = ["SecondLevelDomainForbidden", "PathStyleDomainForbidden"];

/** This one call must have a checksum. The SDK would send CRC32, and MD5 is the one that every server knows. */
function withMd5(command: DeleteObjectsCommand): DeleteObjectsCommand {
  command.middlewareStack.add(
    (next) => (args) => {
      const { headers, body } = args.request as { headers: Record<string, string>; body: string };
      for (const name of Object.keys(headers)) if (/^x-amz-(sdk-)?checksum-/i.test(name)) delete headers[name];
      headers["content-md5"] = createHash("md5").update(body).digest("base64");
      return next(args);
    },
    { step: "build", priority: "low" },
  );
  return command;
}

/** One environment's folder in the bucket. Keys are relative to it. */
export class Bucket {
  readonly url: string;
  readonly #config: S3ClientConfig;
  #client: S3Client;
  readonly #name: string;
  readonly #folder: string;

  constructor(settings: CloudSettings) {
    const { prefix, region, profile, s3Endpoint } = settings;
    [this.#name, this.#folder] = [required(settings, "s3Bucket"), namesOf(prefix).folder];
    this.url = `s3://${this.#name}/${this.#folder}`;
    this.#config = {
      profile,
      region: region ?? (s3Endpoint && "us-east-1"),
      endpoint: s3Endpoint,
      forcePathStyle: s3Endpoint !== undefined,
      // Not every S3 server knows the newer checksums, and decryption notices any damage.
      requestChecksumCalculation: "WHEN_REQUIRED",
      responseChecksumValidation: "WHEN_REQUIRED",
      requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
    };
    this.#client = new S3Client(this.#config);
  }

  /** A server of one's own seldom has a host name for each bucket, so that is tried only when it asks. */
  async #call<Result>(work: (client: S3Client) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.#client);
    } catch (error) {
      if (!(error instanceof Error && WANTS_HOST.includes(error.name))) throw error;
      this.#client = new S3Client({ ...this.#config, forcePathStyle: false });
      return work(this.#client);
    }
  }

  get(key: string): Promise<Uint8Array | undefined> {
    return this.#call((client) => client.send(new GetObjectCommand({ Bucket: this.#name, Key: this.#folder + key })))
      .then(({ Body }) => Body?.transformToByteArray())
      .catch((error: unknown) => (error instanceof NoSuchKey ? undefined : this.#fail(error)));
  }

  async put(key: string, body: Uint8Array): Promise<void> {
    const command = new PutObjectCommand({ Bucket: this.#name, Key: this.#folder + key, Body: body });
    await this.#call((client) => client.send(command)).catch(this.#fail);
  }

  /** The names of all objects under `folder`, relative to it. With `folders`, those of the folders directly in it. */
  async list(folder: string, { folders = false } = {}): Promise<string[]> {
    const query = { Bucket: this.#name, Prefix: this.#folder + folder, ...(folders && { Delimiter: "/" }) };
    const keys: string[] = [];
    await this.#call(async (client) => {
      for await (const { Contents = [], CommonPrefixes = [] } of paginateListObjectsV2({ client }, query))
        keys.push(
          ...(folders
            ? CommonPrefixes.map(({ Prefix = "" }) => Prefix.slice(0, -1))
            : Contents.map(({ Key = "" }) => Key)),
        );
    }).catch(this.#fail);
    return keys.map((key) => key.slice(query.Prefix.length)).sort();
  }

  async deleteFolder(folder: string): Promise<void> {
    const objects = (await this.list(folder)).map((name) => ({ Key: this.#folder + folder + name }));
    while (objects.length > 0) {
      const batch = { Objects: objects.splice(0, MOST_DELETED_AT_ONCE), Quiet: true };
      const command = withMd5(new DeleteObjectsCommand({ Bucket: this.#name, Delete: batch }));
      const { Errors: [refusal] = [] } = await this.#call((client) => client.send(command)).catch(this.#fail);
      if (refusal) this.#fail(refusal.Message);
    }
  }

  readonly #fail = (error: unknown): never => {
    throw errorSaying(message("cloud.bucketUnusable", this.url, whyOf(error)), CloudError);
  };
}
