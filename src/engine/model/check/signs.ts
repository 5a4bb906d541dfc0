// Words of an expectation that a check must answer to, in English and Chinese.
import type { Check, Comparison, State } from "../../../core/op/check.ts";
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
  // "4 more than before" is a difference.
  { words: /(?<=¤ )(?:more|less|fewer|higher|lower|cheaper) than\b/g, isIn: () => false },
  compares("atLeast", /\bat least\b|\bnot? (?:less|fewer|lower) than\b|\bor more\b|至少|不[少低小]于|大于等于|以上/g),
  compares(
    "atMost",
    /\bat most\b|\bnot? (?:more|greater|higher) than\b|\bor (?:less|fewer)\b|\bup to\b|[至最]多|不[多高大]于|不超过|小于等于|以[下内]/g,
  ),
  compares(
    "above",
    /\b(?:more|greater|higher|larger|bigger) than\b|\bexceeds?\b|\b(?:over|above)(?= \p{Sc}?[\d¤])(?<!¤.*)|[大多高]于|超过/gu,
  ),
  compares(
    "below",
    /\b(?:less|fewer|lower|smaller|cheaper) than\b|\b(?:under|below)(?= \p{Sc}?[\d¤])(?<!¤.*)|[小少低]于/gu,
  ),
  compares("startsWith", /\b(?:start|begin)\w* with\b|开头/g),
  compares("endsWith", /\bend\w* (?:with|in)\b|结尾/g),
];

export const DENIALS =
  /\b(?:no more|not?|never|none|nothing|nowhere|nobody|neither|nor|cannot|without|lacks?|gone|(?:disappear|vanish)\w*|hidden|invisible|absent|missing|removed|deleted|closes|closed|dismissed|disabled|gr[ae]yed(?: out)?|un(?:checked|ticked|selected|available)|deselected|read-?only|collapsed|off|optional|excluded|filtered out|(?:fail(?:s|ed)?|yet) to(?= see| find| appear| show| be )|stop(?:s|ped)(?= being| showing| appearing)|(?:leaves|(?<=\bha[sd] |\bhave )left)(?= the | my )|dropped(?= from (?:the|my) ))\b|n['’]t\b|[不没无未勿]|禁止(?=显示|出现)|非(?= *¤)|移出|消失|关闭|隐藏|禁用|置灰|只读|收起|[删移]除/g;

const isState = (check: Check) => check.check === "state";
const CLOSING = /^(?:dialog|popup|menu|tooltip|calendar|sidebar|form|region|tab|message|error|success)$/;

/** Denials that are not of a thing's presence. A button that is missing is not disabled, nor a missing order closed. */
export const NARROW_DENIALS: Sign[] = [
  {
    words:
      /\b(?:disabled|gr[ae]yed|un(?:checked|ticked|selected|available)|deselected|read-?only|collapsed|off|optional)\b|禁用|置灰|只读|收起/g,
    isIn: isState,
  },
  {
    words:
      /\b(?:can ?not|can['’]t|can no longer|could(?: not|n['’]t))\b(?! (?:be )?(?:see|seen|find|found|spot)\b)|(?:不能|无法|不可以?|不允许)(?![再以]?[看见找查搜])/g,
    isIn: isState,
  },
  {
    words: /\b(?:close[sd]|dismissed)\b|关闭/g,
    isIn: (check) => isState(check) || targetsOf(check).some(({ kind = "" }) => CLOSING.test(kind)),
  },
];

export const DIRECTIONS: Sign[] = [
  sorts(
    "ascending",
    /\bascending\b|\b(?:lowest|cheapest|smallest|oldest|earliest) (?:first|to \w+)|\blow to high\b|\ba(?: to |-)z\b|升序|从[低小旧早]到[高大新晚]/g,
  ),
  sorts(
    "descending",
    /\bdescending\b|\b(?:highest|dearest|expensive|largest|biggest|newest|latest|recent) (?:first|to \w+)|\bhigh to low\b|\bz(?: to |-)a\b|[降倒]序|从[高大新晚]到[低小旧早]/g,
  ),
];

export const ORDERS: Sign[] = [
  ...DIRECTIONS,
  {
    words:
      /\b(?:sorted|ordered|alphabetical\w*|in (?:\w+ ){0,2}order)\b|(?<=[¤§].*)\b(?:before|after|above|below|ahead of|precedes|follows)\b(?=.*¤)|排[序列]|顺序|依次|之?[前后]面?$/g,
    isIn: isOrdered,
  },
];

export const SIGNS: Sign[] = [
  ...ORDERS,
  places(1, /\b(?:first|1st|top(?:most)?)\b|第[一1]|首[行条个]/g),
  places(2, /\b(?:second|2nd)\b|第[二2]/g),
  places(3, /\b(?:third|3rd)\b|第[三3]/g),
  places(-1, /\b(?:last|bottom)\b|最后一?/g),
  {
    words: /\b(?:every|each|all|only|solely|alone|just(?= ¤))\b|所有|全部|每|都|均|仅|只/g,
    isIn: (check) =>
      ["count", "sorted"].includes(check.check) ||
      ("every" in check && check.every === true) ||
      ("exactly" in check && check.exactly === true),
  },
  {
    words: /\b(?:or|either|unless|except|if|twice|times|than|another|instead|replac\w+)\b|或|除非|除了|如果|[取替]代/g,
    isIn: () => false,
  },
  // A link to a page is not that page, and a button that is shown may not work.
  {
    words: /(?<=\b(?:on|to|at|in) (?:the )?¤ )(?:page|screen)\b|(?<=[在到至入] *¤ ?)页/g,
    isIn: (check) =>
      check.check === "page" || (check.check === "shown" && (check.target.kind === "heading" || check.not === true)),
  },
  { words: /\bcan(?= ¤)|(?:可以|能够)(?= *¤)/g, isIn: isState },
  // A difference or a multiple is not the number itself.
  {
    words:
      /(?<=¤ ?)(?:(?:more|less|fewer|extra|higher|lower|cheaper|hundred|thousand|[mb]illion|dozen|k|percent)\b|[百千万亿倍折多])|\b(?:(?:[id][ne]creas|reduc|rais|ris|drop|fall|grow)\w*|rose|fell|grew|up|down) by(?= ¤)|(?:增加?|减少?|[多少涨降])了?(?= *¤)/g,
    isIn: () => false,
  },
];

export const STATES: Sign[] = [
  states(
    "checked",
    /\b(?:(?:un)?(?:checked|ticked|selected)|done|completed?|on|off|(?:en|dis)abled|active)\b|勾选|选中|完成|开启|打开|启用|关闭/g,
  ),
  states("selected", /\b(?:(?:un|de)?selected|chosen|active|current|highlighted|open)\b|选中|选择|激活|高亮|当前/g),
  states(
    "enabled",
    /\b(?:(?:en|dis)abled|gr[ae]yed(?: out)?|(?:click|press|us)(?:able|ed)?|(?:un)?available|active)\b|可用|可以?点击?|禁用|置灰|点击/g,
  ),
  states("editable", /\b(?:edit(?:able|ed)?|read-?only|changed?|typed?)\b|编辑|只读|修改/g),
  states("focused", /\b(?:focus\w*|cursor)\b|焦点|光标/g),
  states("empty", /\b(?:empty|emptied|blank|clear(?:ed)?)\b|清?空/g),
  states("expanded", /\b(?:expanded|collapsed|open|closed)\b|展开|收起/g),
  states("required", /\b(?:required|mandatory|optional)\b|必填/g),
  states("invalid", /\b(?:invalid|flagged|error|red)\b|错误|标红/g),
];
