import type { Command } from "commander";
import { say } from "../report/say.ts";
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
    .argument("<run>", say("help.runId"))
    .option(...JSON_OPTION);

const withWaitOptions = (command: Command) =>
  withRun(command)
    .option(...PRINT_OPTION)
    .option(...QUIET_OPTION)
    .option("--hung-after <seconds>", say("help.hungAfter"));

const withRoundOptions = (command: Command) =>
  withStoreOptions(command)
    .argument("<run>", say("help.runId"))
    .option("--wait <seconds>", say("help.waitForRequest"), "90")
    .option(...JSON_OPTION);

/** The commands that act on a stored run. */
export function addRunCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  const load = () => import("./stored-runs.ts");
  withWaitOptions(program.command("status").description(say("help.status")))
    .option("--wait", say("help.wait"))
    .option("--report-dir <dir>", say("help.bringReport"))
    .action(async (run, flags) => exitWith(await (await load()).status(run, flags, io)));
  withWaitOptions(program.command("resume").description(say("help.resume")))
    .option("--var <name=value>", say("help.answerVar"), repeatable)
    .action(async (run, flags) => exitWith(await (await load()).resume(run, flags, io)));
  withRun(program.command("cancel").description(say("help.cancel"))).action(async (run, flags) =>
    (await load()).cancel(run, flags, io),
  );
  withRoundOptions(program.command("requests").description(say("help.requests"))).action(async (run, flags) =>
    exitWith(await (await import("./agent-rounds.ts")).requests(run, flags, io)),
  );
  withRoundOptions(program.command("answer").description(say("help.answer")))
    .argument("[answers]", say("help.answers"))
    .action(async (run, answers, flags) =>
      exitWith(await (await import("./agent-rounds.ts")).answer(run, answers, flags, io)),
    );
  withFindOptions(program.command("list-runs").description(say("help.listRuns")))
    .option("--limit <runs>", say("help.limit"), "50")
    .option(...JSON_OPTION)
    .action(async (flags) => (await load()).listRuns(flags, io));
  const prune = program.command("prune").description(say("help.prune"));
  withAwsOptions(withBackendOptions(withKeepOptions(prune)))
    .option("--dry-run", say("help.dryRun"))
    .option(...JSON_OPTION)
    .action(async (flags) => exitWith(await (await import("./prune.ts")).pruneOnDemand(flags, io)));
}
