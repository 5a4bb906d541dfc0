import * as z from "zod";
import { inputError } from "../../locales/input-errors.ts";
import { type Env, flagOf, parseScalar, type Settings } from "../../project/settings.ts";
import { httpUrlSchema } from "../../util/http-url.ts";

const text = z.string().min(1);

/** Temporal allows a workflow 2,000 pending activities. */
export const MOST_CONCURRENCY = 500;

const schema = z.object({
  temporalAddress: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i, "cloud.address")
    .optional(),
  temporalNamespace: text.default("default"),
  temporalTls: z.boolean().default(false),
  temporalApiKey: text.optional(),
  /** Paths of PEM files. */
  temporalTlsCa: text.optional(),
  temporalTlsCert: text.optional(),
  temporalTlsKey: text.optional(),
  s3Bucket: text.optional(),
  s3Endpoint: httpUrlSchema.optional(),
  prefix: z
    .string()
    .regex(/^[a-z][a-z\d-]{0,23}$/, "cloud.prefix")
    .default("sayso-"),
  region: text.optional(),
  profile: text.optional(),
  encryptionKey: z.string().min(32, "cloud.key").optional(),
  /** The name or ARN of a secret in Secrets Manager that holds the key. */
  encryptionKeySecret: text.optional(),
  workerVariant: z
    .string()
    .regex(/^\w[\w.-]{0,127}$/, "cloud.variantName")
    .default("base"),
  /** How many jobs a worker runs at once. */
  slots: z.int().min(1).max(MOST_CONCURRENCY).default(2),
  /** The most jobs of one run that may run at once. 0 removes the cap. */
  concurrencyCap: z.int().min(0).max(MOST_CONCURRENCY).optional(),
  /** The seconds that a worker's jobs have to end after SIGTERM. */
  drainTimeout: z.number().min(0).max(1_000_000).default(300),
});

/** Where the cloud backend is, and how a worker behaves. Unlike a run's settings, these are never stored. */
export type CloudSettings = z.output<typeof schema>;
export type CloudFlags = { [Key in keyof CloudSettings]?: CloudSettings[Key] | string };

/** The environment variables of each setting, of which the first that is set counts. */
export const VARIABLES = {
  temporalAddress: ["SAYSO_TEMPORAL_ADDRESS"],
  temporalNamespace: ["SAYSO_TEMPORAL_NAMESPACE"],
  temporalTls: ["SAYSO_TEMPORAL_TLS"],
  temporalApiKey: ["SAYSO_TEMPORAL_API_KEY"],
  temporalTlsCa: ["SAYSO_TEMPORAL_TLS_CA"],
  temporalTlsCert: ["SAYSO_TEMPORAL_TLS_CERT"],
  temporalTlsKey: ["SAYSO_TEMPORAL_TLS_KEY"],
  s3Bucket: ["AWS_S3_BUCKET"],
  s3Endpoint: ["AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"],
  prefix: ["AWS_RESOURCE_PREFIX"],
  region: ["SAYSO_REGION", "AWS_REGION", "AWS_DEFAULT_REGION"],
  profile: ["SAYSO_PROFILE"],
  encryptionKey: ["SAYSO_ENCRYPTION_KEY"],
  encryptionKeySecret: ["SAYSO_ENCRYPTION_KEY_SECRET"],
  workerVariant: ["SAYSO_WORKER_VARIANT"],
  slots: ["SAYSO_SLOTS"],
  concurrencyCap: ["SAYSO_CONCURRENCY_CAP"],
  drainTimeout: ["SAYSO_DRAIN_TIMEOUT"],
} as const satisfies Record<keyof CloudSettings, string[]>;

/** Flags win over variables. With no flag, the region and the profile are the project's, as they are for a run. */
export function readCloudSettings(
  given: CloudFlags,
  { region, profile }: Pick<Settings, "region" | "profile">,
  env: Env,
): CloudSettings {
  const flags = { ...given, region: given.region ?? region, profile: given.profile ?? profile };
  const entries = (Object.keys(VARIABLES) as (keyof CloudSettings)[]).map((key) => {
    const variable = VARIABLES[key].find((name) => env[name]);
    if (flags[key] !== undefined) return [key, parseScalar(schema.shape[key], flags[key], flagOf(key))];
    return [key, variable && parseScalar(schema.shape[key], env[variable], variable)];
  });
  return schema.parse(Object.fromEntries(entries));
}

export function required(settings: CloudSettings, key: "temporalAddress" | "s3Bucket"): string {
  const value = settings[key];
  if (!value) throw inputError("cloud.needs", flagOf(key), VARIABLES[key][0]);
  return value;
}
