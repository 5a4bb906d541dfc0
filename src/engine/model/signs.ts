// Words of an expectation that a check must answer to, in English and Chinese.
import type { Check, Comparison, State } from "../../core/check.ts";
import type { Kind } from "../../core/target.ts";
import { targetsOf } from "./check-parts.ts";

export interface Sign {
  words: RegExp;
  isIn(check: Check): boolean;
  /** A check may have this only where the sentence has the words. */
  needsWords?: boolean;
}

const compares = (comparison: Comparison, words: RegExp): Sign => ({
  words,
  isIn: (check) => "compare" in check && check.compare === comparison,
  needsWords: true,
});
const states = (state: State, words: RegExp): Sign => ({
  words,
  isIn: (check) => check.check === "state" && check.state === state,
});
const places = (ordinal: number, words: RegExp): Sign => ({
  words,
  isIn: (check) => targetsOf(check).some((target) => target.ordinal === ordinal),
  needsWords: true,
});
const sorts = (direction: string, words: RegExp): Sign => ({
  words,
  isIn: (check) => check.check === "sorted" && check.direction === direction,
});
const isOrdered = (check: Check) =>
  check.check === "order" || check.check === "sorted" || ("ordered" in check && check.ordered === true);

/** Comparisons come first: the "no" of "no more than" denies nothing. */
export const COMPARISONS: Sign[] = [
  compares("atLeast", /\bat least\b|\bnot? (?:less|fewer|lower) than\b|\bor more\b|至少|不[少低小]于|大于等于|以上/g),
  compares(
    "atMost",
    /\bat most\b|\bnot? (?:more|greater|higher) than\b|\bor (?:less|fewer)\b|\bup to\b|[至最]多|不[多高大]于|不超过|小于等于|以[下内]/g,
  ),
  compares(
    "above",
    /\b(?:more|greater|higher|larger|bigger) than\b|\bexceeds?\b|\b(?:over|above)(?= \p{Sc}?[\d¤])(?<![¤§] .*)|[大多高]于|超过/gu,
  ),
  compares(
    "below",
    /\b(?:less|fewer|lower|smaller|cheaper) than\b|\b(?:under|below)(?= \p{Sc}?[\d¤])(?<![¤§] .*)|[小少低]于/gu,
  ),
  compares("startsWith", /\b(?:start|begin)\w* with\b|开头/g),
  compares("endsWith", /\bend\w* (?:with|in)\b|结尾/g),
];

export const DENIALS =
  /\b(?:not?|never|none|nothing|nowhere|nobody|neither|nor|cannot|without|lacks?|gone|(?:disappear|vanish)\w*|hidden|invisible|absent|missing|removed|deleted|closes|closed|dismissed|disabled|gr[ae]yed(?: out)?|un(?:checked|ticked|selected|available)|deselected|read-?only|collapsed|off|optional)\b|n['’]t\b|[不没无未]|消失|关闭|隐藏|禁用|置灰|只读|收起|[删移]除/g;

export const SIGNS: Sign[] = [
  sorts(
    "ascending",
    /\bascending\b|\b(?:lowest|cheapest|smallest|oldest|earliest) (?:first|to \w+)|\blow to high\b|\ba(?: to |-)z\b|升序|从[低小旧早]到[高大新晚]/g,
  ),
  sorts(
    "descending",
    /\bdescending\b|\b(?:highest|dearest|expensive|largest|biggest|newest|latest|recent) (?:first|to \w+)|\bhigh to low\b|\bz(?: to |-)a\b|[降倒]序|从[高大新晚]到[低小旧早]/g,
  ),
  {
    words:
      /\b(?:sorted|ordered|alphabetical\w*|in (?:\w+ ){0,2}order)\b|(?<=[¤§].*)\b(?:before|after|above|below|ahead of|precedes|follows)\b(?=.*¤)|排[序列]|顺序|依次|之?[前后]面?$/g,
    isIn: isOrdered,
  },
  places(1, /\b(?:first|1st|top(?:most)?)\b|第[一1]|首[行条个]/g),
  places(2, /\b(?:second|2nd)\b|第[二2]/g),
  places(3, /\b(?:third|3rd)\b|第[三3]/g),
  places(-1, /\b(?:last|bottom)\b|最后一?/g),
  {
    words: /\b(?:every|each|all|only|solely)\b|所有|全部|每|都|均|仅|只/g,
    isIn: (check) =>
      ["count", "sorted"].includes(check.check) ||
      ("every" in check && check.every === true) ||
      ("exactly" in check && check.exactly === true),
  },
  { words: /\b(?:or|either|unless|except|if|twice|times)\b|或|除非|除了|如果/g, isIn: () => false },
];

export const STATES: Sign[] = [
  states(
    "checked",
    /\b(?:(?:un)?(?:checked|ticked|selected)|done|completed?|on|off|(?:en|dis)abled|active)\b|勾选|选中|完成|开启|打开|启用|关闭/g,
  ),
  states("selected", /\b(?:(?:un|de)?selected|chosen|active|current|highlighted|open)\b|选中|选择|激活|高亮|当前/g),
  states(
    "enabled",
    /\b(?:(?:en|dis)abled|gr[ae]yed|(?:click|press|us)(?:able|ed)?|(?:un)?available|active)\b|可用|可以?点击?|禁用|置灰|点击/g,
  ),
  states("editable", /\b(?:edit(?:able|ed)?|read-?only|changed?|typed?)\b|编辑|只读|修改/g),
  states("focused", /\b(?:focus\w*|cursor)\b|焦点|光标/g),
  states("empty", /\b(?:empty|emptied|blank|clear(?:ed)?)\b|清?空/g),
  states("expanded", /\b(?:expanded|collapsed|open|closed)\b|展开|收起/g),
  states("required", /\b(?:required|mandatory|optional)\b|必填/g),
  states("invalid", /\b(?:invalid|flagged|error|red)\b|错误|标红/g),
];

/** What people call the kinds of thing. A kind that is not here goes by its own name. */
const KIND_WORDS: Partial<Record<Kind, string>> = {
  ...{
    button: "button|按钮",
    link: "link|链接",
    image: "image|picture|photo|logo|图",
    heading: "heading|title|headline|标题",
  },
  ...{
    field: "field|box|input|框",
    checkbox: "box|框",
    dropdown: "dropdown|menu|下拉",
    tab: "tab|标签|页签",
    form: "form|表单",
  },
  ...{
    row: "row|item|entr|record|result|card|line|list|table|行|条|列表|表格|记录",
    table: "table|list|grid|result|表",
    list: "list|table|result|列表",
  },
  ...{
    dialog: "dialog|modal|pop-?up|window|prompt|confirmation|弹|对话框",
    popup: "pop-?up|window|弹",
    navigation: "nav|menu|导航|菜单",
  },
  ...{
    message: "message|toast|notice|notification|alert|banner|提示|消息",
    error: "error|warning|complain|错误|报错",
    success: "success|confirmation|成功",
  },
  ...{ columnheader: "column|header|列|表头", column: "column|列", spinner: "spinner|loading|加载" },
};
export const kindWords = (kind: Kind) => new RegExp(`(?<![a-z])(?:${KIND_WORDS[kind] ?? kind})[a-z]*`, "g");

export const COUNTS: Record<number, RegExp> = Object.fromEntries(
  [
    "zero",
    "one|single|一(?=[条行项])",
    "two|两",
    "three|三",
    "four|四",
    "five|五",
    "six|六",
    "seven|七",
    "eight|八",
    "nine|九",
    "ten|十",
  ].map((words, count) => [
    count,
    new RegExp(
      `(?<![a-z第每后]|(?:first|last|that|this|which|no) )(?:${words})(?![a-z])(?:(?<=[a-z])|(?=[个条行项件]))`,
      "g",
    ),
  ]),
);

/** Words that say nothing of what is expected. */
export const FILLER = new RegExp(
  String.raw`\b(?:${[
    "i|me|my|we|us|our|you|your|he|she|his|her|they|them|their|it|its|user|the|an?|this|that|these|those|there|here|some|any|both|also|too",
    "is|are|am|was|were|be|been|being|has|have|had|do|does|did|can|could|will|would|shall|should|must|gets?|got|becomes?|stays?|remains?",
    "of|in|on|at|to|for|from|by|with|as|into|among|under|inside|within|up|out|next|beside|about|now|still|again|then|longer|more|anymore|anywhere|somewhere|exactly|just|following|so",
    "sees?|seen|reported|raised|offered|rendered|show[sn]?|showing|display(?:s|ed)?|appears?|visible|present|exists?|finds?|found|spots?|notices?|lists?|listed|contains?|includes?|holds?|reads?|equals?|says?|comes?|stands?|set|marked|called|named|labell?ed|titled",
    "verify|check|ensure|confirm|make|sure|expect|page|screen|app|system|site|text|words?|value|number|rows?|items?|entry|entries|table|column|field|button|link|section|area|panel|message|box|url|address|title|file|downloaded|[a-z]",
  ].join(
    "|",
  )})\b|应该?|应当|必须|可以|能够?|已经?|将会?|会|被|我们?|用户|系统|页面|界面|屏幕|显示|展示|出现|看到|看见|可见|存在|包含|含有|找 ?到|等于|变[为成]|标记|内容|文字|列表|表格|按钮|链接|字段|记录|数据|仍然?|验证|检查|确认|[的了着在中里上内是为有这那该其个条行列项一再也还从到按与和]`,
  "g",
);
