import { expect, it } from "vitest";
import { parseStep } from "../../src/language/parse.ts";
import { wordingsOf } from "../../src/locales/step-wording.ts";

it.each(["Tab", "Enter", "Escape", "ArrowDown"])("the sentence for pressing %s is read as that", (key) => {
  for (const locale of ["en", "zh"] as const) {
    const [text = ""] = wordingsOf({ do: "press", key }, locale);
    expect(parseStep({ text, intent: "action" })?.clauses.flatMap(({ ops }) => ops)).toEqual([{ do: "press", key }]);
  }
});
