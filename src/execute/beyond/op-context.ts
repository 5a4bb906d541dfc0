import type { Check, Comparison } from "../../core/op/check.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import type { PlannedCase, PlannedStep } from "../../core/test/job.ts";
import { because, message, render, seeing, sentences } from "../../locales/messages.ts";
import { compare } from "../../screen/checks/compare.ts";
import { statusOf } from "../../screen/checks/evaluate.ts";
import { type Finding, unknown } from "../../screen/checks/finding.ts";
import type { Sequel } from "../../surface/driver.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import type { Session } from "../session/session.ts";

export interface OpContext {
  step: PlannedStep;
  test: PlannedCase;
  session: Session;
  web: WebSurface;
  sequel: Sequel;
}

/** Data keeps its letter case. But a claim with `not` is unproven where the words stand in another case, or inside a name in code. */
export function compareText(text: string, comparison: Comparison, expected: string, not = false): Finding {
  const words = { text: expected, literal: true };
  const finding = compare({ text, typed: true }, comparison, words);
  if (!not || finding.truth !== "false" || comparison === "matches") return finding;
  const writings = [text, text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")];
  const isNear = writings.some((each) => compare({ text: each, typed: false }, comparison, words).truth !== "false");
  return isNear ? unknown(message("beyond.nearWords", expected), undefined, finding.seen) : finding;
}

export function outcomeOf(check: Check, finding: Finding): Outcome {
  const { seen, doubt } = finding;
  const status = statusOf(finding, check);
  const facts = { status, expected: render({ check }), ...seeing(seen) };
  if (status === "passed") return facts;
  const instead = seen !== undefined && message("check.seen", seen);
  return { ...facts, ...because(sentences(message("check.expected", { check }), instead, doubt)) };
}
