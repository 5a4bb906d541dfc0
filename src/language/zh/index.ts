import { FILLER } from "../../locales/zh/filler.ts";
import { simplify } from "../../locales/zh/traditional.ts";
import { framed, type Language } from "../language.ts";
import { advice } from "./advice.ts";
import { beyond, beyondRules } from "./beyond.ts";
import { checks } from "./checks.ts";
import { choices } from "./choices.ts";
import { gestures } from "./gestures.ts";
import { fieldFirstInputs, inputs } from "./inputs.ts";
import { kinds } from "./kinds.ts";
import { lexicon } from "./lexicon.ts";
import { listChecks } from "./list-checks.ts";
import { navigation } from "./navigation.ts";
import { rowChecks } from "./row-checks.ts";
import { signs } from "./signs.ts";
import { statementRules, statements } from "./statements.ts";
import { things } from "./things.ts";
import { valueChecks } from "./value-checks.ts";
import { values } from "./values.ts";
import { vocabulary } from "./vocabulary.ts";

const digit = (character = "") => "零一二三四五六七八九".indexOf(character.replace("两", "二"));

function numeral(word: string): number | undefined {
  if (/^[零一二两三四五六七八九]$/.test(word)) return digit(word);
  const parts = /^([二三四五六七八九])?十([一二三四五六七八九])?$/.exec(word);
  return parts ? digit(parts[1] ?? "一") * 10 + digit(parts[2] ?? "零") : undefined;
}

export const chinese: Language = {
  name: "zh",
  title: "中文",
  script: /\p{Script=Han}/u,
  longestName: 12,
  lexicon,
  filler: FILLER,
  rules: { ...vocabulary, ...kinds, ...things, ...values, ...statementRules, ...beyondRules },
  topics: {
    ...framed("[<doer>]", { ...navigation, ...gestures, ...inputs, ...choices }, ""),
    // These take no subject, or 用户类型选择个人 would be a user who chooses a 类型.
    ...fieldFirstInputs,
    ...checks,
    ...valueChecks,
    ...listChecks,
    ...rowChecks,
    ...statements,
    ...beyond,
  },
  fold: simplify,
  numeral,
  home: /^(?:首|主|首页|主页|首頁|主頁|(?:网站|系统|应用)[首主]页?)$/,
  signs,
  advice,
};
