import type { Command } from "commander";
import type { Io } from "./io.ts";
import { JSON_OPTION, PORT_OPTION, withFindOptions, withStoreOptions } from "./options.ts";

/** The commands that show why runs went as they did. */
export function addReportCommands(program: Command, io: Io, exitWith: (code: number) => void): void {
  withFindOptions(program.command("explain").description("print the evidence for a run's misses, or for one case"))
    .argument("[run]", "the run's id, its report folder or its manifest.json", "latest")
    .argument("[case]", "a part of its title, its id in a workbook, or file:line")
    .option("--all", "explain the cases that passed too")
    .option("--step <number>", "only this step of the case, counted from 1")
    .option(...JSON_OPTION)
    .action(async (run, test, flags) => (await import("./explain.ts")).explain(run, test, flags, io));
  withStoreOptions(
    program.command("merge-reports").description("make one report of a run's shards, and write its workbooks"),
  )
    .argument("<paths...>", "the shards' reports, or a folder that holds them")
    .option("--report-dir <dir>", "where the merged report gets its folder (default: reports)")
    .option(...JSON_OPTION)
    .action(async (paths, flags) =>
      exitWith(await (await import("./merge-reports.ts")).mergeReports(paths, flags, io)),
    );
  withFindOptions(program.command("console").description("watch runs in a browser"))
    .option(...PORT_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./console.ts")).serveConsole(flags, io));
}
