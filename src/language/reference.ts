import { type Locale, render } from "../locales/messages.ts";
import { LANGUAGES } from "./languages.ts";
import { parseStep, type Sentence } from "./parse.ts";
import { LIMITS } from "./tokens.ts";

interface PhraseExample {
  language: string;
  topic: string;
  /** A sentence, followed by its table's rows or its test data, if it has any. */
  example: string;
  meaning: string;
}

/** The examples of every phrase, for `list-deterministic` and the reference. */
export function listPhrases(): PhraseExample[] {
  return LANGUAGES.flatMap(({ name: language, topics }) =>
    Object.entries(topics).flatMap(([topic, phrases]) =>
      phrases
        .flatMap(({ examples = {} }) => Object.entries(examples))
        .map(([example, meaning]) => ({ language, topic, example, meaning })),
    ),
  );
}

/** What the grammar makes of an example, in a tester's words. */
export const meaningIn = (phrase: PhraseExample, locale: Locale): string =>
  render(parseStep(stepOfExample(phrase))?.clauses.flatMap(({ ops }) => ops.map((op) => ({ op }))) ?? [], locale);

/** An example as a step, with its table's rows or its test data. */
export function stepOfExample({ example, meaning }: PhraseExample): Sentence {
  const [text = "", ...lines] = example.split("\n");
  const rows = lines.filter((line) => line.startsWith("|")).map((line) => line.slice(2, -2).split(" | "));
  const data = lines
    .filter((line) => line.startsWith("data: "))
    .map((line) => line.slice("data: ".length).split(" = "))
    .map(([name = "", value = ""]) => ({ name, value }));
  const isCheck = meaning.split("; ").every((part) => part.startsWith("check that"));
  return { text, intent: isCheck ? "outcome" : "action", table: rows.length > 0 ? rows : undefined, data };
}

const INTRODUCTION = `# Phrases

<!-- Written by \`npm run phrases\` from src/language/. Edit the tables there. -->

\`\`\`gherkin
When I enter "Oslo" in the "City" field
And I click "Save" in the row for "Ann"
Then I should see "Saved"
\`\`\`

Say what to do and to what, and quote the page's own words. Each example in [English](#english) and [Chinese](#中文) below stands
for many wordings. \`sayso plan\` shows how your own steps are understood. If Sayso does not understand a part of a step, it
runs none of it: the step is \`unverifiable\`, and a wording is suggested.
[中文](phrases.zh-CN.md)

| Part | How it is written |
|---|---|
| Subject | None, I, we, he, she, they, the user, or a role (the admin); 我, 用户, 管理员. A role that logs in names its account |
| Quotes | \`"…"\` \`'…'\` \`“…”\` \`‘…’\` \`【…】\` \`「…」\` \`『…』\` \`《…》\`. The text inside is taken as it is |
| Literal words | Quoted text, numbers, codes and variables. If the page contradicts them, the step fails |
| Other words | They may be a paraphrase, so if they are not found the step is \`unverifiable\` |
| Scopes | in the dialog, in the row for X, next to X, the second todo; 对话框中的, X所在行的, X旁边的, 第二条 |
| Rows | the row for "Ann", the row where Owner is "Bob", a customer named "Bob"; 负责人为“张三”的行, 用户“张三”. The column and the noun both count, as in "all orders in the table have…" and 所有订单的… |
| Other nouns | the "Admin" badge, the "Europe" node, the context menu; “华东”节点. The quoted words find it, and the noun is checked where the page can tell |
| Filler | Only these words are ignored, and those that add nothing (the "button" of "radio button"): ${LANGUAGES.map(({ filler }) => filler.join(", ")).join("; ")} |
| Sides and parts | below the table, to the left of the Email field, the dialog's footer; 表格下方的, 对话框底部的 |
| Counts | "In total" and 共 count every page. "I see", "the table has", 显示 and 当前页 count what is shown. "There are 3 orders" must hold either way |
| Asides | What an action is for ("to save the order"), what its value is ("the customer"), or a note in brackets after it. They are shown in (brackets), and are not checked |
| Outcomes | After a click, "and land on…", "and go to the … page", 进入…页面 and 关闭弹窗 are checked, and not performed. To perform them, put "then" or 然后 first |
| Clauses | Joined by a comma, and, then; 并, 然后, 再. A scope that opens a sentence holds for all its clauses |
| Tables | A form takes pairs of field and value, or a header and one record. A doc string is one more quotation |
| Test data | A workbook's test data gives the value to a sentence that names only the field. A value is never invented |
| Keywords | "I am on the login page" goes there under Given and checks under Then. A workbook's expected result is never performed; one that is wholly in quotes is the words to look for |
| Selectors | A quoted CSS selector (\`"#save"\`, \`".row"\`) names an element or, if it matches none, those very words. XPath is not read |
| Length | At most ${LIMITS.characters} characters and ${LIMITS.tokens} words; a quotation or a Chinese character counts as one |

These are not understood, on purpose: goals ("I create an invoice"), outcomes that name nothing on the screen ("the account is
created successfully", 页面正常), conditions, described values ("an invalid email"), data set-up, and waits with no time.
[Teach them in the studio](studio.md#teach-a-step), or write a [flow or a step of your own](custom-steps.md).
`;

const cell = (text: string) => text.replaceAll("|", "\\|").replaceAll("\n", "<br>");

/** A heading and a table for each topic. */
export function renderTopics(phrases: PhraseExample[], heading: string, header: string, locale: Locale): string {
  const lines = phrases.flatMap((phrase, index) => [
    ...(phrases[index - 1]?.topic === phrase.topic ? [] : ["", `${heading} ${phrase.topic}`, "", header, "|---|---|"]),
    `| ${cell(phrase.example)} | ${cell(meaningIn(phrase, locale))} |`,
  ]);
  return `${lines.join("\n")}\n`;
}

/** The text of docs/phrases.md. */
export function renderReference(): string {
  const sections = LANGUAGES.map(({ name, title }) => {
    const phrases = listPhrases().filter(({ language }) => language === name);
    return `\n## ${title}\n${renderTopics(phrases, "###", "| Step | Meaning |", "en")}`;
  });
  return INTRODUCTION + sections.join("");
}
