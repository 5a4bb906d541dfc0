import { fileURLToPath } from "node:url";
import {
  aws_ecr_assets as assets,
  CfnOutput,
  DefaultStackSynthesizer,
  Duration,
  aws_ecs as ecs,
  Stack,
  type StackProps,
  aws_secretsmanager as secretsmanager,
} from "aws-cdk-lib";
import type { Construct } from "constructs";
import { namesOf } from "../backend/cloud/names.ts";
import type { DataStack } from "./data-stack.ts";
import { networkOf } from "./network.ts";
import { workerPermissions } from "./permissions.ts";
import { OUTPUTS, repositoryOf, stacksOf, type WorkerSpec } from "./spec.ts";

const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** The part of the stop timeout that is kept for after hooks, and for closing browsers. */
const CLOSING_S = 20;

/** One Fargate service whose workers serve every variant. */
export class WorkerStack extends Stack {
  constructor(app: Construct, prefix: string, spec: WorkerSpec, data: DataStack, props: StackProps) {
    // The image goes to our repository with the deployer's own rights, as CDK's role may push only to CDK's.
    const synthesizer = new DefaultStackSynthesizer({
      imageAssetsRepositoryName: repositoryOf(prefix),
      imageAssetPublishingRoleArn: "",
    });
    super(app, stacksOf(prefix).workers, { ...props, synthesizer });
    const { vpc, ...network } = networkOf(this, spec);
    const cluster = spec.cluster
      ? ecs.Cluster.fromClusterAttributes(this, "Cluster", { clusterName: spec.cluster, vpc })
      : new ecs.Cluster(this, "Cluster", { vpc });
    new ecs.FargateService(this, "Service", {
      ...network,
      cluster,
      taskDefinition: this.#task(prefix, spec, data),
      desiredCount: spec.count,
      minHealthyPercent: 100,
      circuitBreaker: { rollback: true },
    });
    new CfnOutput(this, OUTPUTS.vpc, { value: spec.vpc });
  }

  #task(prefix: string, spec: WorkerSpec, data: DataStack): ecs.FargateTaskDefinition {
    const task = new ecs.FargateTaskDefinition(this, "Task", { cpu: 2048, memoryLimitMiB: 4096 });
    for (const statement of workerPermissions(data.bucket, prefix, spec.services)) task.addToTaskRolePolicy(statement);
    const secrets = Object.entries(spec.secrets).map(([variable, secret]) => [
      variable,
      ecs.Secret.fromSecretsManager(secretsmanager.Secret.fromSecretCompleteArn(this, variable, secret)),
    ]);
    task.addContainer("worker", {
      image: ecs.ContainerImage.fromAsset(PACKAGE_ROOT, {
        platform: assets.Platform.LINUX_AMD64,
        buildArgs: { PACKAGES: spec.packages.join(" ") },
      }),
      environment: {
        ...spec.environment,
        AWS_S3_BUCKET: data.bucket.bucketName,
        AWS_RESOURCE_PREFIX: prefix,
        SAYSO_ENCRYPTION_KEY_SECRET: namesOf(prefix).keySecret,
        SAYSO_DRAIN_TIMEOUT: String(spec.stopTimeout - CLOSING_S),
      },
      secrets: { ...Object.fromEntries(secrets), SAYSO_ENCRYPTION_KEY: ecs.Secret.fromSecretsManager(data.key) },
      stopTimeout: Duration.seconds(spec.stopTimeout),
      logging: ecs.LogDriver.awsLogs({ logGroup: data.logGroup, streamPrefix: "worker" }),
    });
    return task;
  }
}
