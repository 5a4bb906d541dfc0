// How steps say when: units, zones, numerals, and the words that start or end a wait.
export const TIME_UNITS: [names: string, ms: number][] = [
  ["ms|milliseconds?|毫秒", 1],
  ["s|secs?|seconds?|秒钟?", 1000],
  ["m|mins?|minutes?|分钟?", 60_000],
  ["h|hrs?|hours?|小时|钟头", 3_600_000],
  ["d|days?|天", 86_400_000],
  ["weeks?|周|星期", 604_800_000],
];
export const TIME_AMOUNT = String.raw`(?<count>\d+(?:\.\d+)?|an?(?= ))? ?个?(?<half>半个?|and a half|half an?)?`;

/** Names that are not a city's in the IANA database. Abbreviations such as CST mean several zones, and are left out. */
export const ZONE_NAMES: [names: RegExp, zone: string][] = [
  [/^(?:beijing|china|china standard|北京|中国|上海|东8区)$/, "Asia/Shanghai"],
  [/^香港$/, "Asia/Hong_Kong"],
  [/^台北$/, "Asia/Taipei"],
  [/^(?:japan|东京|日本)$/, "Asia/Tokyo"],
  [/^新加坡$/, "Asia/Singapore"],
  [/^(?:india|kolkata|印度)$/, "Asia/Kolkata"],
  [/^(?:uk|伦敦)$/, "Europe/London"],
  [/^(?:us eastern|纽约|美东)$/, "America/New_York"],
  [/^(?:pacific|us pacific|洛杉矶|美西)$/, "America/Los_Angeles"],
];
export const CHINESE_DIGITS = "零一二三四五六七八九";
export const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
export const ROUND_NUMBERS: Record<string, number> = {
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  forty: 40,
  sixty: 60,
  ninety: 90,
};

/** Read before the numbers, as 周二十点 is ten o'clock on Tuesday. After a count, 周 is a length: 两周一天. */
export const CHINESE_WEEKDAY = /(?<![\d一二三四五六七八九十半] ?个?)(?:周|星期|礼拜)([一二三四五六日天])/g;
export const TRADITIONAL: Record<string, string> = {
  時: "时",
  間: "间",
  點: "点",
  鐘: "钟",
  個: "个",
  後: "后",
  週: "周",
  禮: "礼",
  這: "这",
  兩: "二",
  两: "二",
};
export const SIGN_OF_WAIT =
  /wait|pause|sleep|later|after|once|when|tomorrow|day|[td] ?[+＋] ?\d|\d[:：]\d|[等待停后後次翌明隔周]|星期|礼拜|第[二2]天/i;
export const BEFORE_WAIT =
  /^|\s*(?:[,，;；]\s*(?:and then |and |then |然后|再|并)?|\s(?:and then|and|then)\s|然后|并(?=等))\s*/gi;
export const WAIT_VERB =
  /^(?:(?:i|we|(?:the )?user) )?(?:wait|pause|sleep)s? (?:for |until after |until |till )?(?:another |at least )?|^(?:用户|我)?需?要?(?:等待|等候|暂停|等|待)(?:直到|到|至少?)?\s*/i;
export const TIME_PREPOSITION = /^(?:after |at |on )|^(?:[在于到过])\s*/i;
export const LATER = /^(?: later\b| ?[之以]?[后後])/i;
export const AFTER_WAIT =
  /^(?:[.。]?$|\s*[,，;；:：]\s*(?:and then |and |then |然后|再|并)?|\s(?:and then|and|then)\s|\s*(?:然后|再|并))/i;

/** What shows that a day which opens a sentence says when, and is not a name such as 次日达. */
export const TIMED_CLAUSE =
  /^\s(?:i|we|the|check|verify|before (?:check|verify)ing)\b|^\s*(?:验证|查看|检查|核对|刷新|打开|登录|进入|访问|点击|页面|应|(?:不再?|仍)?显示)/i;

/** Waits that name no time, but something outside the page. */
export const OUTSIDE_EVENT = new RegExp(
  [
    String.raw`^(?:(?:after|once|when) (?:the )?|the )(?:[\w-]+ ){0,2}(?:report|batch|job|statement|settlement)s? (?:is |are |has been |have been |has )?(?:generated|produced|processed|runs?|ran|finishe[sd]|complete[sd]?)\b`,
    String.raw`^(?:overnight|a while|some time|a few (?:minutes|hours|days)|the (?:specified|configured|required) time)\b`,
    "^\\p{Script=Han}{0,4}?(?:报表|报告|账单|统计|[日周月]报|定时任务|批处理|跑批|结算)(?:数据|任务)?(?:生成|更新|执行|运行|结算|处理|完成|结束|完毕)+(?=[之以]?后|$|[,，。])",
    "^(?:一段时间|[指规]定的?(?:时间|时长)|[几数](?:分钟|个?小时|天))",
  ].join("|"),
  "iu",
);
export const CHECKING =
  /^(?:(?:before )?(?:check|verify)(?:ing)?(?: the (reports?)| the results?)?|(?:进行)?(?:验证|检查|核对|查看)(?:(报表|报告|账单|统计)?(?:结果|数据)?))[.。]?$/i;
export const PART_OF_DAY = "(凌晨|清晨|早上|早晨|早|上午|中午|下午|傍晚|晚上|晚|夜里)? ?";
export const TIME_VARIABLE = /^(?:wait[ _-]?(?:time|until)|verify[ _-]?(?:at|after)|等待时[间长]|可?验证时间)$/i;

/** In "the article says that passwords expire after 60 days", the time is the article's. U+FFFC stands for a quotation. */
export const REPORTED_SPEECH =
  /\b(?:sa(?:ys?|ying|id)|stat(?:es|ing)|warn(?:s|ing|ed)|explain(?:s|ing)?|mention(?:s|ing)?|tell(?:s|ing)|told|inform(?:s|ing|ed))(?= [^\uFFFC]*$| that )/i;
