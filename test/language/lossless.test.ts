import { describe, expect, it } from "vitest";
import { english } from "../../src/language/en/index.ts";
import type { Meaning } from "../../src/language/language.ts";
import { LANGUAGES } from "../../src/language/languages.ts";
import { markTokens } from "../../src/language/lexicon.ts";
import { Matcher } from "../../src/language/matcher.ts";
import { parseStep, type Sentence } from "../../src/language/parse.ts";
import { listPhrases, stepOfExample } from "../../src/language/reference.ts";
import { tokenize } from "../../src/language/tokens.ts";
import { simplify } from "../../src/locales/zh/traditional.ts";
import { SENTENCES } from "./reading.ts";
import { isRestated } from "./restated.ts";

/** A target's `phrase` only repeats the sentence, so it is no sign that a word was understood. */
const opsOf = (step: Sentence) =>
  JSON.stringify(
    parseStep(step)?.clauses.flatMap(({ ops }) => ops),
    (key, value) => (key === "phrase" ? undefined : value),
  );

const STEPS: Sentence[] = [
  ...SENTENCES.filter(({ meaning }) => meaning).map(({ step }) => step),
  ...listPhrases().map(stepOfExample),
];

const isChinese = (text: string) => /\p{Script=Han}/u.test(text);
const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
const wordsOf = (text: string) => [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike);

/** The rewordings of any step that are read just as the step itself is. */
const unnoticed = (reword: (text: string) => string[]) =>
  STEPS.flatMap((step) => {
    const ops = opsOf(step);
    return reword(step.text)
      .filter((text) => opsOf({ ...step, text }) === ops)
      .map((text) => `${step.text} → ${text}`);
  });

const replacing = (text: string, start: number, length: number, by: string) =>
  text.slice(0, start) + by + text.slice(start + length);

describe("a reading changes, or is refused,", () => {
  it("when any word is replaced with nonsense", () => {
    const reword = (text: string) =>
      wordsOf(text).map(({ index, segment }) =>
        replacing(text, index, segment.length, isChinese(segment) ? "魑魅" : "zorp"),
      );
    expect(STEPS.flatMap(({ text }) => reword(text)).length).toBeGreaterThan(8000);
    expect(unnoticed(reword)).toEqual([]);
  });

  it("when nonsense is put before any word", () => {
    const reword = (text: string) =>
      wordsOf(text).map(({ index }) => replacing(text, index, 0, isChinese(text) ? "魑魅" : "zorp "));
    expect(unnoticed(reword)).toEqual([]);
  });

  it("when a word is left out, unless it is filler or says again what the Ops say", () => {
    const filler = LANGUAGES.flatMap((language) => language.filler);
    const lost = STEPS.flatMap((step) => {
      const ops = opsOf(step);
      return wordsOf(step.text)
        .filter(({ index, segment }) => {
          const word = [...segment.toLowerCase()].map(simplify).join("");
          if (filler.includes(word) || isRestated(word, ops)) return false;
          return opsOf({ ...step, text: replacing(step.text, index, segment.length, "") }) === ops;
        })
        .map(({ segment }) => `${segment} in ${step.text}`);
    });
    expect(lost).toEqual([]);
  });

  const CONTRASTS = [
    ...["above|below", "left|right", "top|bottom", "first|second|last", "before|after", "next|previous"],
    ...["error|success", "header|footer|body", "all|some", "ascending|descending", "oldest|newest"],
    ...["enabled|disabled", "checked|unchecked", "starts|ends", "least|most", "more|fewer", "back|forward"],
    ...["button|link|checkbox|tab", "dialog|table|sidebar", "row|column", "customer|product|order|user"],
    ...["products|users|orders", "expand|collapse", "accept|dismiss", "click|double-click", "url|title"],
    ...["上方|下方", "左侧|右侧", "顶部|底部", "第一|第二|最后一", "前面|后面", "错误|成功", "升序|降序"],
    ...["至少|至多", "大于|小于", "开头|结尾", "按钮|链接|复选框", "对话框|表格|侧边栏", "客户|商品|订单"],
    ...["展开|收起", "点击|双击", "所有|部分", "输入框|搜索框", "共有|当前页有"],
  ];

  it.each(CONTRASTS)("when one of %s takes the place of another", (contrast) => {
    const pattern = new RegExp(isChinese(contrast) ? contrast : `(?<![\\w-])(?:${contrast})(?![\\w-])`, "g");
    // "The user" may be who acts.
    const reword = (text: string) =>
      [...text.matchAll(pattern)]
        .filter(({ index }) => !/^(?:the |an? )?(?:user|customer)\b/i.test(text) || index > 4)
        .flatMap(({ 0: word, index }) =>
          contrast.split("|").flatMap((other) => (other === word ? [] : replacing(text, index, word.length, other))),
        );
    expect(unnoticed(reword)).toEqual([]);
  });
});

describe("a phrase", () => {
  function reads(means: Meaning, says = "poke <thing>", text = 'poke the second "Edit" link in the dialog') {
    const language = { ...english, topics: { Poking: [{ says, means }] } };
    const tokens = markTokens(tokenize(text), language);
    return new Matcher({ step: { text }, language, tokens })
      .match("clause", 0)
      .some(({ end }) => end === tokens.length);
  }

  it("is taken if its meaning keeps all that it captured", () => {
    expect(reads(({ target }) => ({ ops: [{ do: "click", target: { ...target } }] }))).toBe(true);
  });

  it.each(["kind", "name", "ordinal", "within"])("is refused if its meaning drops the %s", (field) => {
    expect(reads(({ target }) => ({ ops: [{ do: "click", target: { ...target, [field]: undefined } }] }))).toBe(false);
  });

  it("is refused if it files a piece under a role that has no room for all of it", () => {
    const means: Meaning = ({ times = 0 }) => ({ ops: [{ do: "wait", ms: times }] });
    expect(reads(means, "poke <times:amount>", "poke 3")).toBe(true);
    expect(reads(means, "poke <times:amount>", "poke at least 3")).toBe(false);
  });
});
