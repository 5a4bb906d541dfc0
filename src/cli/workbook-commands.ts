import { type Command, Option } from "commander";
import { inputError } from "../locales/input-errors.ts";
import { say } from "../report/say.ts";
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

const CONFIG_OPTION = ["--config <path>", say("help.testcaseConfig")] as const;

const withTestcaseOptions = (command: Command) =>
  withModelOptions(withBrowserOptions(command))
    .option(...BASE_URL_OPTION)
    .option("--var <name=value>", say("help.varOrAnswer"), repeatable)
    .option(...JSON_OPTION);

/** The commands that only workbooks have. */
export function addWorkbookCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const testcase = program.command("testcase").description(say("help.testcase"));
  withTestcaseOptions(
    withStartOptions(withStoreOptions(testcase.command("exec").description(say("help.testcaseExec")))),
  )
    .option(...CONFIG_OPTION)
    .addOption(new Option("--resume <run>", say("help.resume")).conflicts("config"))
    .option(...PAUSE_AFTER_OPTION)
    .option("-p, --print", say("help.unattended"))
    .action(async (flags) => {
      if (flags.resume) exitWith(await (await import("./stored-runs.ts")).resume(flags.resume, flags, io));
      else if (flags.config) exitWith(await (await import("./testcase.ts")).exec(flags, io));
      else throw inputError("cli.needsConfig");
    });
  withTestcaseOptions(testcase.command("plan").description(say("help.testcasePlan")))
    .requiredOption(...CONFIG_OPTION)
    .action(async (flags) => (await import("./testcase.ts")).plan(flags, io));
  program
    .command("unseal")
    .description(say("help.unseal"))
    .argument("<copy>", say("help.sealedCopy"))
    .argument("<output>", say("help.unsealed"))
    .action(async (copy, output) => (await import("../backend/sealed-copies.ts")).unseal(copy, output, io.cwd));
  withStoreOptions(program.command("write-results"))
    .description(say("help.writeResults"))
    .argument("<run>", say("help.runOrReport"))
    .action(async (run, flags) =>
      exitWith(await (await import("./write-results.ts")).writeStoredResults(run, flags, io)),
    );
}
