import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { message } from "../locales/messages.ts";
import { requirePeers } from "../locales/missing-peers.ts";
import type { Env } from "../project/settings.ts";
import { SPEC_VARIABLE, type Spec } from "./spec.ts";

export const DEPLOY_PEERS = ["aws-cdk", "aws-cdk-lib", "constructs", "@aws-sdk/client-cloudformation"];

/** These keep CDK from calling any host but AWS's own APIs. */
const QUIET_FLAGS = ["--no-notices", "--no-version-reporting"];
const QUIET_VARIABLES = { CDK_DISABLE_CLI_TELEMETRY: "true", CDK_DISABLE_VERSION_CHECK: "true" };

export interface CdkPlace {
  /** Where CDK works, and remembers what it has looked up. */
  folder: string;
  env: Env;
  profile?: string | undefined;
}

export const forgetLookups = ({ folder }: CdkPlace) => rm(join(folder, "cdk.context.json"), { force: true });

/** Runs CDK's command on our app, with its questions and progress on standard error. Says whether it succeeded. */
export async function runCdk(args: string[], spec: Spec, { folder, env, profile }: CdkPlace): Promise<boolean> {
  requirePeers(message("deploy.deploying"), DEPLOY_PEERS);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const command = createRequire(import.meta.url).resolve("aws-cdk/bin/cdk");
  // CDK takes a line that begins and ends with quotation marks for one path.
  const app = `node "${fileURLToPath(new URL("app.js", import.meta.url))}"`;
  const flags = ["--app", app, ...QUIET_FLAGS, ...(profile ? ["--profile", profile] : [])];
  const child = spawn(process.execPath, [command, ...args, ...flags], {
    cwd: folder,
    env: { ...env, ...QUIET_VARIABLES, AWS_REGION: spec.region, [SPEC_VARIABLE]: JSON.stringify(spec) },
    stdio: ["inherit", args[0] === "diff" ? "inherit" : 2, "inherit"],
  });
  const [code] = await once(child, "close");
  return code === 0;
}
