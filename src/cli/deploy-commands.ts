import { type Command, Option } from "commander";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { say } from "../report/say.ts";
import type { Io } from "./io.ts";
import { JSON_OPTION, repeatable, STEPS_DIR_OPTION, withAwsOptions, withCloudOptions } from "./options.ts";

const VPC = ["--vpc <default|new|id>", say("help.vpc")] as const;

export function addDeployCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const end = (isDone: boolean) => exitWith(isDone ? EXIT_CODES.passed : EXIT_CODES.notPassed);
  const deploy = withAwsOptions(withCloudOptions(program.command("deploy")))
    .description(say("help.deploy"))
    .addOption(new Option("--bootstrap", say("help.bootstrap")).conflicts(["diff", "synthOnly"]))
    .addOption(new Option("--diff", say("help.diff")).conflicts("synthOnly"))
    .option("--synth-only <dir>", say("help.synth"))
    .option(...VPC)
    .option("--allow-vpc-change", say("help.otherVpc"))
    .option("--subnet <id>", say("help.subnet"), repeatable)
    .option("--security-group <id>", say("help.securityGroup"), repeatable)
    .option("--cluster <name>", say("help.cluster"))
    .option("--refresh-context", say("help.lookUpVpc"))
    .addOption(
      new Option("--require-approval <when>", say("help.approval")).choices(["never", "any-change", "broadening"]),
    )
    .option("--workers <count>", say("help.workers"))
    .option("--slots <jobs>", say("help.slotsEach"))
    .option("--concurrency-cap <jobs>", say("help.cap"))
    .option("--stop-timeout <seconds>", say("help.stopTimeout"))
    .option("--worker-secret <variable=arn>", say("help.workerSecret"), repeatable)
    .option("--worker-package <name>", say("help.package"), repeatable)
    .option("--allow <bedrock|agentcore|novaact>", say("help.service"), repeatable)
    .action(async (flags) => end(await (await import("../deploy/deploy.ts")).deploy(flags, io)));
  deploy
    .command("push-worker")
    .description(say("help.pushVariant"))
    .requiredOption("--worker-variant <name>", say("help.variantName"))
    .option(...STEPS_DIR_OPTION)
    .configureHelp({ showGlobalOptions: true })
    .action(async (_, command) => (await import("./variants.ts")).pushWorker(command.optsWithGlobals(), io));
  deploy
    .command("list-workers")
    .description(say("help.listVariants"))
    .option(...JSON_OPTION)
    .configureHelp({ showGlobalOptions: true })
    .action(async (_, command) => (await import("./variants.ts")).listWorkers(command.optsWithGlobals(), io));

  withAwsOptions(program.command("destroy").description(say("help.destroy")))
    .option("--prefix <prefix>", say("help.environment"))
    .addOption(new Option(...VPC).hideHelp())
    .option("--yes", say("help.yes"))
    .action(async (flags) => end(await (await import("../deploy/deploy.ts")).destroy(flags, io)));
}
