// How testers describe a part of a page that has no name of its own. Each is held against words in lower case.

/** A strip of controls, which stands under whatever title the page has there. */
const STRIP =
  "(?:^| )(?:(?:tool|nav|menu|task)?bar|strip|menu|dropdown|navigation|tree|tabs|buttons|links)|栏|条|菜单|导航|树";
const BOX =
  "(?:^| )(?:panel|pane|box|area|section|region|banner|header|masthead|footer|widget|form|side|part|corner|window|view)|区|区域|面板|框|窗口|位置|部分|页头|页脚";
const WORDS =
  "(?:^| )(?:title|heading|label|text|line|caption|notice|note|hint|info|information|summary|counter|content|body|details|badge)|详情|标题|信息|文字|提示|内容|正文|计数器?";

/** The noun at the end of a description, which says only what shape the place has. */
export const PLACE_NOUN = new RegExp(`(?:${STRIP}|${BOX}|${WORDS})$`);
export const STRIP_NOUN = new RegExp(`(?:${STRIP})$`);
/** What a name may end in and still be of the place itself: "comment panel", but not "comment help". */
export const SHAPE_NOUN = new RegExp(`(?:${STRIP}|${BOX})$`);
/** What is said to be a title must stand out as one. */
export const TITLE_NOUN = /\b(?:title|heading)\b|标题/;
/** All that a page has to show, as against its frame. */
export const CONTENT_NOUN = /\b(?:content|body)\b|内容|正文/;

/** Words of a description that do not tell one part of a page from another. */
export const NEUTRAL =
  /\b(?:page|main|status|info|title|actions?|tools?|button|content|text|message|email|mail|top|bottom|left|right|hand|upper|lower|side)\b|页面|邮件|状态|标题|操作|工具|按钮|内容|顶部|底部|左侧|右侧|[-的]/g;

/** The side of the window that a description puts its place on. */
export const SIDE_WORDS = {
  top: /\b(?:top|upper)\b|顶部/,
  bottom: /\b(?:bottom|lower)\b|底部/,
  left: /\bleft\b|左侧/,
  right: /\bright\b|右侧/,
};

/** What a label may have before a noun and still be the plain thing: "Unit price" is the price, and "Old price" is not. */
export const PLAIN_QUALIFIER = /^(?:unit|full|current|display|total|your|my|当前|总|单|联系|电子|我的)$/;

/** How many records a pager says that there are. */
export const TOTAL_OF_PAGER = /^total(?: count| number)?(?: of)?(?: (?:row|record|item|result)s)?$|^总(?:条|记录)?数$/;

/** A title that says where records are kept, and not what they are. */
export const KEEPING_PLACE = /\b(?:results|contents)$|箱$|回收站|结果|首页/;
/** A title that says what its records are: "Orders", 订单, 订单管理. */
export const RECORD_TITLE =
  /[^su]s(?: \(?\d+\)?)?$|\b(?:list|history|management|catalog(?:ue)?|cart|basket)$|\p{sc=Han}/u;
/** "The number of members" is under "Members". */
export const COUNT_OF = /^(?:number|count) of | count$|(?<=..)(?:数量?|个数)$/;

/** The word in a page's name that says what sort of page it is, with the words by which such a page says so. */
export const PAGE_SORTS = {
  confirmation: /\bconfirm\w*|确认/,
  edit: /\b(?:edit\w*|change|modify|update)\b|编辑|修改/,
  new: /\b(?:new|add|create|creation)\b|新[增建]|添加|创建/,
  list: /\b(?:list|listing|overview)\b|列表|管理/,
  details: /\bdetails?\b|详情|详细/,
  results: /\b(?:search )?results?\b|\bsearch\b|(?:搜索|查询)?结果|搜索/,
};

/** A noun for a small thing that any cell may hold. */
export const PIECE_NOUN =
  /\b(?:badge|tag|label|chip|pill|icon|action|word|note|mark|marker|flag)s?$|标[签记识]|徽标|角标|操作|字样/;
/** In Chinese, one word is both a tag and a tab. */
export const TAB_NOUN = /^标签$/;

/** What a figure beside some words is called. */
export const COUNTER = /\b(?:count|counter|number|badge)$|数[量字目]?$|[角徽]标$/;

/** What ties a record's name to the rest of a control's: its quotes, "for" and 的. */
export const JOINS_NAME = /(?: (?:for|of))?:? ?['"“‘]?$|^['"”’]?的?/g;

/** A menu that is laid over the page when asked for. */
export const OVERLAY_NOUN = /\b(?:pop-?up|context|drop-?down)\b|弹出|右键|下拉/;
