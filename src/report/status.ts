import {
  isOpen,
  type OpenQuestion,
  type OpenRun,
  type RunStatus,
  type RunSummary,
  stateOf,
} from "../core/run/status.ts";
import { describeSource } from "../core/test/case.ts";
import { counted } from "../util/text.ts";
import { countEnded, hasResult } from "./parts.ts";
import { printSummary } from "./summary.ts";
import { indent, mark, printer, type Stream, styled } from "./terminal.ts";
import { describeTime, describeTotals, explainCase, titleOf } from "./wording.ts";

export const describeQuestion = ({ case: test, text }: OpenQuestion): string =>
  `${titleOf(test)} (${describeSource(test.source)}) asks: ${text}`;

/** A secret goes in a variable, as an argument would show in the list of processes. */
function answeringCommand(run: string, questions: OpenQuestion[]): string {
  const namesOf = (isSecret: boolean) => [
    ...new Set(questions.filter(({ secret }) => secret === isSecret).map(({ variable }) => variable)),
  ];
  const assign = (prefix: string) => (name: string) => `${prefix}${/\s/.test(name) ? `"${name}"` : name}=…`;
  const secrets = namesOf(true);
  // A shell would take SAYSO_VAR_密码=… for a command, and print the secret in its complaint.
  const env = secrets.some((name) => /\W/.test(name)) ? ["env"] : [];
  const flags = namesOf(false).map(assign("--var "));
  return [...env, ...secrets.map(assign("SAYSO_VAR_")), `sayso resume ${run}`, ...flags].join(" ");
}

function nextStep({ runId, backend, status, questions }: OpenRun): string {
  const run = backend ? `${runId} --backend ${backend}` : runId;
  if (questions.length > 0)
    return `To answer at a terminal: sayso resume ${run}\nOr: ${answeringCommand(run, questions)}`;
  if (status === "stalled" && backend)
    return "It is saved, and no worker has been heard from. To start one: sayso worker";
  if (status === "stalled")
    return `It is saved, and nothing drives it. To go on: sayso resume ${run}\nTo end it: sayso cancel ${run}`;
  return `To wait for it: sayso status ${run} --wait`;
}

/** A run's result or, until it has one, where it stands. `reportFolder` is as the reader should type it. */
export function printStatus(stream: Stream, run: RunStatus, reportFolder?: string): void {
  if (!isOpen(run)) {
    printSummary(stream, run, reportFolder);
    return;
  }
  const print = printer(stream);
  for (const result of run.cases) {
    const name = [styled("bold", titleOf(result)), styled("dim", `  (${describeSource(result.source)})`)];
    if (result.status === "running") print("running ", ...name);
    if (!hasResult(result)) continue;
    if (result.waiting?.until)
      print(styled("yellow", "paused "), ...name, ` until ${describeTime(result.waiting.until)}`);
    if (result.waiting || result.status === "passed" || result.status === "skipped") continue;
    print(mark(result.status, result.status), " ", ...name);
    for (const line of explainCase(result)) print(indent(line, 2));
  }
  for (const question of run.questions) print(styled("yellow", describeQuestion(question)));
  const ended = countEnded(run.totals);
  const state = stateOf(run) === "asking" ? "needs an answer" : `is ${stateOf(run)}`;
  print(
    `Run ${run.runId} ${state}: ${ended} of ${counted(run.cases.length, "case")} ended (${describeTotals(run.totals)}).`,
  );
  print(nextStep(run));
}

export function printRuns(stream: Stream, runs: RunSummary[]): void {
  for (const run of runs) {
    const { runId, totals, caseCount, files } = run;
    const more = files.length > 2 ? ` and ${files.length - 2} more` : "";
    const facts = `${describeTotals(totals)} of ${caseCount}`;
    printer(stream)(
      `${runId}  ${stateOf(run).padEnd(12)}  ${facts}  `,
      styled("dim", files.slice(0, 2).join(", ") + more),
    );
  }
}
