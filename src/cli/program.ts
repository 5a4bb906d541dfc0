import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { InputError } from "../core/input-error.ts";
import { EXIT_CODES } from "../core/verdict.ts";
import { addAuthorCommands } from "./author-commands.ts";
import { withAwsOptions, withBackendOptions, withCloudOptions } from "./cloud-options.ts";
import { collect } from "./collect.ts";
import { addDeployCommands } from "./deploy-commands.ts";
import type { Io } from "./io.ts";
import { withModelOptions } from "./model-options.ts";
import { addReportCommands } from "./report-commands.ts";
import { addRunCommands, withStoreOptions } from "./run-commands.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");

/** Defaults are in the config's schema, so that a flag which is left out does not override the config. */
const withPlanOptions = (command: Command) =>
  command
    .argument("[paths...]", "test files, folders of feature files, or file:line", ["features"])
    .option("--base-url <url>", "the address of the app")
    .option("--tags <expression>", 'only cases with these tags: "@smoke and not @slow"', collect)
    .option("--scenario <title>", "only cases whose title contains this (repeatable)", collect)
    .option("--var <name=value>", "a value for {{name}} (repeatable)", collect)
    .option("--steps-dir <dir>", "the folder of custom steps (default: steps)")
    .option("--flows-dir <dir>", "the folder of flows (default: flows)")
    .option("--default-job-timeout <seconds>", "the time for a job; 0 or less for no limit (default: 300)")
    .option("--default-engine <name>", "the engine for a case with no @engine: tag (default: builtin)")
    .option("--device <kind>", "web, desktop, android, ios or harmony, for a case with no @device: tag (default: web)")
    .option("--app <name>", "which of the config's apps such a case runs in")
    .option("--json", "print JSON");

const withBrowserOptions = (command: Command) =>
  command
    .option("--headed", "show the browser's window")
    .option(
      "--browser, --browser-name <name>",
      "chromium, which is also Chrome and Edge, or firefox (default: chromium)",
    )
    .option("--browser-path <path>", "the browser to use")
    .option("--remote-browser <url|agentcore>", "a browser elsewhere: a CDP endpoint, or AWS AgentCore Browser");

const withRunOptions = (command: Command) =>
  withStoreOptions(withModelOptions(withBrowserOptions(withPlanOptions(command))))
    .option("--max-concurrency <jobs>", "how many jobs run at once (default: 1)")
    .option("--step-timeout <seconds>", "how long a step waits for its target or check (default: 5)")
    .option("--retry <times>", "how many more times to try a job after a failure or error (default: 0)")
    .option("--fail-fast", "stop at the first job that does not pass")
    .option("--grace <seconds>", "the time that a stopped job has to clean up (default: 10)")
    .option("--pause-after <seconds>", "the longest wait through which a case keeps its browser (default: 60)")
    .option("-p, --print", "ask no questions, even at a terminal")
    .option("--report-dir <dir>", "where each run gets its folder (default: reports)")
    .option("--screenshots <misses|all>", "which steps get a screenshot; all gives a filmstrip (default: misses)")
    .option("--no-report", "write no report")
    .option("--quiet", "print no progress");

const withStartOptions = (command: Command) =>
  withBackendOptions(command)
    .option("--worker-variant <name>", "the custom steps of a cloud run (default: base, none)")
    .option("--expose-local <origin>", "let a remote browser reach this local app, through ngrok")
    .option("--tunnel-ttl <seconds>", "the longest that the tunnel stays open (default: 86400)");

const CONFIG_OPTION = ["--config <path>", "the JSON file that names the workbook"] as const;

const withTestcaseOptions = (command: Command) =>
  withModelOptions(withBrowserOptions(command))
    .option("--base-url <url>", "the address of the app")
    .option("--json", "print JSON");

/** Runs a command line and gives its exit code. Each command's code loads on use, which keeps start-up quick. */
export async function runCli(args: string[], io: Io): Promise<number> {
  let code: number = EXIT_CODES.passed;
  const program = new Command("sayso")
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) });

  withStartOptions(withRunOptions(program.command("run").description("run tests in a browser"))).action(
    async (paths, flags) => {
      code = await (await import("./run.ts")).run(paths, flags, io);
    },
  );
  withStartOptions(
    withRunOptions(program.command("submit").description("start a run in the background, and print its id")),
  ).action(async (paths, flags) => (await import("./run.ts")).submit(paths, flags, io));
  const exitWith = (exitCode: number) => {
    code = exitCode;
  };
  addRunCommands(program, io, exitWith);
  addAuthorCommands(program, io, exitWith);
  addReportCommands(program, io);
  addDeployCommands(program, io, exitWith);
  withRunOptions(program.command("plan").description("show how each step is understood, and run nothing")).action(
    async (paths, flags) => (await import("./plan.ts")).plan(paths, flags, io),
  );
  withBrowserOptions(
    withAwsOptions(withCloudOptions(program.command("worker").description("run the jobs of cloud runs"))),
  )
    .option("--worker-variant <name>", "push the folder of custom steps under this name, if there is one")
    .option("--steps-dir <dir>", "that folder (default: steps)")
    .option("--slots <jobs>", "how many jobs this worker runs at once (default: 2)")
    .option("--concurrency-cap <jobs>", "set the backend's limit on a run's --max-concurrency; 0 removes it")
    .option("--drain-timeout <seconds>", "the time that its jobs have to end after SIGTERM (default: 300)")
    .action(async (flags) => (await import("./worker.ts")).worker(flags, io));
  const testcase = program.command("testcase").description("run a workbook as a JSON config describes");
  withTestcaseOptions(
    withStartOptions(
      withStoreOptions(testcase.command("exec").description("run the cases, and write the results back")),
    ),
  )
    .option(...CONFIG_OPTION)
    .addOption(
      new Option("--resume <run>", "go on with a run that was cut short or needs an answer").conflicts("config"),
    )
    .option("--pause-after <seconds>", "the longest wait through which a case keeps its browser (default: 60)")
    .option("-p, --print", "run unattended, with no questions and no notification")
    .action(async (flags) => {
      if (flags.resume) code = await (await import("./stored-runs.ts")).resume(flags.resume, flags, io);
      else if (flags.config) code = await (await import("./testcase.ts")).exec(flags, io);
      else throw new InputError("testcase exec needs --config <path>, or --resume <run>.");
    });
  withTestcaseOptions(testcase.command("plan").description("show what exec would do, and run nothing"))
    .requiredOption(...CONFIG_OPTION)
    .action(async (flags) => (await import("./testcase.ts")).plan(flags, io));
  program
    .command("write-results")
    .description("write an earlier run's results into its workbooks")
    .argument("<run>", "the run's id, its report folder or its manifest.json")
    .action(async (run) => {
      code = await (await import("./write-results.ts")).writeStoredResults(run, io);
    });
  withBrowserOptions(program.command("doctor").description("check the browser, settings, custom steps and flows"))
    .option("--install", "install a browser if there is none")
    .action(async (flags) => {
      code = await (await import("./doctor.ts")).doctor(flags, io);
    });
  program
    .command("init")
    .description("write a first feature file and config here, and install a browser if there is none")
    .option("--language <en|zh>", "the language of the first test", "en")
    .option("--workbook", "write the first test as a workbook")
    .option("--base-url <url>", "the address of the app")
    .action(async (flags) => (await import("./init.ts")).init(flags, io));
  program
    .command("list-engines")
    .description("list the engines and devices, and what each lacks here")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./lists.ts")).listEngines(flags, io));
  program
    .command("list-deterministic")
    .description("list the steps that need no model: yours, and the built-in phrases")
    .option("--engine <name>", "the engine to list them for")
    .option("--steps-dir <dir>", "the folder of custom steps (default: steps)")
    .option("--flows-dir <dir>", "the folder of flows (default: flows)")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./lists.ts")).listDeterministic(flags, io));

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
