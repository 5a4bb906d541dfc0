/** All that decides what the stacks hold. It goes to the CDK app as JSON, and holds no secret. */
export interface Spec {
  prefix: string;
  region?: string | undefined;
  /** Absent where the workers are to be destroyed, which takes only their stack's name. */
  workers?: WorkerSpec;
}

export interface WorkerSpec {
  /** `default`, `new` or a VPC's id. */
  vpc: string;
  subnets: string[];
  securityGroups: string[];
  cluster?: string | undefined;
  count: number;
  stopTimeout: number;
  /** Variables for the worker. */
  environment: Record<string, string>;
  /** More of them, each with the ARN of the secret that holds its value. */
  secrets: Record<string, string>;
  services: Service[];
  /** What custom steps import, as npm names it. */
  packages: string[];
}

export const SERVICES = ["bedrock", "agentcore", "novaact"] as const;
export type Service = (typeof SERVICES)[number];

export const SPEC_VARIABLE = "SAYSO_DEPLOY_SPEC";

/** Data has a stack of its own, so that `destroy` leaves it and the next `deploy` finds it again. */
export const stacksOf = (prefix: string) => ({ data: `${prefix}data`, workers: `${prefix}workers` });
export const repositoryOf = (prefix: string): string => `${prefix}worker`;

/** The outputs that commands read back. */
export const OUTPUTS = { bucket: "Bucket", vpc: "VpcChoice" };
