import type { Command } from "commander";
import { say } from "../report/say.ts";
import type { Io } from "./io.ts";
import { JSON_OPTION, PORT_OPTION, withFindOptions, withStoreOptions } from "./options.ts";

/** The commands that show why runs went as they did. */
export function addReportCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  withFindOptions(program.command("explain").description(say("help.explain")))
    .argument("[run]", say("help.runOrReport"), "latest")
    .argument("[case]", say("help.case"))
    .option("--all", say("help.all"))
    .option("--step <number>", say("help.step"))
    .option(...JSON_OPTION)
    .action(async (run, test, flags) => (await import("./explain.ts")).explain(run, test, flags, io));
  withStoreOptions(program.command("merge-reports").description(say("help.merge")))
    .argument("<paths...>", say("help.shardReports"))
    .option("--report-dir <dir>", say("help.mergedDir"))
    .option(...JSON_OPTION)
    .action(async (paths, flags) =>
      exitWith(await (await import("./merge-reports.ts")).mergeReports(paths, flags, io)),
    );
  withFindOptions(program.command("console").description(say("help.console")))
    .option(...PORT_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./console.ts")).serveConsole(flags, io));
}
