import {
  type Envelope,
  version as protocolVersion,
  type TestStepResult,
  TestStepResultStatus,
  TimeConversion,
} from "@cucumber/messages";
import type { Verdict } from "../../core/run/outcome.ts";
import type { CaseResult, RunResult } from "../../core/run/result.ts";
import { groupBy } from "../../util/lists.ts";
import { VERSION } from "../../util/peers.ts";
import { attemptsOf } from "../result-parts.ts";
import { decidingStep, explainStep } from "../wording.ts";
import { documentOf, idOf, pickleOf } from "./documents.ts";

const { millisecondsSinceEpochToTimestamp: timestampOf, millisecondsToDuration } = TimeConversion;
const { PASSED, SKIPPED, FAILED } = TestStepResultStatus;

const WHOLE_CASE = "hook/case";

/** Some tools let UNDEFINED and PENDING pass, so `unverifiable` goes as a failure of that type. */
function resultOf(verdict: Verdict, durationMs: number, message?: string): TestStepResult {
  const duration = millisecondsToDuration(durationMs);
  if (verdict === "passed" || verdict === "skipped")
    return { duration, status: verdict === "passed" ? PASSED : SKIPPED };
  return { duration, status: FAILED, message, exception: { type: verdict, message } };
}

/** Tools work a case's status out from its steps. Where they do not tell it, one more step, a hook, does. */
const needsHook = (attempt: CaseResult) =>
  attempt.steps.length === 0 || (attempt.status !== "passed" && decidingStep(attempt)?.status !== attempt.status);

function* messagesOfCase(test: CaseResult, runId: string, clock: { now: number }): Generator<Envelope> {
  const attempts = attemptsOf(test);
  const testCaseId = idOf("case", test);
  const testSteps = [
    ...test.steps.map((_, index) => ({
      id: idOf("test-step", test, index),
      pickleStepId: idOf("pickle-step", test, index),
      stepDefinitionIds: [],
      stepMatchArgumentsLists: [],
    })),
    ...(attempts.some(needsHook) ? [{ id: idOf("test-hook", test), hookId: WHOLE_CASE }] : []),
  ];
  yield { testCase: { id: testCaseId, pickleId: idOf("pickle", test), testSteps, testRunStartedId: runId } };
  for (const [number, attempt] of attempts.entries()) {
    const testCaseStartedId = idOf("attempt", test, number);
    yield {
      testCaseStarted: { id: testCaseStartedId, testCaseId, attempt: number, timestamp: timestampOf(clock.now) },
    };
    for (const [index, testStep] of testSteps.entries()) {
      const step = "hookId" in testStep ? undefined : attempt.steps[index];
      const ids = { testCaseStartedId, testStepId: testStep.id };
      const ofHook = needsHook(attempt) ? attempt.status : "passed";
      const testStepResult = step
        ? resultOf(step.status, step.durationMs, explainStep(step).join("\n"))
        : resultOf("hookId" in testStep ? ofHook : "skipped", 0, attempt.message);
      yield { testStepStarted: { ...ids, timestamp: timestampOf(clock.now) } };
      if (step?.screenshot) yield { externalAttachment: { ...ids, url: step.screenshot, mediaType: "image/jpeg" } };
      clock.now += step?.durationMs ?? 0;
      yield { testStepFinished: { ...ids, testStepResult, timestamp: timestampOf(clock.now) } };
    }
    const willBeRetried = attempt !== test;
    yield { testCaseFinished: { testCaseStartedId, willBeRetried, timestamp: timestampOf(clock.now) } };
  }
}

function* messagesOf({ runId, startedAt, durationMs, status, stopped, cases }: RunResult): Generator<Envelope> {
  const runtime = { name: "node.js", version: process.versions.node };
  const machine = { runtime, os: { name: process.platform }, cpu: { name: process.arch } };
  yield { meta: { protocolVersion, implementation: { name: "sayso", version: VERSION }, ...machine } };
  for (const [uri, members] of groupBy(cases, ({ source }) => source.file)) {
    yield { gherkinDocument: documentOf(uri, members) };
    for (const test of members) yield { pickle: pickleOf(uri, test) };
  }
  yield { hook: { id: WHOLE_CASE, name: "The case as a whole", sourceReference: {} } };
  const start = Date.parse(startedAt);
  yield { testRunStarted: { id: runId, timestamp: timestampOf(start) } };
  const clock = { now: start };
  for (const test of cases) yield* messagesOfCase(test, runId, clock);
  const ending = { success: status === "passed", message: stopped?.message };
  yield { testRunFinished: { testRunStartedId: runId, ...ending, timestamp: timestampOf(start + durationMs) } };
}

export const renderMessages = (run: RunResult): string =>
  Array.from(messagesOf(run), (message) => `${JSON.stringify(message)}\n`).join("");
