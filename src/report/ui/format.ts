import type { Usage } from "../../core/run/usage.ts";
import { describeCost } from "../model-use.ts";
import type { AnyCase } from "../result-parts.ts";
import type { Status, Words } from "./words.ts";

/** While a run goes on, a paused case's verdict only stands in for the one to come. */
export function statusOf({ status, waiting }: AnyCase, isLive: boolean): Status {
  if (!isLive || !waiting) return status;
  return waiting.question ? "asking" : "paused";
}

export const time = (iso: string, { locale }: Words): string =>
  new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "medium" });

export const joined = (...facts: (string | false | undefined)[]): string => facts.filter(Boolean).join(" · ");

export function spending(usage: Usage | undefined, words: Words): string {
  if (!usage?.modelCalls) return "";
  const tokens = words.tokens(usage.inputTokens + usage.outputTokens);
  return joined(
    words.modelCalls(usage.modelCalls),
    tokens,
    usage.cost !== undefined && `${words.cost} ${describeCost(usage.cost)}`,
  );
}
