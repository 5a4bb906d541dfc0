// `run --watch`. Each run is a process of its own, so that it loads the custom steps as they are then.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { POLL_MS, stampOfCode, stampOfInputs } from "../backend/file-stamps.ts";
import { planRun } from "../backend/plan-tests.ts";
import { EXIT_CODES } from "../core/run/verdict.ts";
import type { Source } from "../core/test/case.ts";
import { lineOf } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import type { Job, PlannedStep } from "../core/test/job.ts";
import { withSetUpAndCleanUp } from "../core/test/job.ts";
import { whyOf } from "../locales/input-errors.ts";
import { withPrerequisites } from "../plan/jobs.ts";
import { say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { InputError } from "../util/input-error.ts";
import { interrupt } from "../util/interrupt.ts";
import type { Io } from "./io.ts";
import { type PlanFlags, readRequest, readSettings } from "./plan.ts";
import { watchSignals } from "./watch-process.ts";

const CLI = fileURLToPath(new URL("main.js", import.meta.url));

/** The flags as they were given, but for this command's own. */
function flagsOf(command: Command): string[] {
  return command.options.flatMap((option) => {
    const [name, { long = "", negate, required }] = [option.attributeName(), option];
    const value: unknown = command.getOptionValue(name);
    if (name === "watch" || command.getOptionValueSource(name) !== "cli") return [];
    return required ? [value].flat().map((each) => `${long}=${each}`) : value === !negate ? [long] : [];
  });
}

/** What a step says and is taught to mean. What a run itself adds to a lock file is no reason for another. */
function gistOf(step: PlannedStep): unknown {
  const { text, kind, intent, table, docString, data, wait } = step;
  const meaning = step.via === "flow" ? step.steps.map(gistOf) : step.via === "lock" && step.taught && step.clauses;
  return [text, kind, intent, table, docString, data, wait, meaning];
}

/** It stays the same when a job's cases only move in their file. */
const fingerprintOf = ({ cases }: Job, shared: unknown) =>
  JSON.stringify([
    shared,
    cases.map((test) => [
      test.source.file,
      titleOf(test),
      test.group,
      test.tags,
      test.variables,
      withSetUpAndCleanUp(test).map(gistOf),
    ]),
  ]);

const argumentOf = (source: Source) => `${source.file}:${lineOf(source)}`;

async function runAlone(args: string[], { cwd, env }: Io, signal: AbortSignal): Promise<number> {
  const child = spawn(process.execPath, [CLI, "run", ...args], {
    cwd,
    env,
    stdio: ["inherit", "inherit", "inherit", "ipc"],
  });
  const stop = () => interrupt(child);
  signal.addEventListener("abort", stop);
  const [code] = await once(child, "exit").finally(() => signal.removeEventListener("abort", stop));
  return code ?? EXIT_CODES.interrupted;
}

/** Stays until it is interrupted, and gives the exit code of the last run. */
export async function watch(paths: string[], command: Command, io: Io): Promise<number> {
  const [flags, given] = [command.opts<PlanFlags>(), flagsOf(command)];
  const [signal, print] = [watchSignals(), printer(io.stderr)];
  let settings = await readSettings(flags, io);
  let [stamp, code] = ["", EXIT_CODES.notStarted as number];
  let known: Set<string> | undefined;

  async function runAffected(codeStamp: string): Promise<void> {
    const request = await readRequest(paths, flags, io);
    ({ settings } = request);
    const { jobs } = await planRun(request, { steps: [], hooks: [] });
    // What is run before or after all the cases affects each of them.
    const around = jobs.filter(({ role }) => role).map((job) => fingerprintOf(job, []));
    const prints = new Map(jobs.map((job) => [job, fingerprintOf(job, [settings, codeStamp, around])]));
    const changed = jobs.filter(
      (job) => !job.role && !known?.has(prints.get(job) ?? "") && job.cases.some(({ skip }) => !skip),
    );
    const affected = withPrerequisites(changed, jobs);
    known = new Set(prints.values());
    if (affected.length === 0) return;
    const places = affected.flatMap(({ cases }) => cases.map(({ source }) => argumentOf(source)));
    code = await runAlone(
      [...given, "--", ...(affected.length === jobs.filter(({ role }) => !role).length ? paths : places)],
      io,
      signal,
    );
    if (!signal.aborted) print(say("watch.waiting"));
  }

  while (!signal.aborted) {
    const codeStamp = await stampOfCode(settings);
    const now = codeStamp + (await stampOfInputs(paths, settings));
    if (now !== stamp)
      await runAffected(codeStamp).catch((error: unknown) => {
        // A file that is half written is mended by the next save. What is wrong from the start may be the command.
        if (!(error instanceof InputError) || !known) throw error;
        print(say("cli.error", whyOf(error)));
        code = EXIT_CODES.notStarted;
      });
    stamp = now;
    await sleep(POLL_MS);
  }
  return code;
}
