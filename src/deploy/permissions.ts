import { Aws, aws_iam as iam, type aws_s3 as s3 } from "aws-cdk-lib";
import { namesOf } from "../backend/cloud/names.ts";
import type { Service } from "./spec.ts";

const arn = (service: string, region: string, account: string, resource: string) =>
  `arn:${Aws.PARTITION}:${service}:${region}:${account}:${resource}`;

const OF_SERVICE: Record<Service, iam.PolicyStatementProps[]> = {
  bedrock: [
    {
      actions: ["bedrock:InvokeModel"],
      // An inference profile sends a request on to the model in any of its regions.
      resources: [
        arn("bedrock", "*", "", "foundation-model/*"),
        arn("bedrock", Aws.REGION, Aws.ACCOUNT_ID, "inference-profile/*"),
        arn("bedrock", Aws.REGION, Aws.ACCOUNT_ID, "application-inference-profile/*"),
      ],
    },
  ],
  novaact: [
    {
      actions: [
        "CreateWorkflowDefinition",
        "CreateWorkflowRun",
        "UpdateWorkflowRun",
        "CreateSession",
        "CreateAct",
        "UpdateAct",
        "InvokeActStep",
      ].map((action) => `nova-act:${action}`),
      resources: [arn("nova-act", Aws.REGION, Aws.ACCOUNT_ID, "workflow-definition/*")],
    },
    // An account's first call makes the service's own role.
    {
      actions: ["iam:CreateServiceLinkedRole"],
      resources: [
        arn("iam", "", Aws.ACCOUNT_ID, "role/aws-service-role/nova-act.amazonaws.com/AWSServiceRoleForNovaAct"),
      ],
      conditions: { StringEquals: { "iam:AWSServiceName": "nova-act.amazonaws.com" } },
    },
  ],
  agentcore: [
    {
      actions: ["bedrock-agentcore:StartBrowserSession", "bedrock-agentcore:StopBrowserSession"],
      // AWS's own browser belongs to the account "aws".
      resources: [arn("bedrock-agentcore", Aws.REGION, "*", "browser*")],
    },
    // A stream is reached by its session's id, which only the worker that started it has.
    { actions: ["bedrock-agentcore:ConnectBrowserAutomationStream"], resources: ["*"] },
  ],
};

/** All that a worker, and so a custom step, may do in the account. */
export function workerPermissions(bucket: s3.IBucket, prefix: string, services: Service[]): iam.PolicyStatement[] {
  return [
    {
      actions: ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
      resources: [bucket.arnForObjects(`${namesOf(prefix).folder}*`)],
    },
    // With a condition on the prefix, S3 would answer "forbidden" for an object that is only missing.
    { actions: ["s3:ListBucket"], resources: [bucket.bucketArn] },
    ...services.flatMap((service) => OF_SERVICE[service]),
  ].map((statement) => new iam.PolicyStatement(statement));
}
