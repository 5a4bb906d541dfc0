import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { opSchema } from "../../src/core/op/op-schema.ts";
import { PRIMITIVES } from "../../src/language/free-text.ts";
import { LANGUAGES } from "../../src/language/languages.ts";
import { parseStep } from "../../src/language/parse.ts";
import { listPhrases, renderReference, stepOfExample } from "../../src/language/reference.ts";
import { renderChineseReference } from "../../src/language/reference-zh.ts";
import { meaningOf, SENTENCES } from "./reading.ts";

describe("the phrase tables", () => {
  it.each(listPhrases())("$example", (phrase) => {
    expect(meaningOf(stepOfExample(phrase))).toBe(phrase.meaning);
  });

  it.each(LANGUAGES)("define just the rules that they use in $title", ({ rules, topics }) => {
    const phrases = [...Object.values(rules), ...Object.values(topics)].flat();
    const patterns = phrases.flatMap((phrase) => (typeof phrase === "string" ? phrase : phrase.says)).join(" ");
    const used = new Set([...patterns.matchAll(/<(?:\w+:)?(\w+)>/g)].map((match) => match[1]));
    const own = [...used].filter((rule) => !(rule in PRIMITIVES) && rule !== "clause");
    expect([...own, "lead", "trail", "separator", "anywhere"].sort()).toEqual(Object.keys(rules).sort());
  });

  it.each([
    ["phrases.md", renderReference],
    ["phrases.zh-CN.md", renderChineseReference],
  ])("are in docs/%s as they stand (npm run phrases)", (name, render) => {
    const unpadded = (markdown) => markdown.replace(/ *\| */g, "|").replace(/-{3,}/g, "---");
    const page = readFileSync(new URL(`../../docs/${name}`, import.meta.url), "utf8");
    expect(unpadded(page)).toBe(unpadded(render()));
  });
});

describe("other wordings", () => {
  it.each(SENTENCES)("$step.text", ({ step, meaning }) => {
    expect(meaningOf(step)).toBe(meaning);
    for (const op of parseStep(step)?.clauses.flatMap((clause) => clause.ops) ?? []) {
      expect(opSchema.parse(JSON.parse(JSON.stringify(op)))).toStrictEqual(op);
    }
  });
});
