import { Annotations, aws_ec2 as ec2, type Stack } from "aws-cdk-lib";
import type { WorkerSpec } from "./spec.ts";

function vpcOf(stack: Stack, choice: string): ec2.IVpc {
  if (choice !== "new")
    return ec2.Vpc.fromLookup(stack, "Vpc", choice === "default" ? { isDefault: true } : { vpcId: choice });
  // Public subnets spare the cost of NAT gateways. Nothing can connect in, as the workers' group has no rule for it.
  const subnetConfiguration = [{ name: "workers", subnetType: ec2.SubnetType.PUBLIC }];
  return new ec2.Vpc(stack, "Vpc", {
    maxAzs: 2,
    natGateways: 0,
    subnetConfiguration,
    restrictDefaultSecurityGroup: false,
  });
}

/** Where the workers run: in the subnets that are named, else in private ones that reach out, else in public ones. */
export function networkOf(stack: Stack, spec: WorkerSpec) {
  const vpc = vpcOf(stack, spec.vpc);
  const all = [...vpc.privateSubnets, ...vpc.publicSubnets, ...vpc.isolatedSubnets];
  const named = all.filter(({ subnetId }) => spec.subnets.includes(subnetId));
  const unknownIds = spec.subnets.filter((id) => !named.some(({ subnetId }) => subnetId === id));
  if (unknownIds.length > 0)
    Annotations.of(stack).addError(
      `--subnet ${unknownIds.join(", ")} is not in the VPC. If it is new, pass --refresh-context.`,
    );
  const subnets = [named, vpc.privateSubnets, vpc.publicSubnets].find(({ length }) => length > 0) ?? all;
  const securityGroups = spec.securityGroups.map((id) =>
    ec2.SecurityGroup.fromSecurityGroupId(stack, id, id, { mutable: false }),
  );
  return {
    vpc,
    vpcSubnets: { subnets },
    assignPublicIp: subnets.some((subnet) => vpc.publicSubnets.includes(subnet)),
    securityGroups: securityGroups.length > 0 ? securityGroups : [new ec2.SecurityGroup(stack, "Group", { vpc })],
  };
}
