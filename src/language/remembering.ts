import type { Sentence } from "./language.ts";

const MOST_REMEMBERED = 5000;

/**
 * Suites say the same things over and over, so each sentence is worked out once. An answer that drew on the step's
 * test data is not kept, as the next step's will differ. Answers are shared, and so must not be changed.
 */
export function remembering<Answer>(work: (step: Sentence) => Answer): (step: Sentence) => Answer {
  const answers = new Map<string, { answer: Answer }>();
  return (step) => {
    const { text, kind, intent, table, docString, data } = step;
    if (table || docString !== undefined) return work(step);
    const key = `${kind} ${intent} ${text}`;
    const known = answers.get(key);
    if (known) return known.answer;
    let usedData = false;
    const answer = work({
      text,
      kind,
      intent,
      get data() {
        usedData = true;
        return data;
      },
    });
    if (answers.size >= MOST_REMEMBERED) answers.clear();
    if (!usedData) answers.set(key, { answer });
    return answer;
  };
}
