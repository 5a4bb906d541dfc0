// Ops as the sentences that a tester would write. Whoever uses one has the grammar read it back first.
import type { Op } from "../core/op/op.ts";
import { wordingsInEnglish } from "./en/steps.ts";
import type { Locale } from "./messages.ts";
import { wordingsInChinese } from "./zh/steps.ts";

/** The plainest comes first. There are none for what the studio never records. */
export const wordingsOf = (op: Op, locale: Locale): string[] =>
  locale === "zh" ? wordingsInChinese(op) : wordingsInEnglish(op);
