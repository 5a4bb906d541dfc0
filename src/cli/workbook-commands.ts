import { type Command, Option } from "commander";
import { InputError } from "../util/input-error.ts";
import type { Io } from "./io.ts";
import {
  BASE_URL_OPTION,
  JSON_OPTION,
  PAUSE_AFTER_OPTION,
  repeatable,
  withBrowserOptions,
  withModelOptions,
  withStartOptions,
  withStoreOptions,
} from "./options.ts";

const CONFIG_OPTION = ["--config <path>", "the JSON file that names the workbook"] as const;

const withTestcaseOptions = (command: Command) =>
  withModelOptions(withBrowserOptions(command))
    .option(...BASE_URL_OPTION)
    .option("--var <name=value>", "a variable, or with --resume an answer (repeatable)", repeatable)
    .option(...JSON_OPTION);

/** The commands that only workbooks have. */
export function addWorkbookCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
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
    .option(...PAUSE_AFTER_OPTION)
    .option("-p, --print", "run unattended, with no questions and no notification")
    .action(async (flags) => {
      if (flags.resume) exitWith(await (await import("./stored-runs.ts")).resume(flags.resume, flags, io));
      else if (flags.config) exitWith(await (await import("./testcase.ts")).exec(flags, io));
      else throw new InputError("testcase exec needs --config <path>, or --resume <run>.");
    });
  withTestcaseOptions(testcase.command("plan").description("show what exec would do, and run nothing"))
    .requiredOption(...CONFIG_OPTION)
    .action(async (flags) => (await import("./testcase.ts")).plan(flags, io));
  program
    .command("unseal")
    .description("decrypt the copy of a workbook that holds secrets")
    .argument("<copy>", "a .sealed file in .sayso/originals/")
    .argument("<output>", "the workbook to make of it")
    .action(async (copy, output) => (await import("../backend/sealed-copies.ts")).unseal(copy, output, io.cwd));
  withStoreOptions(program.command("write-results"))
    .description("write an earlier run's results into its workbooks")
    .argument("<run>", "the run's id, its report folder or its manifest.json")
    .action(async (run, flags) =>
      exitWith(await (await import("./write-results.ts")).writeStoredResults(run, flags, io)),
    );
}
