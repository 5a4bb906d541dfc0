import * as z from "zod";
import { type CloudSettings, required, VARIABLES } from "../backend/cloud/settings.ts";
import { inputError } from "../locales/input-errors.ts";
import type { Code } from "../locales/messages.ts";
import { parseInput } from "../locales/parse-input.ts";
import { flagOf } from "../project/settings.ts";
import { SERVICES, type WorkerSpec } from "./spec.ts";

const each = (pattern: RegExp, expected: Code) => z.array(z.string().regex(pattern, expected)).default([]);

const schema = z.object({
  vpc: z.string().regex(/^(default|new|vpc-[\da-f]+)$/, "deploy.vpc"),
  subnet: each(/^subnet-[\da-f]+$/, "deploy.subnet"),
  securityGroup: each(/^sg-[\da-f]+$/, "deploy.securityGroup"),
  cluster: z
    .string()
    .regex(/^[\w-]{1,255}$/, "deploy.cluster")
    .optional(),
  workers: z.coerce.number().int().min(0).max(1000).default(1),
  /** Fargate allows no more than 120. */
  stopTimeout: z.coerce.number().int().min(30, "deploy.stopTimeout").max(120, "deploy.stopTimeout").default(120),
  workerSecret: each(/^[A-Z_][A-Z\d_]*=arn:[\w-]+:secretsmanager:.+-\w{6}$/, "deploy.secret"),
  workerPackage: each(/^(@[\w.-]+\/)?\w[\w.-]*(@[\w.^~-]+)?$/, "deploy.package"),
  allow: z.array(z.enum(SERVICES)).default([]),
});

export type SpecFlags = { [Key in keyof typeof schema.shape]?: string | string[] };

function environmentOf(cloud: CloudSettings): Record<string, string> {
  const address = required(cloud, "temporalAddress");
  if (/^(localhost|127\.[\d.]+|\[::1\])(:|$)/i.test(address)) throw inputError("deploy.localTemporal", address);
  if (cloud.temporalTlsCa || cloud.temporalTlsCert) throw inputError("deploy.noCertificates");
  const { temporalNamespace, temporalTls, slots, concurrencyCap = 0 } = cloud;
  const settings = Object.entries({ temporalAddress: address, temporalNamespace, temporalTls, slots, concurrencyCap });
  return Object.fromEntries(settings.map(([key, value]) => [VARIABLES[key as keyof CloudSettings][0], String(value)]));
}

export function readWorkerSpec(flags: SpecFlags, cloud: CloudSettings): WorkerSpec {
  if (!flags.vpc) throw inputError("deploy.noVpc");
  const values = Object.entries(schema.shape).map(([key, part]) => [
    key,
    parseInput(part, flags[key as keyof SpecFlags], flagOf(key)),
  ]);
  const { vpc, subnet, securityGroup, cluster, stopTimeout, ...given } = schema.parse(Object.fromEntries(values));
  if (vpc === "new" && subnet.length + securityGroup.length > 0) throw inputError("deploy.needsVpcId");
  const secrets = Object.fromEntries(given.workerSecret.map((pair) => pair.split(/=(.*)/, 2)));
  const [keyVariable] = VARIABLES.temporalApiKey;
  if (cloud.temporalApiKey && !secrets[keyVariable]) throw inputError("deploy.needsApiKey", keyVariable);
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
