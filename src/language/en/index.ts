import { FILLER } from "../../locales/en/filler.ts";
import { framed, type Language } from "../language.ts";
import { advice } from "./advice.ts";
import { beyond, beyondRules } from "./beyond.ts";
import { checks } from "./checks.ts";
import { choices } from "./choices.ts";
import { gestures } from "./gestures.ts";
import { inputs } from "./inputs.ts";
import { kinds } from "./kinds.ts";
import { lexicon } from "./lexicon.ts";
import { listChecks } from "./list-checks.ts";
import { navigation } from "./navigation.ts";
import { nouns } from "./nouns.ts";
import { rowChecks } from "./row-checks.ts";
import { signs } from "./signs.ts";
import { statementRules, statements } from "./statements.ts";
import { things } from "./things.ts";
import { valueChecks } from "./value-checks.ts";
import { values } from "./values.ts";
import { vocabulary } from "./vocabulary.ts";

const NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Common slips in the words that phrases are made of. Names and values are never corrected. */
const SLIPS = new Map(
  Object.entries({
    shoud: "should",
    shold: "should",
    sould: "should",
    shoul: "should",
    recieve: "receive",
    recieves: "receives",
    clik: "click",
    cliks: "clicks",
    buton: "button",
    botton: "button",
    feild: "field",
    mesage: "message",
    displayd: "displayed",
    diplayed: "displayed",
    visable: "visible",
    succesfully: "successfully",
    sucessfully: "successfully",
    teh: "the",
  }),
);

/** `click~` stands for click, clicks, clicked and clicking. Forms that do not exist do no harm. */
function forms(word: string): string[] {
  if (!word.endsWith("~")) return [word];
  const verb = word.slice(0, -1);
  const stems = [verb.replace(/e$/, "").replace(/y$/, "i"), verb + verb.at(-1)];
  return [verb, `${verb}s`, `${verb}ing`, `${stems[0]}es`, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

export const english: Language = {
  name: "en",
  title: "English",
  script: /(?:)/,
  longestName: 7,
  lexicon,
  filler: FILLER,
  rules: { ...vocabulary, ...kinds, ...nouns, ...things, ...values, ...statementRules, ...beyondRules },
  topics: {
    ...framed("[<doer>]", { ...navigation, ...gestures, ...inputs, ...choices }, "[again|once more|a second time]"),
    ...framed(
      "",
      { ...checks, ...valueChecks, ...listChecks, ...rowChecks, ...statements },
      "[<onScreen>] [<deadline>]",
    ),
    ...beyond,
  },
  forms,
  fold: (key) => SLIPS.get(key) ?? key,
  numeral: (word) => (NUMERALS.includes(word) ? NUMERALS.indexOf(word) : undefined),
  home: /^(?:home|home ?page|main|landing|index|start|front|root)$/i,
  signs,
  advice,
};
