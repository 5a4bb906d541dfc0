import type { Language, Rules } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { affirmed } from "../meanings/combined.ts";
import {
  absent,
  besideAnchor,
  evident,
  mentioned,
  onPageItself,
  predicate,
  statement,
  unlessContinuing,
  withAdjunct,
} from "../meanings/statements.ts";
import { pair } from "../meanings/values.ts";

const ITS_TEXT = "[的] (内容|文字|文案|正文)";

/** The pieces of which a check is put together where no phrase has it whole. */
export const statementRules: Rules = {
  predicate: [
    predicate("shown", [
      "<shown> [<repeated>]",
      "<does> (恢复显示|正常显示|保留|加载出来|滑出)",
      "<does> [显示|出现|展示|保留|留] (在|位于) <spatial>",
      "<does> 在",
    ]),
    predicate("opened", "<being> (打开|开着) [状态] [的|了]"),
    predicate("opened", "<being> 关闭 [状态] [的|了]", { gives: { opposite: true } }),
    predicate("state", "<being> <state> [状态] [的|了]"),
    predicate("reads", [
      `[${ITS_TEXT}] <is> <value>`,
      "默认 <literal>",
      "<does> (由|从) <was:value> <changed> <value>",
    ]),
    predicate("called", "[的] (标题|名称) <is> <value>", { cost: 1.5 }),
    predicate("holds", `[<in>|下 [面]|${ITS_TEXT}] <holdVerb> [:] <contents>`),
  ],
  holdVerb: [
    "<holds>",
    "<does> (新增|增加|多出|多了|生成|提供|保留|含|带|写有|标有|询问|告诉我|分为|可见|回显|弹出|滑出|浮出|展开) [了|着]",
  ],
  changed: ["(变为|变成|变回|改为|更新为|增加到|减少到|切换为)"],
  /** After a comma, a bare 显示 is said of the page. These go on about the subject. */
  adjunct: [
    predicate("holds", [
      `, [其] (里面|其中|上面|内容|文字|正文) [<in>] (<holdVerb>|<is>) [:] <contents>`,
      "[,] [并|且] (包含|含有|含|带有|带) <contents>",
    ]),
    predicate("called", ", 标题 <is> <value>", { cost: -0.5 }),
    predicate("state", "[,] (且|并且|并) <being> <state> [状态] [的|了]"),
  ],
  said: ["<predicate>", { says: "<predicate> <adjunct>", means: withAdjunct }],
  labelledValue: [
    { says: "(<anyName>|<namedColumn>) (为|是|:) <value>", means: pair },
    { says: "<plainName> <code>", means: pair, cost: 2 },
  ],
  /** Its words show that it is a thing on the screen. */
  evident: [{ says: "<subjects>", means: evident }],
  one: ["一 (<measure>|行)"],
  /** One of the things that a page, or a part of it, is said to hold. */
  content: [
    { says: "[<one>] <evident> [<repeated>]", means: check.shown },
    // Among Chinese words, one in Latin letters is as good as quoted.
    { says: "<token>", means: check.see, cost: -0.1 },
    { says: "[<one>] <evident> <adjunct>", means: mentioned, cost: 0.2 },
    { says: "<labelledValue>", means: check.readsPairs, cost: 0.3 },
  ],
  lacking: [
    { says: "<token>", gives: { not: true }, means: check.see, cost: -0.1 },
    { says: "<evident>", means: absent },
  ],
  contents: [
    "<content>",
    { says: "<content> <also> <contents>", means: unlessContinuing },
    "<content> , [但|但是|而] (没有|而不是|不含) <lacking>",
  ],
};

export const statements: Language["topics"] = {
  陈述: [
    {
      says: "<ifStatement> [在] <subjects> <said>",
      means: statement,
      cost: 1,
      examples: {
        "“分享”对话框中有“链接”输入框、“复制”按钮和“仅自己可见”":
          'check that field "链接" in dialog "分享" is shown; check that button "复制" in dialog "分享" is shown; check that "仅自己可见" is seen in dialog "分享"',
      },
    },
    {
      says: [
        "<ifStatement> <sees> [:] <contents>",
        "<ifStatement> <does> (有|能找到|可见|滑出|浮出|多出|正常显示) [了] <contents>",
      ],
      means: onPageItself,
      cost: 1,
    },
    {
      says: "<ifStatement> [在] <anchor:subject> [的] (<beside>|<inLine>|<beforeOrAfter>) <holdVerb> <contents>",
      means: besideAnchor,
      cost: 0.9,
    },
    {
      says: [
        "<ifStatement> <pageItself> [<in>] <holdVerb> <contents>",
        "<ifStatement> <arrives> <pageItself> , (有|包含) <contents>",
      ],
      means: affirmed(check.asserted),
      cost: 0.4,
    },
  ],
};
