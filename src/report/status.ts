import {
  isOpen,
  type OpenQuestion,
  type OpenRun,
  type RunStatus,
  type RunSummary,
  stateOf,
} from "../core/run/status.ts";
import { describeSource } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { questionIn } from "./reasons.ts";
import { countEnded, hasResult } from "./result-parts.ts";
import { LOCALE, say } from "./say.ts";
import { printSummary } from "./summary.ts";
import { indent, mark, printer, type Stream, styled } from "./terminal.ts";
import { describeTime, describeTotals, explainCase } from "./wording.ts";

export const describeQuestion = ({ case: test, ...question }: OpenQuestion): string =>
  say("terminal.asks", titleOf(test), describeSource(test.source), questionIn(question, LOCALE));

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
  if (questions.length > 0) return say("terminal.toAnswer", run, answeringCommand(run, questions));
  if (status === "stalled" && backend) return say("terminal.noWorker");
  if (status === "stalled") return say("terminal.noDriver", run);
  return say("terminal.toWait", run);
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
    if (result.status === "running") print(say("state.running"), " ", ...name);
    if (!hasResult(result)) continue;
    if (result.waiting?.until)
      print(
        styled("yellow", `${say("state.paused")} `),
        ...name,
        say("terminal.spaceUntil", describeTime(result.waiting.until)),
      );
    if (result.waiting || result.status === "passed" || result.status === "skipped") continue;
    print(mark(result.status, say(`state.${result.status}`)), " ", ...name);
    for (const line of explainCase(result, LOCALE)) print(indent(line, 2));
  }
  for (const question of run.questions) print(styled("yellow", describeQuestion(question)));
  const ended = countEnded(run.totals);
  const state =
    stateOf(run) === "asking" ? say("terminal.needsAnswer") : say("terminal.is", say(`state.${stateOf(run)}`));
  print(say("terminal.standing", run.runId, state, ended, run.cases.length, describeTotals(run.totals, LOCALE)));
  print(nextStep(run));
}

export function printRuns(stream: Stream, runs: RunSummary[]): void {
  for (const run of runs) {
    const { runId, totals, caseCount, files } = run;
    const more = files.length > 2 ? say("terminal.moreFiles", files.length - 2) : "";
    const facts = say("terminal.totalsOf", describeTotals(totals, LOCALE), caseCount);
    printer(stream)(
      `${runId}  ${say(`state.${stateOf(run)}`).padEnd(15)}  ${facts}  `,
      styled("dim", files.slice(0, 2).join(", ") + more),
    );
  }
}
