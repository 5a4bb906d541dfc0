import { CloudFormationClient, DescribeStacksCommand } from "@aws-sdk/client-cloudformation";
import type { CloudSettings } from "../backend/cloud/settings.ts";
import { InputError } from "../core/input-error.ts";

/** An output of a stack. Absent if the stack has not been deployed. */
export async function deployedOutput(stack: string, name: string, { region, profile }: CloudSettings) {
  const client = new CloudFormationClient({ region, profile });
  const described = await client.send(new DescribeStacksCommand({ StackName: stack })).catch((error: Error) => {
    if (error.name === "ValidationError" && error.message.includes("does not exist")) return undefined;
    throw new InputError(`The stack ${stack} cannot be read. Check --region and --profile: ${error.message}`);
  });
  return described?.Stacks?.[0]?.Outputs?.find(({ OutputKey }) => OutputKey === name)?.OutputValue;
}
