import { LANGUAGES } from "./languages.ts";

export interface PhraseExample {
  language: string;
  topic: string;
  /** A sentence, followed by its table's rows or its test data, if it has any. */
  example: string;
  meaning: string;
}

export function listExamples(): PhraseExample[] {
  return LANGUAGES.flatMap(({ name: language, topics }) =>
    Object.entries(topics).flatMap(([topic, phrases]) =>
      phrases
        .flatMap(({ examples = {} }) => Object.entries(examples))
        .map(([example, meaning]) => ({ language, topic, example, meaning })),
    ),
  );
}
