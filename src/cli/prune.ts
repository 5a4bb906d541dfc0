import { prune } from "../backend/prune/prune.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { printer } from "../report/terminal.ts";
import { nameOfPath } from "../suite/files.ts";
import { counted } from "../util/text.ts";
import type { Io } from "./io.ts";

export async function pruneOnDemand(flags: Overrides & { dryRun?: boolean; json?: boolean }, io: Io): Promise<number> {
  const { dryRun = false } = flags;
  const { faults, ...pruned } = await prune(await loadSettings(flags, io.env, io.cwd), { dryRun, onDemand: true });
  const { runs, temporary } = pruned;
  const [reports = [], copies = []] = [pruned.reports, pruned.copies].map((paths) =>
    paths.map((path) => nameOfPath(path, io.cwd)),
  );
  for (const fault of faults) printer(io.stderr)(`error: ${fault}`);
  if (flags.json) io.stdout.write(renderJson({ reports, copies, runs, temporary }));
  else {
    const print = printer(io.stdout);
    for (const name of [...reports, ...copies, ...runs.map((id) => `run ${id}`), ...temporary]) print(name);
    const counts = [
      counted(reports.length, "report"),
      `${copies.length} workbook ${copies.length === 1 ? "copy" : "copies"}`,
      counted(runs.length, "stored run"),
    ];
    const verb = dryRun ? "Would delete" : "Deleted";
    print(`${verb} ${counts.join(", ")} and ${counted(temporary.length, "temporary folder")}.`);
  }
  return faults.length > 0 ? EXIT_CODES.notPassed : EXIT_CODES.passed;
}
