import { resolve } from "node:path";
import { type PlanRequest, planRun } from "../backend/plan-tests.ts";
import { MASK } from "../core/masker.ts";
import { message } from "../locales/messages.ts";
import { infoNote } from "../locales/results.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { readTestcaseConfig, type TestcaseConfig } from "../project/testcase-config.ts";
import { messagePrinter, say } from "../report/say.ts";
import { printer, type Stream, styled } from "../report/terminal.ts";
import { isSecretVariable } from "../resolve/known-secrets.ts";
import { nameOfPath } from "../suite/files.ts";
import { readWorkbook } from "../suite/workbook/read-workbook.ts";
import { ensureBrowser } from "../surface/web/install-browser.ts";
import { type BackendFlags, isCloud } from "./backends.ts";
import type { Output } from "./foreground.ts";
import type { Io } from "./io.ts";
import { parseVariable, showPlan } from "./plan.ts";
import { runInForeground } from "./run.ts";

type TestcaseFlags = Overrides & BackendFlags & Output & { config: string; var?: string[] };

async function readTestcase(flags: TestcaseFlags, { cwd, env }: Io): Promise<[PlanRequest, TestcaseConfig]> {
  const config = await readTestcaseConfig(resolve(cwd, flags.config), flags.config);
  const { xlsx, name, scope, order, workers, retry, rule } = config;
  const variables = { ...config.variables, ...Object.fromEntries((flags.var ?? []).map(parseVariable)) };
  const settings = await loadSettings({ ...flags, variables, maxConcurrency: workers, retry }, env, cwd);
  const near = nameOfPath(xlsx, cwd);
  const file = { path: xlsx, name: near.startsWith("../") ? xlsx : near, lines: [] };
  const suite = await readWorkbook(file, { workbook: settings.workbook, scope, order });
  const notes = name ? [infoNote(message("cli.runName", name)), ...suite.notes] : suite.notes;
  const secrets = [...settings.secrets, ...config.secrets];
  const own = { secrets, rule: rule || settings.rule, retryUnverifiable: true };
  return [{ suite: { ...suite, notes }, settings: { ...settings, ...own } }, config];
}

async function printVariables(request: PlanRequest, { name }: TestcaseConfig, stream: Stream): Promise<void> {
  const { jobs, secrets } = await planRun(request);
  const variables = Object.entries(jobs[0]?.cases[0]?.variables ?? {});
  const print = printer(stream);
  if (name) print(styled("bold", name));
  if (variables.length > 0) print(say("cli.variables"));
  for (const [variable, value] of variables) {
    const isMasked = value !== "" && isSecretVariable(variable, request.settings);
    print(`  ${variable} = ${isMasked ? MASK : `"${secrets.redact(value)}"`}`);
  }
}

export async function exec(flags: TestcaseFlags, io: Io): Promise<number> {
  const [request, config] = await readTestcase(flags, io);
  await printVariables(request, config, io.stderr);
  if (!isCloud(flags, io)) await ensureBrowser(request.settings, messagePrinter(io.stderr));
  return runInForeground(request, { ...flags, verbose: config.verbose }, io);
}

export async function plan(flags: TestcaseFlags, io: Io): Promise<void> {
  const [request, config] = await readTestcase(flags, io);
  await printVariables(request, config, io.stderr);
  await showPlan(request, flags, io);
}
