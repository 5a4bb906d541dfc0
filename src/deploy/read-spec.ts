import * as z from "zod";
import { type CloudSettings, required, VARIABLES } from "../backend/cloud/settings.ts";
import { parseInput } from "../locales/parse-input.ts";
import { flagOf } from "../project/settings.ts";
import { InputError } from "../util/input-error.ts";
import { SERVICES, type WorkerSpec } from "./spec.ts";

const each = (pattern: RegExp, expected: string) =>
  z.array(z.string().regex(pattern, `expected ${expected}`)).default([]);

const schema = z.object({
  vpc: z.string().regex(/^(default|new|vpc-[\da-f]+)$/, "expected default, new, or an id such as vpc-0a1b2c3d"),
  subnet: each(/^subnet-[\da-f]+$/, "an id such as subnet-0a1b2c3d"),
  securityGroup: each(/^sg-[\da-f]+$/, "an id such as sg-0a1b2c3d"),
  cluster: z
    .string()
    .regex(/^[\w-]{1,255}$/, "expected the name of an ECS cluster")
    .optional(),
  workers: z.coerce.number().int().min(0).max(1000).default(1),
  /** Fargate allows no more than 120. */
  stopTimeout: z.coerce.number().int().min(30, "expected 30 to 120").max(120, "expected 30 to 120").default(120),
  workerSecret: each(/^[A-Z_][A-Z\d_]*=arn:[\w-]+:secretsmanager:.+-\w{6}$/, "VARIABLE=ARN, with a secret's whole ARN"),
  workerPackage: each(/^(@[\w.-]+\/)?\w[\w.-]*(@[\w.^~-]+)?$/, "a package's name, or name@version"),
  allow: z.array(z.enum(SERVICES)).default([]),
});

export type SpecFlags = { [Key in keyof typeof schema.shape]?: string | string[] };

function environmentOf(cloud: CloudSettings): Record<string, string> {
  const address = required(cloud, "temporalAddress");
  if (/^(localhost|127\.[\d.]+|\[::1\])(:|$)/i.test(address))
    throw new InputError(`Workers in AWS cannot reach ${address}. Give a --temporal-address that they can.`);
  if (cloud.temporalTlsCa || cloud.temporalTlsCert)
    throw new InputError(
      "Deployed workers cannot read certificate files. Use an API key, or run `sayso worker` yourself.",
    );
  const { temporalNamespace, temporalTls, slots, concurrencyCap = 0 } = cloud;
  const settings = Object.entries({ temporalAddress: address, temporalNamespace, temporalTls, slots, concurrencyCap });
  return Object.fromEntries(settings.map(([key, value]) => [VARIABLES[key as keyof CloudSettings][0], String(value)]));
}

export function readWorkerSpec(flags: SpecFlags, cloud: CloudSettings): WorkerSpec {
  if (!flags.vpc) throw new InputError("deploy needs --vpc default, --vpc new, or --vpc and a VPC's id.");
  const values = Object.entries(schema.shape).map(([key, part]) => [
    key,
    parseInput(part, flags[key as keyof SpecFlags], flagOf(key)),
  ]);
  const { vpc, subnet, securityGroup, cluster, stopTimeout, ...given } = schema.parse(Object.fromEntries(values));
  if (vpc === "new" && subnet.length + securityGroup.length > 0)
    throw new InputError("--subnet and --security-group belong to a VPC that exists. Give its id with --vpc.");
  const secrets = Object.fromEntries(given.workerSecret.map((pair) => pair.split(/=(.*)/, 2)));
  const [keyVariable] = VARIABLES.temporalApiKey;
  if (cloud.temporalApiKey && !secrets[keyVariable])
    throw new InputError(
      `The workers need Temporal's API key too. Put it in Secrets Manager, and pass --worker-secret ${keyVariable}=ARN.`,
    );
  return {
    vpc,
    subnets: subnet,
    securityGroups: securityGroup,
    cluster,
    stopTimeout,
    secrets,
    count: given.workers,
    services: given.allow,
    packages: given.workerPackage,
    environment: environmentOf(cloud),
  };
}
