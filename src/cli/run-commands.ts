import type { Command } from "commander";
import type { Io } from "./io.ts";
import {
  JSON_OPTION,
  PRINT_OPTION,
  QUIET_OPTION,
  repeatable,
  withAwsOptions,
  withBackendOptions,
  withFindOptions,
  withKeepOptions,
  withStoreOptions,
} from "./options.ts";

const withRun = (command: Command) =>
  withFindOptions(command)
    .argument("<run>", "the run's id")
    .option(...JSON_OPTION);

const withWaitOptions = (command: Command) =>
  withRun(command)
    .option(...PRINT_OPTION)
    .option(...QUIET_OPTION)
    .option("--hung-after <seconds>", "the silence after which a run's driver is replaced (default: 20)");

const withRoundOptions = (command: Command) =>
  withStoreOptions(command)
    .argument("<run>", "the run's id")
    .option("--wait <seconds>", "the longest to wait for a request or the run's end", "90")
    .option(...JSON_OPTION);

/** The commands that act on a stored run. */
export function addRunCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const load = () => import("./stored-runs.ts");
  withWaitOptions(program.command("status").description("show where a run stands, or its result"))
    .option("--wait", "wait for its end, and take it over if its driver has died or hung")
    .option("--report-dir <dir>", "where a cloud run's report is brought to (default: as it was submitted)")
    .action(async (run, flags) => exitWith(await (await load()).status(run, flags, io)));
  withWaitOptions(program.command("resume").description("go on with a run that was cut short or needs an answer"))
    .option("--var <name=value>", "an answer (repeatable)", repeatable)
    .action(async (run, flags) => exitWith(await (await load()).resume(run, flags, io)));
  withRun(program.command("cancel").description("stop a run, and keep the results that it has")).action(
    async (run, flags) => (await load()).cancel(run, flags, io),
  );
  withRoundOptions(program.command("requests").description("print what a run with --model agent asks, in full")).action(
    async (run, flags) => exitWith(await (await import("./agent-rounds.ts")).requests(run, flags, io)),
  );
  withRoundOptions(program.command("answer").description("answer such requests, and print the next ones"))
    .argument("[answers]", 'JSON with a reply for each request: {"1": {…}} (default: standard input)')
    .action(async (run, answers, flags) =>
      exitWith(await (await import("./agent-rounds.ts")).answer(run, answers, flags, io)),
    );
  withFindOptions(program.command("list-runs").description("list runs, newest first"))
    .option("--limit <runs>", "how many to list", "50")
    .option(...JSON_OPTION)
    .action(async (flags) => (await load()).listRuns(flags, io));
  const prune = program.command("prune").description("delete old reports, runs and copies of workbooks");
  withAwsOptions(withBackendOptions(withKeepOptions(prune)))
    .option("--dry-run", "list what would be deleted, and delete nothing")
    .option(...JSON_OPTION)
    .action(async (flags) => exitWith(await (await import("./prune.ts")).pruneOnDemand(flags, io)));
}
