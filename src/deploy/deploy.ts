import { resolve } from "node:path";
import { type CloudFlags, type CloudSettings, readCloudSettings } from "../backend/cloud/settings.ts";
import type { Io } from "../cli/io.ts";
import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { requirePeers } from "../locales/missing-peers.ts";
import { loadSettings } from "../project/settings.ts";
import { say } from "../report/say.ts";
import { type CdkPlace, DEPLOY_PEERS, forgetLookups, runCdk } from "./cdk.ts";
import { readWorkerSpec, type SpecFlags } from "./read-spec.ts";
import { OUTPUTS, stacksOf } from "./spec.ts";

interface DeployFlags extends CloudFlags, SpecFlags {
  bootstrap?: boolean;
  diff?: boolean;
  synthOnly?: string;
  allowVpcChange?: boolean;
  requireApproval?: string;
  refreshContext?: boolean;
}

/** The account is the one that a run from this folder would use. */
async function locate(flags: CloudFlags, { cwd, env }: Io): Promise<[CloudSettings, CdkPlace]> {
  const { stateDir, region, profile } = await loadSettings({ region: flags.region, profile: flags.profile }, env, cwd);
  const cloud = readCloudSettings(flags, { region, profile }, env);
  return [cloud, { folder: resolve(cwd, stateDir, "deploy", cloud.prefix), env, profile }];
}

async function readStack(stack: string, cloud: CloudSettings) {
  requirePeers(message("deploy.deploying"), DEPLOY_PEERS);
  return (await import("./deployed.ts")).describeStack(stack, cloud);
}

/** Says whether it succeeded, as `destroy` does. If not, CDK has printed why. */
export async function deploy(flags: DeployFlags, io: Io): Promise<boolean> {
  if (flags.s3Bucket) throw inputError("deploy.ownBucket");
  const [cloud, place] = await locate(flags, io);
  const { prefix, region } = cloud;
  if (flags.bootstrap) return runCdk(["bootstrap"], { prefix, region }, place);

  const spec = { prefix, region, workers: readWorkerSpec(flags, cloud) };
  if (flags.refreshContext) await forgetLookups(place);
  if (flags.synthOnly) return runCdk(["synth", "--quiet", "--output", resolve(io.cwd, flags.synthOnly)], spec, place);
  // A diff by change set would write to the account, and only with --ci does CDK print it on standard output.
  if (flags.diff) return runCdk(["diff", "--no-change-set", "--ci"], spec, place);

  const stacks = stacksOf(prefix);
  const deployedVpc = (await readStack(stacks.workers, cloud)).outputs?.get(OUTPUTS.vpc);
  if (deployedVpc && deployedVpc !== spec.workers.vpc && !flags.allowVpcChange)
    throw inputError("deploy.otherVpc", deployedVpc, spec.workers.vpc);
  // One after the other, as the image cannot be built until its repository is there.
  for (const stack of [stacks.data, stacks.workers]) {
    const approval = ["--require-approval", flags.requireApproval ?? "broadening"];
    if (!(await runCdk(["deploy", stack, "--exclusively", ...approval], spec, place))) return false;
  }
  const data = await readStack(stacks.data, cloud);
  io.stderr.write(`${say("deploy.done")}\n`);
  const { SAYSO_TEMPORAL_ADDRESS, SAYSO_TEMPORAL_NAMESPACE } = spec.workers.environment;
  const variables = {
    SAYSO_TEMPORAL_ADDRESS,
    SAYSO_TEMPORAL_NAMESPACE,
    ...(cloud.temporalTls && { SAYSO_TEMPORAL_TLS: true }),
    AWS_S3_BUCKET: data.outputs?.get(OUTPUTS.bucket),
    AWS_RESOURCE_PREFIX: prefix,
    AWS_REGION: data.region,
  };
  for (const [name, value] of Object.entries(variables)) io.stdout.write(`${name}=${value}\n`);
  return true;
}

export async function destroy(flags: CloudFlags & { yes?: boolean }, io: Io): Promise<boolean> {
  const [cloud, place] = await locate(flags, io);
  const { prefix, region } = cloud;
  if (!flags.yes && !io.stdin?.isTTY) throw inputError("deploy.cannotAsk");
  const stacks = stacksOf(prefix);
  // CDK reports success for a stack that is not there, while the one that was meant goes on being billed.
  const found = await readStack(stacks.workers, cloud);
  if (!found.outputs) throw inputError("deploy.noStack", stacks.workers, found.region);
  const args = ["destroy", stacks.workers, ...(flags.yes ? ["--force"] : [])];
  const isDone = await runCdk(args, { prefix, region }, place);
  if (isDone) io.stderr.write(`${say("deploy.remains", stacks.data)}\n`);
  return isDone;
}
