import type { CaseResult, RunResult } from "../core/run/result.ts";
import { totalsOf } from "../core/run/verdict.ts";
import { describeSource, lineOf } from "../core/test/case.ts";
import { titleOf } from "../core/test/case-name.ts";
import { groupBy } from "../util/lists.ts";
import { markup } from "./markup.ts";
import { cutShortBy } from "./result-parts.ts";
import { explainCase, sentenceOf } from "./wording.ts";

const seconds = (ms: number) => (ms / 1000).toFixed(3);

/** JUnit has no word for `unverifiable`. It goes as a failure of that type, so that no CI shows it green. */
const ELEMENTS = { failed: "failure", unverifiable: "failure", error: "error" } as const;

function verdict(result: CaseResult) {
  const { status, message } = result;
  if (status === "passed") return undefined;
  if (status === "skipped") return markup`<skipped message="${message}"/>`;
  const element = ELEMENTS[status];
  return markup`<${element} type="${status}" message="${message}">${explainCase(result).join("\n")}</${element}>`;
}

const classOf = ({ group, source }: CaseResult) => group || source.file;

/** CI servers keep one test of a name. Names still repeat where two files share a feature's name, or titles are masked. */
function uniqueNames(cases: CaseResult[]): Map<CaseResult, string> {
  const groups = [...groupBy(cases, (test) => `${classOf(test)}\n${titleOf(test)}`).values()];
  const nameAmong = (namesakes: CaseResult[], test: CaseResult) => {
    if (namesakes.length === 1) return titleOf(test);
    const { file } = test.source;
    const sharesFile = namesakes.some((other) => other !== test && other.source.file === file);
    return `${titleOf(test)} (${sharesFile ? describeSource(test.source) : file})`;
  };
  return new Map(groups.flatMap((namesakes) => namesakes.map((test) => [test, nameAmong(namesakes, test)] as const)));
}

function testcase(result: CaseResult, name: string | undefined) {
  const { source, steps, durationMs } = result;
  const record = steps.map((step) => `[${step.status}] ${sentenceOf(step)}`).join("\n");
  return markup`
    <testcase name="${name}" classname="${classOf(result)}" file="${source.file}" line="${lineOf(source)}" time="${seconds(durationMs)}">
      ${verdict(result)}<system-out>${record}</system-out>
    </testcase>`;
}

function counts(cases: CaseResult[], faults = 0) {
  const { failed, unverifiable, error, skipped } = totalsOf(cases);
  return markup`tests="${cases.length + faults}" failures="${failed + unverifiable}" errors="${error + faults}" skipped="${skipped}"`;
}

export function renderJunit(run: RunResult): string {
  const { cases, runId, durationMs } = run;
  const names = uniqueNames(cases);
  const suites = [...groupBy(cases, ({ source }) => source.file)].map(
    ([file, members]) => markup`
  <testsuite name="${file}" ${counts(members)} time="${seconds(members.reduce((sum, one) => sum + one.durationMs, 0))}">${members.map((test) => testcase(test, names.get(test)))}
  </testsuite>`,
  );
  // Cancelled cases are only skipped, which alone would show a run that was cut short as green.
  const stopped = cutShortBy(run);
  const cutShort =
    stopped &&
    markup`
  <testsuite name="sayso" ${counts([], 1)}>
    <testcase name="The run ends" classname="sayso"><error type="${stopped.reason}" message="${stopped.message}"/></testcase>
  </testsuite>`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="${runId}" ${counts(cases, cutShort ? 1 : 0)} time="${seconds(durationMs)}">${suites}${cutShort}
</testsuites>
`.text;
}
