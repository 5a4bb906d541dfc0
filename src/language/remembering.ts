import { hasArgument } from "../core/test/case.ts";
import type { Sentence } from "./language.ts";

const MOST_REMEMBERED = 20_000;
const USES_OF_A_SENTENCE = 4;

interface Known<Answer> extends Pick<Sentence, "kind" | "intent"> {
  answer: Answer;
  /** The test data, as JSON, if the answer drew on it. */
  data: string | undefined;
}

/**
 * Suites say the same things over and over, so each sentence is worked out once. An answer that drew on the step's
 * test data holds for that data alone. Answers are shared, and so must not be changed.
 */
export function remembering<Answer>(work: (step: Sentence) => Answer): (step: Sentence) => Answer {
  const answers = new Map<string, Known<Answer>[]>();
  return (step) => {
    const { text, kind, intent } = step;
    if (hasArgument(step)) return work(step);
    const uses = answers.get(text) ?? [];
    for (const known of uses) {
      if (known.kind !== kind || known.intent !== intent) continue;
      if (known.data === undefined || known.data === JSON.stringify(step.data ?? [])) return known.answer;
    }
    let usedData = false;
    const answer = work({
      text,
      kind,
      intent,
      get data() {
        usedData = true;
        return step.data;
      },
    });
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    const data = usedData ? JSON.stringify(step.data ?? []) : undefined;
    answers.set(text, [{ kind, intent, answer, data }, ...uses].slice(0, USES_OF_A_SENTENCE));
    return answer;
  };
}
