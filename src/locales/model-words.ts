// The words of a step that a model is held to, in English and Chinese. § stands for a quotation or a number.
import type { Check, Comparison, State } from "../core/op/check.ts";
import type { Kind } from "../core/op/target.ts";

// What an expectation claims

/** The "no" of "no more than" denies nothing, so these are looked for first. */
export const COMPARISONS: [Comparison, RegExp][] = [
  [
    "atLeast",
    /\bat least\b|\bnot? (?:less|fewer|lower) than\b|\bor more\b|至少|不[少低小]于|大于等于|(?<=§.{0,3})以上/g,
  ],
  [
    "atMost",
    /\bat most\b|\bnot? (?:more|greater|higher) than\b|\bor (?:less|fewer)\b|\bup to(?= §)|[至最]多|不[多高大]于|不超过|小于等于|(?<=§.{0,3})以[下内]/g,
  ],
  ["above", /\b(?:more|greater|higher|larger|bigger) than\b|\bexceeds?\b|(?<=\b(?:is|be|are) )over\b|[大多高]于|超过/g],
  ["below", /\b(?:less|fewer|lower|smaller|cheaper) than\b|(?<=\b(?:is|be|are) )under(?= §$)|[小少低]于/g],
  ["startsWith", /\b(?:start|begin)\w* with\b|开头/g],
  ["endsWith", /\bend\w* (?:with|in)\b|结尾/g],
];

/** A difference or a multiple is not the number itself. */
export const DIFFERENCE =
  /(?<=§ ?)(?:(?:more|less|fewer|extra|higher|lower|cheaper|hundred|thousand|[mb]illion|dozen|k)\b|[百千万亿倍折多])|\b(?:(?:[id][ne]creas|reduc|rais|ris|drop|fall|grow)\w*|rose|fell|grew|up|down) by(?= §)|(?:增加?|减少?|[多少涨降])了?(?= *§)/;

export const NEGATION =
  /\b(?:not?|never|none|nothing|nowhere|nobody|neither|nor|cannot|without)\b|n['’]t\b|[不没无勿未]|非(?= *§)/;
const MEASURE = "[条个行项件张笔篇本封份位名台款种家部首幅则场门辆套间]";
/**
 * What is counted goes by its state, and that is a name: 未读数, 还剩 1 篇未读. The 未 is the "un" of "unread". Things that
 * are not shown cannot be counted on a screen, so that stays a denial.
 */
export const STATE_COUNTED = new RegExp(
  String.raw`未.{1,2}(?=数)|(?<=(?:[有剩余共]|剩下) *(?:§|[\d一两三四五六七八九十]+) *${MEASURE}\p{sc=Han}{0,3})未(?![显展]示|出现)\p{sc=Han}{1,2}`,
  "gu",
);
/** Words that deny with no "not". */
export const ABSENCE =
  /\b(?:lacks?|gone|(?:disappear|vanish)\w*|hidden|invisible|absent|missing|removed|deleted|closes|closed|dismissed|excluded|filtered out|(?:fail(?:s|ed)?|yet) to(?= see| find| appear| show| be )|stop(?:s|ped)(?= being| showing| appearing)|(?:leaves|(?<=\bha[sd] |\bhave )left)(?= the | my )|dropped(?= from (?:the|my) ))\b|(?:移出|消失|关闭|隐藏|[删移]除)(?!的|按钮|操作|确认|对话框|.{0,4}[提弹])|禁止(?=显示|出现)/;
/** After a word such as "closed", the rest says how. */
export const MANNER = /^ (?:with|as|by)\b/;
/** Denials of a state. A button that is missing is not disabled. */
export const LACK_OF_STATE =
  /\b(?:disabled|gr[ae]yed|un(?:checked|ticked|selected|available)|deselected|read-?only|collapsed|off|optional)\b|禁用|置灰|只读|收起/;
/** What only sets the scene: "when the name is missing", 未填写时. */
export const SCENE =
  /\b(?:when|after|if|because|since|for (?:an?|the) (?:missing|empty))\b[^§]*$|^[^§]*[后时](?=应?会?(?:系统|页面)?(?:提示|弹出|显示|出现))/;
export const DEED_BEFORE =
  /^(?:after|when|on|upon) (?:I |the user )?(?:click|press|tap)\w*(?: on)?(?: the)? §(?: button| link)?|^(?:点击|单击)§(?:按钮|链接)?之?[后时]/i;

/** Before a value, these give all of it. */
export const EQUATES =
  /(?:\b(?:is|are|be|was|equals?(?: to)?|becomes?|set to)(?: not| now| still| exactly| no longer)?|n['’]t(?: be)?|[为是]|等于|变成) *$/;
export const CONTAINS =
  /(?:\b(?:contain|includ|match|show|display|read|say|see)\w*|看到|包含|含有?|带有?|显示|匹配) *$/;
/** Before words that are only a part of a thing's text. */
export const HAS_WORDS = /(?:\b(?:with|about|(?:contain|includ|mention|match)\w*)|包含|含有?|带有?) *$/;
export const EVERY = /\b(?:every|each|all|only|solely|just(?= §))\b|所有|全部|每(?!页)|(?<!§)[都均]|仅|只(?!读)/;
export const ALTERNATIVE = / *(?:\bor\b(?! (?:more|less|fewer)\b)|或者?) */;
export const IN_THE_END =
  /\b(?:eventually|finally|disappear\w*|vanish\w*|goes away|wait\w*|later)\b|最终|消失|稍后|等待/;
export const SECONDS = /^ ?(?:s\b|sec|秒)/;

export const PLACES: [number, RegExp][] = [
  [1, /\b(?:first|1st|topmost)\b(?! ?name)|\bon top\b|第[一1]|首[行条个]/],
  [2, /\b(?:second|2nd)\b|第[二2]/],
  [3, /\b(?:third|3rd)\b|第[三3]/],
  [-1, /\blast\b(?! ?name)|最后一/],
];

/** The ends of a list, in words that as often mean something else. */
export const ENDS: [number, RegExp][] = [
  [1, /\btop\b|最[上前]|顶部/],
  [-1, /\bbottom\b|\b(?:at the end|end of)\b|最[下后]|底部|末尾/],
];
/** These are at one end of a list, and the page shows which. */
export const NEWEST = /\b(?:latest|newest|most recent)\b|最[新近]/;
export const OLDEST = /\b(?:oldest|earliest)\b|最早/;

export const DIRECTIONS = {
  ascending:
    /\bascending\b|\b(?:lowest|cheapest|smallest|oldest|earliest) (?:first|to \w+)|\blow to high\b|\ba(?: to |-)z\b|升序|从[低小旧早]到[高大新晚]/,
  descending:
    /\bdescending\b|\b(?:highest|dearest|expensive|largest|biggest|newest|latest|recent) (?:first|to \w+)|\bhigh to low\b|\bz(?: to |-)a\b|[降倒]序|从[高大新晚]到[低小旧早]/,
};
export const FIRST_COMES_FIRST = /§.*\b(?:before|above|ahead of|precedes|followed by)\b.*§|§.*§.*(?:前|上[方面])/;
export const FIRST_COMES_LAST = /§.*\b(?:after|below|follows)\b.*§|§.*§.*(?:后|下[方面])/;
export const SORTED = /\b(?:sorted|ordered)\b|排[序列]/;
export const ORDER = /\b(?:sort|order|alphabet|sequence|then\b)|排[序列]|顺序|依次/;

/** Counts that are spelt out, from 2. "One" is as often no number. */
export const COUNTS = [
  "two|两",
  "three|三",
  "four|四",
  "five|五",
  "six|六",
  "seven|七",
  "eight|八",
  "nine|九",
  "ten|十",
].map((words) => new RegExp(`(?<![a-z第每后])(?:${words})(?![a-z])(?:(?<=[a-z])|(?=[个条行项件]))`));
export const ONE = /\b(?:one|single|a)\b|一[条行项个件]/;
/** After a number, these make it a number of things. */
export const COUNTED = new RegExp(
  String.raw`^ ?(?:${MEASURE}|(?!is|was|has|does|appears|exists|shows|remains)[a-z]+s\b|row|item|record)`,
);
export const NUMBER_OF = /\b(?:number of|count)\b|[条行个]数|数量/;

export const STATES: Partial<Record<State, RegExp>> = {
  checked:
    /(?:checked|ticked|selected)\b|\b(?:done|completed?|on|off|(?:en|dis)abled|active|marked)\b|勾选|选中|完成|开|[启停禁]用|关闭/,
  selected: /\b(?:(?:un|de)?selected|chosen|active|current|highlighted|open)\b|选中|选择|激活|高亮|当前/,
  enabled:
    /\b(?:(?:en|dis)abled|gr[ae]yed|click\w*|press\w*|us(?:able|ed)|(?:un)?available|active)\b|可用|点击?|禁用|灰/,
  editable: /\b(?:edit\w*|read-?only|changed?|typed?)\b|编辑|只读|修改/,
  focused: /\b(?:focus\w*|cursor)\b|焦点|光标/,
  empty: /\b(?:empty|emptied|blank|clear(?:ed)?|reset)\b|空|重置/,
  expanded: /\b(?:expanded|collapsed|open|closed)\b|展开|收起|折叠/,
  required: /\b(?:required|mandatory|optional)\b|必填/,
  invalid: /\b(?:invalid|flagged|error|red|highlighted)\b|错误|红/,
};

/** What a sentence must speak of, for a check that is not of the page's content. */
export const SUBJECTS: Partial<Record<Check["check"], RegExp>> = {
  page: /\b(?:title[ds]?|tab|urls?|address|path|location|redirect\w*|taken|land\w*|navigat\w*|page|screen)\b|标题|地址|网址|路径|跳转|页/,
  download: /\b(?:download|export|file)\w*|下载|导出|文件/,
};

export const MESSAGE =
  /\b(?:error|warning|message|toast|alert|notice|notification|hint|tooltip|placeholder)|提示|报错|错误|消息/;
/** It says where the app has led. */
export const ARRIVAL =
  /\b(?:redirect\w*|taken|land(?:s|ed)?|return(?:s|ed)?|navigates|stays?|remains? on|(?:am|is|are|be)(?: now| still| back)? (?:on|at|in) .*\b(?:page|screen)|(?:page|screen) (?:is|should be) (?:open|shown|displayed)|url|address bar)\b|跳转|[回转跳来]到|返回|停留|自动|地址栏|网址/;
/** After a name, these make it that of a page. */
export const PAGE_AFTER = /^\P{L}{0,2}(?:page\b|screen\b|页|界面)/u;
export const COMPLAINS = /\b(?:error|warn|complain)|报错|错误|警告/i;
export const OF_LIST =
  /\b(?:list\w*|tables?|grid|rows?|cards?|records?|columns?|results?|entry|entries)\b|表格|记录|结果|数据|[行列项]|卡片/;

/** What people call the kinds of thing. A kind that is not here goes by its own name. */
export const KIND_WORDS: Partial<Record<Kind, string>> = {
  button: "button|按钮",
  link: "link|链接",
  image: "image|picture|photo|logo|图",
  heading: "heading|title|headline|标题",
  field: "field|box|input|框",
  checkbox: "box|框",
  dropdown: "dropdown|menu|下拉",
  option: "option|choice|选项",
  tab: "tab|标签|页签",
  form: "form|表单",
  dialog: "dialog|modal|pop-?up|window|prompt|confirmation|弹|对话框",
  navigation: "nav|menu|导航|菜单",
  sidebar: "side|menu|侧|菜单",
  menu: "menu|菜单",
  menuitem: "menu|菜单",
  message: "message|toast|notice|notification|alert|banner|提示|消息",
  error: "error|warning|complain|错误|报错",
  columnheader: "column|header|列(?!表)|表头",
};

// Where it says that a value stands

/** After a title, these make it the name of a part of the page. */
export const AREA_AFTER = /^s? ?(?:list|table|grid|section|panel|area|block|列表|表格|区域|面板|区块|[中里内])/;
export const LIST_SUFFIX = /(?<=.)(?: list| table|列表|表格)$/;
export const AREA_BEFORE = /\b(?:list|table) of (?:the )?$/;
export const COLUMN_AFTER = /^ ?(?:column|列(?!表))/;
export const COLUMN_BEFORE = /^ *under (?:the )?$/;
/** Between a label and the value that it has. */
export const HAS_VALUE =
  /^(?:[ :]|column|field|should|must|is|are|be|not|now|still|equals?|to|列|应该?|都|不|[为是]|等于)*$/;
export const NAME_BEFORE =
  /(?:\b(?:named|called|(?:row|card|item|entry|line|record)s?(?: is)? for|is for|of(?: the \w+)?)|名为) *$/;
export const NAME_AFTER = /^ ?(?:所在|这[一条]|那[一条]|的|卡片|row\b|card\b)/;
/** A record is picked out by one of its values. */
export const RECORD_WITH = /\b(?:whose|where|with)\b.*§|[为是] ?§ ?的/;
export const SOMEWHERE = /\b(?:in|on|among|under|inside|within|from) (?:the|my|our|their) |[中里内]|从/;

// What may be left to a judge

/** A value needs no quotes where it is written as the page would write it: "is Retired". */
export const NAMED_VALUE =
  /(?<=\b(?:is|are|be|equals?|says?|reads?|shows?|bec[oa]mes?|status)(?: now| still| as)? |[为是成非] *)(?!Display|Show|Visible|Present|Success|Not\b)[A-Z][A-Za-z]+/;
/** What a check can read off a control or a list. */
export const CHECKABLE =
  /\b(?:(?:un)?ticked|(?:is|be) (?:un)?checked|(?:en|dis)abled|sorted|twice|the only|on top|(?:is|comes) (?:first|last))\b|勾选|[升降]序|排在/;
/** A quotation of which more is said than that it is there: '"Tea" looks sold out'. */
export const SUBJECT =
  /^(?:(?:the )?(?:[a-z]+ )?|[^§有示含现到为是]{0,4})§ ?(?!(?:(?:is|are|should|must|can|be|now|still|also) )*(?:in|on|at|among|under|show|display|list|appear|exist|visible|present|there|seen|found)|[应已仍]*(?:[在排这]|[显展]示|出现|存在|可见))(?!(?:is|be) *$)\p{L}/u;

// What a step that acts asks for

const DESCRIBES =
  /\b(?:is|are|am|has|have|there|exists?|contains?|shows?|sees?|views?|looks? at|observes?|reviews?|checks?)\b|存在|有|已|处于|显示|查看|观察|检查/;
const BRINGS_TO_STATE =
  /^(?:(?:i|we|(?:the )?user) )?(?:go(?:es)? to|navigates?|opens?|visits?|stays?|keeps?|leaves?|ensures?|makes? sure|waits?)\b|^(?:用户|我)?(?:进入|打开|访问|来到|停留|保持|确保|等待|不[输填选勾修])/;
/** A step that only describes, looks, or names where to be. */
export const NEEDS_NO_ACTION = new RegExp(`${DESCRIBES.source}|${BRINGS_TO_STATE.source}`);
/** In "Delete the rows that are done" and 删除所有已完成的任务, what describes is not the sentence's own verb. */
export const ASIDES =
  /\b(?:that|which|who|whose|where|when|if|as|because|since|so|until|once)\b.*|所有|有效|已.{1,3}的/g;
export const PLACE_CLAUSE = /^(?:in|on|at) |^在.*[中里上下]$/;
export const CONDITIONAL = /\b(?:if|unless|when present)\b|如果|若|如有/;

/** What a hand does. A step that names none of these may be a goal, though a phrase reads it as one action. */
export const GESTURE =
  /\b(?:click|tap|press|hit|push|follow|type|enter|input|fill|select|cho[os]+e|pick|(?:un)?(?:tick|check)|toggle|clear|drag|hover|scroll|upload|attach)|[点单双右]击|点[开选]?(?=§)|按下|输入|填|选|勾|清空|拖|悬停|滚动|上传/i;

export const DESTROYS = /\b(?:delete|remove|discard|trash|clear|reset)\b|[删移清]除|清空|重置|放弃/i;
/** Backing out, destroying, and putting off. */
export const PURPOSES = [
  /\b(?:cancel|close|dismiss|back|no|skip)\b|取消|关闭|返回|跳过/i,
  DESTROYS,
  /\b(?:draft|later|preview)\b|草稿|暂存|稍后|预览/i,
];

export const ANY_ONE =
  /\b(?:any|an?|one|some|random|first|second|third|last|top|\d+(?:st|nd|rd|th))\b|任[意一何]|某|一[个条行项件]|第.|首|最后/i;
/** After a number, these make it the length of a value. */
export const LENGTH = /^[ -]?(?:char|letter|digit|byte|个?字|位)/;
export const LENGTH_BEFORE = /(?:\blength(?: of)?|长度)\D{0,4}$/;

export const REMEMBERS =
  /\b(?:remember\w*|memori[sz]e\w*|not(?:es?|ed|ing)|(?:jot|writ)\w* down|(?:record|keep|store|save)s? .* as)\b|^(?:I )?record\b|记[住下]|(?:^我?|[，并])记录|[记存]为/i;

/** Before words that are to be pressed, which typing them somewhere does not do. */
export const PRESSES = String.raw`(?:\b(?:click|tap|push|hit)\w*(?: on)?(?: the)? |点击|单击)["'“‘【「]`;

/** A name needs no quotes after "called". */
export const CALLED = /(?<=\b(?:called|named|titled) )\p{Lu}[\p{L}\d-]*(?: \p{Lu}[\p{L}\d-]*)*/gu;

export const COUNTS_ROWS =
  /\b(first|second|third|fourth|fifth|last|top|bottom|\d+(st|nd|rd|th))\b|第.{1,2}[行条个项]|最后一|首[行条]/i;
export const COUNTS_FROM_END = /\b(?:last|bottom)\b|最后/i;

export const SECRET_KINDS =
  /\bpass(?:word|code|phrase)\b|\b(?:pin|otp|key|code|secret|token)\b|密码|密碼|密钥|口令|令牌|验证码/g;

export const LOGS_IN =
  /\b(log|sign)\w*[ -]?(in|on|up)|password|credentials|authenticat|regist|登录|登陆|登入|注册|密码/i;

// Where a step stops acting and starts expecting

export const EXPECTS =
  /\b(?:should|shouldn['’]t|must|verif(?:y|ies)|asserts?|expects?|(?<!\b(?:the|an?|each|every|any|my|this) )(?:ensures?|confirms?|checks?|validates?|sees?|make sure) (?:that|if|whether))\b|(?<![对相响供适反回])应(?![用聘答收付])|验证(?!码)|校验|是否|预期/i;
export const CLAUSE_END = /[;；，。,]|\.\s|\b(?:and|then)\b|并且?|然后/gi;
/** "Then I delete it": a person, and a verb of doing. */
export const PERSON_ACTS =
  /^(?:(?:I|we|(?:the )?user) (?:add|cancel|change|choose|click|close|confirm|create|delete|edit|enter|fill|filter|go|log|mark|move|navigate|open|pay|pick|press|remove|rename|save|search|select|set|sign|sort|submit|switch|tick|type|update|upload)(?:e?s)?\b|(?:我|用户)(?:把|将(?![会看被])|给|点击|输入|选择|添加|新增|删除|修改|保存|提交|打开|搜索))/i;
export const PERSONS_VERB = /^(?:I|we|(?:the )?user) [a-z]+/i;
export const THEN_SEES = /(?<=\band |\bthen |, )(?:I )?(?:see|get told)\b|(?<=，)(?:页面|系统)?(?:提示|显示)/i;
