// The CDK app, which CDK's own command runs.
import { App, CfnWaitConditionHandle, Stack } from "aws-cdk-lib";
import { DataStack } from "./data-stack.ts";
import { SPEC_VARIABLE, type Spec, stacksOf } from "./spec.ts";
import { WorkerStack } from "./worker-stack.ts";

const { prefix, region, workers }: Spec = JSON.parse(process.env[SPEC_VARIABLE] ?? "");
const app = new App({ context: { "@aws-cdk/core:defaultCrossStackReferences": "strong" } });
// Only looking up a VPC needs the account. Without it, the templates fit any account.
const env =
  workers && workers.vpc !== "new"
    ? { account: process.env.CDK_DEFAULT_ACCOUNT, region: region ?? process.env.CDK_DEFAULT_REGION }
    : { region };
// Until CDK has looked the VPC up, it runs this with made-up ids, and would warn that they are malformed.
const isLookedUp = Object.keys(app.node.getAllContext()).some((key) => key.startsWith("vpc-provider:"));
if ("account" in env && !isLookedUp) process.env.CDK_VALIDATION = "false";

if (workers) new WorkerStack(app, prefix, workers, new DataStack(app, prefix, { env }), { env });
// Bootstrapping and destroying need only a stack's name and region, but CDK warns of one that is empty.
else new CfnWaitConditionHandle(new Stack(app, stacksOf(prefix).workers, { env }), "Nothing");
