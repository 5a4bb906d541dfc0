// Which sentences keep a suite's cases from a verdict: those that cannot be read, and those that were seen to miss.

import type { Verdict } from "../core/run/outcome.ts";
import type { StepResult } from "../core/run/result.ts";
import { asWritten, expandFlows, opsOf, type PlannedCase, type PlannedStep } from "../core/test/job.ts";
import { mayBeAssumed } from "../execute/assist/waivers.ts";
import type { Settings } from "../project/settings.ts";
import { partOf, shapeOf } from "../resolve/lock/lessons.ts";
import { groupBy } from "../util/lists.ts";
import { keyOf } from "./files/workspace.ts";
import type { Blocker } from "./views.ts";

/** What a step is to do. What was seen of it counts only while this stays the same. */
const meaningOf = (step: PlannedStep): string =>
  JSON.stringify(expandFlows([step]).map((each) => [each.text, each.table, each.data, opsOf(each)]));

export class Worklist {
  /** By a case's key and a step's place: what it meant when it was last taken, and whether that came to a verdict. */
  readonly #seen = new Map<string, { meaning: string; isDecided: boolean }>();
  readonly #verdicts = new Map<string, { meaning: string; status: Verdict }>();

  noteStep(test: PlannedCase, index: number, { status }: StepResult): void {
    const step = test.steps[index];
    if (step && status !== "error" && status !== "skipped")
      this.#seen.set(`${index} ${keyOf(test)}`, { meaning: meaningOf(step), isDecided: status !== "unverifiable" });
  }

  noteVerdict(test: PlannedCase, status: Verdict): void {
    this.#verdicts.set(keyOf(test), { meaning: test.steps.map(meaningOf).join(), status });
  }

  verdictOf(test: PlannedCase): Verdict | undefined {
    const noted = this.#verdicts.get(keyOf(test));
    return noted && noted.meaning === test.steps.map(meaningOf).join() ? noted.status : undefined;
  }

  /** The sentence in the way, which may be one of a flow's. */
  blockerAt(test: PlannedCase, index: number, settings: Settings): PlannedStep | undefined {
    const [step, seen] = [test.steps[index], this.#seen.get(`${index} ${keyOf(test)}`)];
    if (!step || mayBeAssumed(step, settings)) return undefined;
    const unread = expandFlows([step]).find((each) => each.via === "none" && !mayBeAssumed(each, settings));
    if (seen?.meaning !== meaningOf(step)) return unread;
    return seen.isDecided ? undefined : (unread ?? step);
  }

  /** The sentences, with the one that would free most cases first, and the keys of the cases that they block. */
  of(cases: PlannedCase[], settings: Settings): { worklist: Blocker[]; blocked: Set<string> } {
    const places = cases.flatMap((test) => {
      // A case that has failed has its verdict, whatever comes after.
      if (this.verdictOf(test) === "failed") return [];
      return test.steps.flatMap((_, index) => {
        const step = this.blockerAt(test, index, settings);
        if (!step) return [];
        // One lesson serves sentences that differ only in their quotations, unless the phrases read them.
        const shape = shapeOf(step, partOf(step)) + (step.via === "none" ? "" : step.text);
        return { key: keyOf(test), index, shape, sentence: asWritten(step) };
      });
    });
    const byCase = groupBy(places, ({ key }) => key);
    const worklist = [...groupBy(places, ({ shape }) => shape)].map(([shape, own]): Blocker => {
      const keys = [...new Set(own.map(({ key }) => key))];
      // A place can be reached only if nothing before it is in the way.
      const { key, index, sentence } = own.find((place) => byCase.get(place.key)?.[0] === place) ?? own[0];
      const frees = keys.filter((each) => byCase.get(each)?.every((place) => place.shape === shape)).length;
      return { sentence, frees, cases: keys.length, first: { key, index } };
    });
    worklist.sort((one, other) => other.frees - one.frees || other.cases - one.cases);
    const blocked = [...byCase.keys(), ...cases.filter(({ cannotPass }) => cannotPass).map(keyOf)];
    return { worklist, blocked: new Set(blocked) };
  }
}
