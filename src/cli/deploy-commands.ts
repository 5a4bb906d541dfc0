import { type Command, Option } from "commander";
import { EXIT_CODES } from "../core/run/verdict.ts";
import type { Io } from "./io.ts";
import { JSON_OPTION, repeatable, STEPS_DIR_OPTION, withAwsOptions, withCloudOptions } from "./options.ts";

const VPC = ["--vpc <default|new|id>", "the network for the workers"] as const;

export function addDeployCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const end = (isDone: boolean) => exitWith(isDone ? EXIT_CODES.passed : EXIT_CODES.notPassed);
  const deploy = withAwsOptions(withCloudOptions(program.command("deploy")))
    .description("set up or update the cloud backend's workers and storage in AWS")
    .addOption(
      new Option("--bootstrap", "prepare the account and region for CDK, once").conflicts(["diff", "synthOnly"]),
    )
    .addOption(new Option("--diff", "show what would change, and change nothing").conflicts("synthOnly"))
    .option("--synth-only <dir>", "write the templates, and change nothing")
    .option(...VPC)
    .option("--allow-vpc-change", "accept another --vpc than the deployed one")
    .option("--subnet <id>", "a subnet for the workers (repeatable)", repeatable)
    .option("--security-group <id>", "a security group for the workers (repeatable)", repeatable)
    .option("--cluster <name>", "an ECS cluster to use, in place of a new one")
    .option("--refresh-context", "look the VPC up again")
    .addOption(
      new Option("--require-approval <when>", "which changes to permissions to confirm (default: broadening)").choices([
        "never",
        "any-change",
        "broadening",
      ]),
    )
    .option("--workers <count>", "how many workers run (default: 1)")
    .option("--slots <jobs>", "how many jobs each runs at once (default: 2)")
    .option("--concurrency-cap <jobs>", "the most jobs of one run at once (default: no cap)")
    .option("--stop-timeout <seconds>", "the time that a worker has to stop, from 30 to 120 (default: 120)")
    .option(
      "--worker-secret <variable=arn>",
      "a variable for the workers, from Secrets Manager (repeatable)",
      repeatable,
    )
    .option("--worker-package <name>", "an npm package that custom steps import (repeatable)", repeatable)
    .option("--allow <bedrock|agentcore|novaact>", "a service that the workers may use (repeatable)", repeatable)
    .action(async (flags) => end(await (await import("../deploy/deploy.ts")).deploy(flags, io)));
  deploy
    .command("push-worker")
    .description("store the custom steps as a variant")
    .requiredOption("--worker-variant <name>", "the variant's name")
    .option(...STEPS_DIR_OPTION)
    .configureHelp({ showGlobalOptions: true })
    .action(async (_, command) => (await import("./variants.ts")).pushWorker(command.optsWithGlobals(), io));
  deploy
    .command("list-workers")
    .description("list the variants")
    .option(...JSON_OPTION)
    .configureHelp({ showGlobalOptions: true })
    .action(async (_, command) => (await import("./variants.ts")).listWorkers(command.optsWithGlobals(), io));

  withAwsOptions(program.command("destroy").description("remove the workers from AWS, and keep the data"))
    .option("--prefix <prefix>", "the environment (default: sayso-)")
    .addOption(new Option(...VPC).hideHelp())
    .option("--yes", "ask for no confirmation")
    .action(async (flags) => end(await (await import("../deploy/deploy.ts")).destroy(flags, io)));
}
