import { Command, CommanderError, Option } from "commander";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { whyOf } from "../locales/input-errors.ts";
import { say } from "../report/say.ts";
import { InputError } from "../util/input-error.ts";
import { VERSION } from "../util/peers.ts";
import { addAuthorCommands } from "./author-commands.ts";
import { addHelpCommands, addLanguageOption, wordCommander } from "./commander-words.ts";
import { addDeployCommands } from "./deploy-commands.ts";
import type { Io } from "./io.ts";
import {
  addConfigOptions,
  BASE_URL_OPTION,
  FLOWS_DIR_OPTION,
  JSON_OPTION,
  STEPS_DIR_OPTION,
  withAwsOptions,
  withBrowserOptions,
  withCloudOptions,
  withModelOptions,
  withRunOptions,
  withStartOptions,
  withStudioOptions,
} from "./options.ts";
import { addReportCommands } from "./report-commands.ts";
import { addRunCommands } from "./run-commands.ts";
import { addWorkbookCommands } from "./workbook-commands.ts";

/** Runs a command line and gives its exit code. Each command's code loads on use, which keeps start-up quick. */
export async function runCli(args: string[], io: Io): Promise<number> {
  let code: number = EXIT_CODES.passed;
  const exitWith = (exitCode: number) => {
    code = exitCode;
  };
  const program = new Command("sayso")
    .description(say("help.sayso"))
    .version(VERSION, undefined, say("help.version"))
    .exitOverride();
  wordCommander(program, io);

  program.commandsGroup(say("help.everyday"));
  program
    .command("init")
    .description(say("help.init"))
    .option("--workbook", say("help.initWorkbook"))
    .option(...BASE_URL_OPTION)
    .action(async (flags) => (await import("./init.ts")).init(flags, io));
  withRunOptions(program.command("plan").description(say("help.plan"))).action(async (paths, flags) =>
    (await import("./plan.ts")).plan(paths, flags, io),
  );
  withStartOptions(withRunOptions(program.command("run").description(say("help.run"))))
    .addOption(new Option("--watch", say("help.watch")).conflicts(["shard", "lastFailed"]))
    .action(async (paths, flags, command) =>
      exitWith(
        flags.watch
          ? await (await import("./watch.ts")).watch(paths, command, io)
          : await (await import("./run.ts")).run(paths, flags, io),
      ),
    );
  addReportCommands(program, io, exitWith);

  program.commandsGroup(say("help.workbooks"));
  addWorkbookCommands(program, io, exitWith);

  program.commandsGroup(say("help.background"));
  withStartOptions(withRunOptions(program.command("submit").description(say("help.submit")))).action(
    async (paths, flags) => (await import("./run.ts")).submit(paths, flags, io),
  );
  addRunCommands(program, io, exitWith);

  program.commandsGroup(say("help.writing"));
  withStudioOptions(program.command("studio").description(say("help.studio"))).action(async (paths, flags) =>
    (await import("./studio.ts")).serveStudio(paths, flags, io),
  );
  addAuthorCommands(program, io, exitWith);

  program.commandsGroup(say("help.cloud"));
  withBrowserOptions(withAwsOptions(withCloudOptions(program.command("worker").description(say("help.worker")))))
    .option("--worker-variant <name>", say("help.workerVariant"))
    .option("--steps-dir <dir>", say("help.workerSteps"))
    .option("--slots <jobs>", say("help.slots"))
    .option("--concurrency-cap <jobs>", say("help.concurrencyCap"))
    .option("--keep-runs <runs>", say("help.bucketRuns"))
    .option("--drain-timeout <seconds>", say("help.drainTimeout"))
    .action(async (flags) => (await import("./worker.ts")).worker(flags, io));
  addDeployCommands(program, io, exitWith);

  program.commandsGroup(say("help.looking"));
  withModelOptions(withBrowserOptions(program.command("doctor").description(say("help.doctor"))))
    .option("--install", say("help.install"))
    .action(async (flags) => exitWith(await (await import("./doctor.ts")).doctor(flags, io)));
  program
    .command("list-engines")
    .description(say("help.listEngines"))
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./lists.ts")).listEngines(flags, io));
  program
    .command("list-deterministic")
    .description(say("help.listSteps"))
    .option("--engine <name>", say("help.listEngine"))
    .option(...STEPS_DIR_OPTION)
    .option(...FLOWS_DIR_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./lists.ts")).listDeterministic(flags, io));
  addConfigOptions(program, io);
  addLanguageOption(program, io);
  addHelpCommands(program);

  try {
    await program.parseAsync(args, { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.notStarted;
    if (!(error instanceof InputError)) throw error;
    io.stderr.write(`${say("cli.error", whyOf(error))}\n`);
    return EXIT_CODES.notStarted;
  }
}
