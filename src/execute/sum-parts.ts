import type { StepResult } from "../core/run/result.ts";
import { sumUsage } from "../core/run/usage.ts";

type Sum = Pick<StepResult, "usage" | "judged" | "noReceipts" | "healed">;

/** What a step takes over from its pieces, or from the steps of its flow. */
export function sumParts(parts: Sum[]): Sum {
  const used = parts.flatMap(({ usage }) => usage ?? []);
  return {
    usage: used.length > 0 ? sumUsage(used) : undefined,
    judged: parts.some(({ judged }) => judged) || undefined,
    noReceipts: parts.some(({ noReceipts }) => noReceipts) || undefined,
    healed: parts.some(({ healed }) => healed) || undefined,
  };
}
