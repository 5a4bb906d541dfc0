import type { Command } from "commander";
import type { Io } from "./io.ts";
import { JSON_OPTION, PORT_OPTION, withFindOptions } from "./options.ts";

/** The commands that show why runs went as they did. */
export function addReportCommands(program: Command, io: Io): void {
  withFindOptions(program.command("explain").description("print the evidence for a run's misses, or for one case"))
    .argument("[run]", "the run's id, its report folder or its manifest.json", "latest")
    .argument("[case]", "a part of its title, its id in a workbook, or file:line")
    .option("--all", "explain the cases that passed too")
    .option("--step <number>", "only this step of the case, counted from 1")
    .option(...JSON_OPTION)
    .action(async (run, test, flags) => (await import("./explain.ts")).explain(run, test, flags, io));
  withFindOptions(program.command("console").description("watch runs in a browser"))
    .option(...PORT_OPTION)
    .option(...JSON_OPTION)
    .action(async (flags) => (await import("./console.ts")).serveConsole(flags, io));
}
