import { dirname, join } from "node:path";
import { innermost } from "../core/run/innermost.ts";
import type { CaseResult, StepResult } from "../core/run/result.ts";
import { allStepsOf } from "../core/run/verdict.ts";
import { lineOf } from "../core/test/case.ts";
import type { Locale } from "../locales/messages.ts";
import { RECORD_WORDS } from "../locales/workbook-words.ts";
import { nameOfPath } from "../suite/files.ts";
import { INDENT, type RecordLine, VERDICT_SYMBOLS } from "../suite/workbook/record.ts";
import type { CaseEntry } from "../suite/workbook/results.ts";
import { VERDICT_WORDS } from "../suite/workbook/verdict-words.ts";
import { plainly, whatHeld, whatMissed } from "./actual-result.ts";
import { markLabelsOf } from "./model-use.ts";
import { causeIn } from "./reasons.ts";
import { decidingStep, explainStep } from "./wording.ts";
import { pauseLines } from "./workbook-pauses.ts";

/** Each line of a record must be one that `testersLines` knows, so no part of it may break into lines of its own. */
const oneLine = (text: string) => text.replace(/\s*\n\s*/g, " ");

function stepLine(step: StepResult, language: Locale): RecordLine {
  const { status, kind = "step", text, source } = step;
  const words = RECORD_WORDS[language];
  const label = markLabelsOf(step, language);
  const sentence = `${VERDICT_SYMBOLS[status]} ${words[kind]}${oneLine(text)}${label}${status === "skipped" ? words.notRun : ""}`;
  const reasons = status === "passed" && !step.judged ? [] : explainStep(step, language);
  const isBare = reasons.length === 0 && !label;
  return {
    row: "row" in source ? source.row : undefined,
    text: [sentence, ...reasons].join("\n").replaceAll("\n", `\n${INDENT}`),
    only: isBare && (status === "passed" || status === "skipped") ? status : undefined,
  };
}

function attemptLine(result: CaseResult, language: Locale): string {
  const word = result.status === "skipped" ? VERDICT_SYMBOLS.skipped : VERDICT_WORDS[language][result.status];
  const why = [decidingStep(result)?.text, causeIn(result, language)].filter(Boolean).join(": ");
  return `${RECORD_WORDS[language].attempt(String(result.attempt))}${word}${why && ` (${why})`}`;
}

const isSameRow = (one: StepResult, other: StepResult) => lineOf(one.source) === lineOf(other.source);

/** For a miss: its place in the report, and its picture. Both are relative, so that the folder can be handed on whole. */
export function linksOf(
  result: CaseResult,
  report: { path: string; caseId: string },
  workbookPath: string,
): CaseEntry["links"] {
  if (result.status === "passed" || result.status === "skipped") return undefined;
  const addressOf = (file: string) =>
    nameOfPath(join(report.path, file), dirname(workbookPath))
      .split("/")
      .map((part) => encodeURIComponent(part).replace("%3A", ":"))
      .join("/");
  const picture = innermost(allStepsOf(result)).findLast(
    ({ screenshot, status }) => screenshot && status === result.status,
  )?.screenshot;
  return {
    verdict: { target: addressOf("index.html"), location: String(new URLSearchParams({ case: report.caseId })) },
    screenshot: picture ? { target: addressOf(picture) } : undefined,
  };
}

/** What a workbook is told of a redacted result. Of a case that is marked as skipped it is told nothing. */
export function entryOf(result: CaseResult, runId: string, language: Locale): CaseEntry | undefined {
  const { status, steps, earlierAttempts = [], waiting } = result;
  if (result.skip) return undefined;
  const pausesOf = ({ pauses = [] }: CaseResult) => pauses.flatMap((pause) => pauseLines(pause, language));
  const cause = causeIn(result, language);
  // With no step to bear it out, only its mark tells a cause from a person's remark.
  const reason = cause && (decidingStep(result) ? cause : `${VERDICT_SYMBOLS[status]} ${cause}`);
  const heading = [
    // The reason comes first, as a row of fixed height shows no more.
    ...(waiting ? pauseLines(waiting, language) : reason ? [reason] : []),
    RECORD_WORDS[language].run + runId,
    ...earlierAttempts.flatMap((attempt) => [...pausesOf(attempt), attemptLine(attempt, language)]),
    ...pausesOf(result).slice(0, waiting ? -1 : undefined),
    ...(earlierAttempts.length > 0 && !waiting
      ? [attemptLine({ ...result, steps: [], why: undefined, message: undefined }, language)]
      : []),
  ];
  const miss = decidingStep(result);
  const actualOf = (step: StepResult) =>
    step === miss
      ? whatMissed(step, language)
      : step.status === "passed" && step.kind === "expected" && (!miss || !isSameRow(step, miss))
        ? whatHeld(step, language).join(language === "zh" ? "；" : "; ")
        : undefined;
  // What no step of the case's own accounts for: a hook, a flow round it, or a case that cannot pass.
  const ofWhole =
    status === "skipped" || (miss && steps.includes(miss)) ? undefined : miss ? whatMissed(miss, language) : cause;
  const lines = [
    { text: heading.map(oneLine).join("\n"), actual: waiting ? undefined : ofWhole && plainly(ofWhole) },
    ...steps.map((step) => ({
      ...stepLine(step, language),
      actual: waiting ? undefined : plainly(actualOf(step) ?? ""),
    })),
  ];
  return { verdict: status !== "skipped" ? status : result.pauses ? "unverifiable" : "notRun", lines };
}
