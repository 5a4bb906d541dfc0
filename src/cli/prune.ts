import { prune } from "../backend/prune/prune.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { message } from "../locales/messages.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { nameOfPath } from "../suite/files.ts";
import { type BackendFlags, isCloud, warningPrinter } from "./backends.ts";
import type { Io } from "./io.ts";

type Flags = Overrides & BackendFlags & { dryRun?: boolean; json?: boolean };

async function pruneCloud(flags: Flags, settings: Settings, io: Io) {
  const { readCloudSettings } = await import("../backend/cloud/settings.ts");
  const { openStore } = await import("../backend/cloud/store.ts");
  const { pruneBucket } = await import("../backend/cloud/old-runs.ts");
  const store = await openStore(readCloudSettings(flags, settings, io.env), warningPrinter(io));
  const runs = await pruneBucket(store, settings.keepRuns, { dryRun: flags.dryRun, onDemand: true });
  return { reports: [], copies: [], runs, temporary: [], faults: [] };
}

export async function pruneOnDemand(flags: Flags, io: Io): Promise<number> {
  const { dryRun = false, backend = "local" } = flags;
  const settings = await loadSettings(flags, io.env, io.cwd);
  // A team shares the bucket, so SAYSO_BACKEND alone does not turn this on it.
  const { faults, ...pruned } = isCloud({ ...flags, backend }, io)
    ? await pruneCloud(flags, settings, io)
    : await prune(settings, { dryRun, onDemand: true });
  const { runs, temporary } = pruned;
  const [reports = [], copies = []] = [pruned.reports, pruned.copies].map((paths) =>
    paths.map((path) => nameOfPath(path, io.cwd)),
  );
  for (const fault of faults) printer(io.stderr)(say("cli.error", fault));
  if (flags.json) io.stdout.write(renderJson({ reports, copies, runs, temporary }));
  else {
    const print = printer(io.stdout);
    for (const name of [...reports, ...copies, ...runs.map((id) => say("cli.storedRun", id)), ...temporary])
      print(name);
    print(
      say(
        dryRun ? "cli.wouldDelete" : "cli.deleted",
        message("cli.pruned", reports.length, copies.length, runs.length, temporary.length),
      ),
    );
  }
  return faults.length > 0 ? EXIT_CODES.notPassed : EXIT_CODES.passed;
}
