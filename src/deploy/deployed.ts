import { CloudFormationClient, DescribeStacksCommand } from "@aws-sdk/client-cloudformation";
import type { CloudSettings } from "../backend/cloud/settings.ts";
import { inputError, whyOf } from "../locales/input-errors.ts";

/** A stack's outputs, which are absent if it has not been deployed, and the region that it was looked for in. */
export async function describeStack(name: string, { region, profile }: CloudSettings) {
  const client = new CloudFormationClient({ region, profile });
  const described = await client.send(new DescribeStacksCommand({ StackName: name })).catch((error: Error) => {
    if (error.name === "ValidationError" && error.message.includes("does not exist")) return undefined;
    throw inputError("deploy.stackUnread", name, whyOf(error));
  });
  const stack = described?.Stacks?.[0];
  const outputs = stack && new Map(stack.Outputs?.map(({ OutputKey, OutputValue }) => [OutputKey, OutputValue]));
  return { outputs, region: await client.config.region() };
}
