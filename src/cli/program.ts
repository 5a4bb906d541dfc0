import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { InputError } from "../util/input-error.ts";
import { addAuthorCommands } from "./author-commands.ts";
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

const { version, description } = createRequire(import.meta.url)("../../package.json");

/** Runs a command line and gives its exit code. Each command's code loads on use, which keeps start-up quick. */
export async function runCli(args: string[], io: Io): Promise<number> {
  let code: number = EXIT_CODES.passed;
  const exitWith = (exitCode: number) => {
    code = exitCode;
  };
  const program = new Command("sayso")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) });

  program.commandsGroup("Everyday:");
  program
    .command("init")
    .description("write a first feature file and config here, and install a browser if there is none")
    .option("--language <en|zh>", "the language of the first test", "en")
    .option("--workbook", "write the first test as a workbook")
    .option(...BASE_URL_OPTION)
    .action(async (flags) => (await import("./init.ts")).init(flags, io));
  withRunOptions(program.command("plan").description("show how each step is understood, and run nothing")).action(
    async (paths, flags) => (await import("./plan.ts")).plan(paths, flags, io),
  );
  withStartOptions(withRunOptions(program.command("run").description("run tests in a browser")))
    .addOption(
      new Option("--watch", "stay, and run again the cases that a saved file affects").conflicts([
        "shard",
        "lastFailed",
      ]),
    )
    .action(async (paths, flags, command) =>
      exitWith(
        flags.watch
          ? await (await import("./watch.ts")).watch(paths, command, io)
          : await (await import("./run.ts")).run(paths, flags, io),
      ),
    );
  addReportCommands(program, io, exitWith);

  program.commandsGroup("Workbooks:");
  addWorkbookCommands(program, io, exitWith);

  program.commandsGroup("Background runs:");
  withStartOptions(
    withRunOptions(program.command("submit").description("start a run in the background, and print its id")),
  ).action(async (paths, flags) => (await import("./run.ts")).submit(paths, flags, io));
  addRunCommands(program, io, exitWith);

  program.commandsGroup("Writing tests:");
  withStudioOptions(
    program.command("studio").description("step through, record and teach tests beside the live app"),
  ).action(async (paths, flags) => (await import("./studio.ts")).serveStudio(paths, flags, io));
  addAuthorCommands(program, io, exitWith);

  program.commandsGroup("Cloud:");
  withBrowserOptions(
    withAwsOptions(withCloudOptions(program.command("worker").description("run the jobs of cloud runs"))),
  )
    .option("--worker-variant <name>", "push the folder of custom steps under this name, if there is one")
    .option("--steps-dir <dir>", "that folder (default: steps)")
    .option("--slots <jobs>", "how many jobs this worker runs at once (default: 2)")
    .option("--concurrency-cap <jobs>", "set the backend's limit on a run's --max-concurrency; 0 removes it")
    .option("--keep-runs <runs>", "how many ended runs stay in the bucket; 0 for all (default: 1000)")
    .option("--drain-timeout <seconds>", "the time that its jobs have to end after SIGTERM (default: 300)")
    .action(async (flags) => (await import("./worker.ts")).worker(flags, io));
  addDeployCommands(program, io, exitWith);

  program.commandsGroup("Looking around:");
  withModelOptions(
    withBrowserOptions(
      program.command("doctor").description("check the browser, model, settings, custom steps and flows"),
    ),
  )
    .option("--install", "install a browser if there is none")
    .action(async (flags) => exitWith(await (await import("./doctor.ts")).doctor(flags, io)));
  program
    .command("list-engines")
    .description("list the engines and devices, and what each lacks here")
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./lists.ts")).listEngines(flags, io));
  program
    .command("list-deterministic")
    .description("list the steps that need no model: yours, and the built-in phrases")
    .option("--engine <name>", "the engine to list them for")
    .option(...STEPS_DIR_OPTION)
    .option(...FLOWS_DIR_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./lists.ts")).listDeterministic(flags, io));
  addConfigOptions(program, io);
  program.helpCommand("help [command]", "display help for command");

  try {
    await program.parseAsync(args, { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT_CODES.passed : EXIT_CODES.notStarted;
    if (!(error instanceof InputError)) throw error;
    io.stderr.write(`error: ${error.message}\n`);
    return EXIT_CODES.notStarted;
  }
}
