import type { Kind } from "../../../core/op/target.ts";

/** What people call the kinds of thing. A kind that is not here goes by its own name. */
const KIND_WORDS: Partial<Record<Kind, string>> = {
  button: "button|按钮",
  link: "link|链接",
  image: "image|picture|photo|logo|图",
  heading: "heading|title|headline|标题",
  field: "field|box|input|框",
  checkbox: "box|框",
  dropdown: "dropdown|menu|下拉",
  tab: "tab|标签|页签",
  form: "form|表单",
  row: "row|item|entr|record|result|card|line|list|table|行|条|列表|表格|记录",
  table: "table|list|grid|result|表",
  list: "list|table|result|列表",
  dialog: "dialog|modal|pop-?up|window|prompt|confirmation|弹|对话框",
  popup: "pop-?up|window|弹",
  navigation: "nav|menu|导航|菜单",
  message: "message|toast|notice|notification|alert|banner|提示|消息",
  error: "error|warning|complain|错误|报错",
  success: "success|confirmation|成功",
  columnheader: "column|header|列|表头",
  column: "column|列",
  spinner: "spinner|loading|加载",
};
export const kindWords = (kind: Kind) => new RegExp(`(?<![a-z])(?:${KIND_WORDS[kind] ?? kind})[a-z]*`, "g");

/** Counts that are spelt out. "The first one" has none. */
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

export const countsIn = (text: string): number[] =>
  Object.entries(COUNTS).flatMap(([count, words]) => (text.toLowerCase().match(words) ? Number(count) : []));

/** Words that say nothing of what is expected. */
const FILLER = new RegExp(
  String.raw`\b(?:${[
    "any more|marked(?= as| ¤)|i|me|my|we|us|our|you|your|he|she|his|her|they|them|their|it|its|user|the|an?|this|that|these|those|there|here|some|any|both|also|too",
    "is|are|am|was|were|be|been|being|has|have|had|do|does|did|can|could|will|would|shall|should|must|gets?|got|becomes?|stays?|remains?|left|remaining",
    "of|in|on|at|to|for|from|by|with|as|into|among|under|inside|within|up|next|beside|about|now|still|again|then|longer|anymore|anywhere|somewhere|exactly|just|following|so",
    "sees?|seen|reported|raised|offered|rendered|show[sn]?|showing|display(?:s|ed)?|appears?|visible|present|exists?|finds?|found|spots?|notices?|lists?|listed|contains?|includes?|holds?|reads?|equals?|says?|comes?|stands?|set|called|named|labell?ed|titled",
    "page|screen|app|system|site|text|words?|value|number|rows?|items?|entry|entries|table|column|field|button|link|section|area|panel|message|box|url|address|title|file|[a-z]",
  ].join(
    "|",
  )})\b|应该?|应当|必须|可以|能够?|已经?|将会?|会|被|我们?|用户|系统|页面|界面|屏幕|显示|展示|出现|看到|看见|可见|存在|包含|含有|找 ?到|等于|变[为成]|标记(?=[为成])|内容|文字|列表|表格|按钮|链接|字段|记录|数据|仍然?|[的了着在中里上内是为有这那该其个条行列项一再也还从到按与和]`,
  "g",
);

export const contentOf = (text: string): string[] => text.replace(FILLER, " ").match(/\p{L}+/gu) ?? [];

/** "Verify that" says nothing where it opens a clause. Elsewhere it does: “订单”已确认. */
export const OPENING =
  /^(?:(?:i|we) )?(?:verify|ensure|expect|assert|validate|make sure)\b|^(?:check|confirm)\b|^(?:i|we) (?:check|confirm) that\b|^请?(?:验证|检查|确认|校验|预期)/g;

export const REMEMBERS =
  /\b(?:remember\w*|memori[sz]e\w*|not(?:es?|ed|ing)|(?:jot|writ)\w* down|(?:record|keep|store|save)s? .* as)\b|^(?:I )?record\b|记[住下]|(?:^我?|[，并])记录|[记存]为/i;
