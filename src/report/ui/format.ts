import type { CaseResult } from "../../core/result.ts";
import type { RunStatus } from "../../core/status.ts";
import type { Usage } from "../../core/usage.ts";
import type { Status, Words } from "./words.ts";

export type AnyCase = RunStatus["cases"][number];

export const hasResult = (test: AnyCase): test is CaseResult => test.status !== "running" && test.status !== "pending";

/** While a run goes on, a paused case's verdict only stands in for the one to come. */
export function statusOf({ status, waiting }: AnyCase, isLive: boolean): Status {
  if (!isLive || !waiting) return status;
  return waiting.question ? "asking" : "paused";
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  const minutes = Math.floor(ms / 60_000);
  return minutes < 60
    ? `${minutes} min ${Math.floor(ms / 1000) % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export const time = (iso: string, { locale }: Words): string =>
  new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" });

export const cost = (amount: number): string => String(Number(amount.toPrecision(3)));

export const joined = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(" · ");

export function spending(usage: Usage | undefined, words: Words): string {
  if (!usage?.modelCalls) return "";
  const tokens = words.tokens(usage.inputTokens + usage.outputTokens);
  return joined(
    words.modelCalls(usage.modelCalls),
    tokens,
    usage.cost !== undefined && `${words.cost} ${cost(usage.cost)}`,
  );
}
