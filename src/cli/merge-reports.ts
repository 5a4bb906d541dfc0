import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { newRun } from "../backend/backend.ts";
import { isForWorkbook, writeResults } from "../backend/write-results.ts";
import { EVIDENCE_PATH } from "../core/run/evidence.ts";
import { FORMAT_VERSION, type RunResult } from "../core/run/result.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import { inputError } from "../locales/input-errors.ts";
import { loadSettings, type Overrides, type Settings } from "../project/settings.ts";
import { mergeShards, requireWhole, type ShardReport } from "../report/merge.ts";
import { ReportFolder } from "../report/report-folder.ts";
import { say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { isFolder, listFiles, nameOfPath } from "../suite/files.ts";
import { findReport } from "./find-report.ts";
import { type Output, printOutcome } from "./foreground.ts";
import type { Io } from "./io.ts";
import { type Printing, printLateWrite } from "./write-results.ts";

/** A path names a report, or a folder into which CI has put several at any depth. */
async function shardsAt(path: string, cwd: string): Promise<ShardReport[]> {
  const whole = resolve(cwd, path);
  const manifests = (await isFolder(whole))
    ? (await listFiles(whole)).filter((file) => basename(file) === "manifest.json")
    : [whole];
  const reports = await Promise.all(manifests.map((file) => findReport(nameOfPath(file, cwd), cwd)));
  const shards = reports.flatMap((report) =>
    report?.run.shard ? { run: report.run, shard: report.run.shard, name: nameOfPath(report.folder, cwd) } : [],
  );
  if (shards.length === 0) throw inputError("merge.noShard", path);
  return shards;
}

/** Each shard numbers its screenshots from 1, so they are renamed. `files` has where each comes from, by its new path. */
function renameEvidence({ run, shard, name }: ShardReport, files: Map<string, string>): void {
  const rename = (path: string) => {
    if (!EVIDENCE_PATH.test(path)) return undefined;
    const own = path.replace("/", `/${shard.index}-`);
    files.set(own, join(name, path));
    return own;
  };
  const visit = (holder: object) => {
    for (const key of Object.keys(holder)) {
      const part: unknown = Reflect.get(holder, key);
      if (typeof part === "object" && part !== null) visit(part);
      else if (typeof part === "string" && (key === "screenshot" || key === "engineReport"))
        Reflect.set(holder, key, rename(part));
    }
  };
  visit(run);
}

async function intoWorkbooks(
  run: RunResult,
  reports: ShardReport[],
  settings: Settings,
  io: Printing,
): Promise<number> {
  const files = new Set(run.cases.filter(isForWorkbook).map(({ source }) => source.file));
  const absent = [...files].filter((file) => !existsSync(resolve(io.cwd, file)));
  for (const file of absent) printer(io.stderr)(say("merge.noWorkbook", file));
  if (absent.length === files.size) return EXIT_CODES.passed;
  const here = { ...run, cases: run.cases.filter(({ source }) => !absent.includes(source.file)) };
  const digests = reports.map(({ shard }) => shard.workbooks);
  const unchanged = digests.reduce((common, own) => common.filter((digest) => own.includes(digest)));
  return printLateWrite(
    await writeResults(here, settings, here, { unchanged, reportPath: resolve(io.cwd, settings.reportDir, run.runId) }),
    here,
    here,
    io,
  );
}

export async function mergeReports(paths: string[], flags: Overrides & Output, io: Io): Promise<number> {
  const { cwd } = io;
  const settings = await loadSettings(flags, io.env, cwd);
  const found = (await Promise.all(paths.map((path) => shardsAt(path, cwd)))).flat();
  const files = new Map<string, string>();
  const [first, ...others] = [...new Map(found.map((report) => [report.name, report])).values()];
  if (!first) return EXIT_CODES.notStarted;
  for (const report of [first, ...others]) renameEvidence(report, files);
  requireWhole([first, ...others]);
  const lost = [...files.values()].find((file) => !existsSync(resolve(cwd, file)));
  if (lost) throw inputError("merge.noFile", lost);

  const { runId } = newRun();
  const folder = await ReportFolder.create(resolve(cwd, settings.reportDir, runId));
  for (const [own, from] of files) {
    await mkdir(dirname(join(folder.path, own)), { recursive: true });
    await writeFile(join(folder.path, own), await readFile(resolve(cwd, from)));
  }
  const run = await folder.write({ formatVersion: FORMAT_VERSION, ...mergeShards([first, ...others], runId) });
  printOutcome({ run, reportPath: folder.path, workbooks: [] }, flags, io);
  const written = await intoWorkbooks(run, found, settings, { ...io, stdout: flags.json ? io.stderr : io.stdout });
  return run.status === "passed" ? written : EXIT_CODES.notPassed;
}
