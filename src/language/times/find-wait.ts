import { isDefinite, readTime, type Time } from "./due-time.ts";

/** A sentence, cut at its wait. */
interface FoundWait {
  before: string;
  time: string;
  after: string;
  /** It is a time and no more, which as an expectation is text to be seen. */
  isBare?: boolean;
  /** It says to wait, and begins like a time, but goes on in a way that cannot be read. */
  isGarbled?: boolean;
}

const SIGN =
  /wait|pause|sleep|later|after|once|when|tomorrow|day|[td] ?[+＋] ?\d|\d[:：]\d|[等待停后後次翌明隔周]|星期|礼拜|第[二2]天/i;
const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」|【[^】]*】|‘[^’]*’|(?<!\w)'[^']*'/g;
const SEPARATOR =
  /^|\s*(?:[,，;；]\s*(?:and then |and |then |然后|再|并)?|\s(?:and then|and|then)\s|然后|并(?=等))\s*/gi;
const VERB =
  /^(?:(?:i|we|(?:the )?user) )?(?:wait|pause|sleep)s? (?:for |until after |until |till )?(?:another |at least )?|^(?:用户|我)?需?要?(?:等待|等候|暂停|等|待)(?:直到|到|至少?)?\s*/i;
const PREPOSITION = /^(?:after |at |on )|^(?:[在于到过])\s*/i;
const LATER = /^(?: later\b| ?[之以]?[后後])/i;
const JOINER =
  /^(?:[.。]?$|\s*[,，;；:：]\s*(?:and then |and |then |然后|再|并)?|\s(?:and then|and|then)\s|\s*(?:然后|再|并))/i;
/** What shows that a day which opens a sentence says when, and is not a name such as 次日达. */
const CLAUSE =
  /^\s(?:i|we|the|check|verify|before (?:check|verify)ing)\b|^\s*(?:验证|查看|检查|核对|刷新|打开|登录|进入|访问|点击|页面|应|(?:不再?|仍)?显示)/i;

/** Waits that name no time, but something outside the page. */
const EVENT = new RegExp(
  [
    String.raw`^(?:(?:after|once|when) (?:the )?|the )(?:[\w-]+ ){0,2}(?:report|batch|job|statement|settlement)s? (?:is |are |has been |have been |has )?(?:generated|produced|processed|runs?|ran|finishe[sd]|complete[sd]?)\b`,
    String.raw`^(?:overnight|a while|some time|a few (?:minutes|hours|days)|the (?:specified|configured|required) time)\b`,
    "^\\p{Script=Han}{0,4}?(?:报表|报告|账单|统计|[日周月]报|定时任务|批处理|跑批|结算)(?:数据|任务)?(?:生成|更新|执行|运行|结算|处理|完成|结束|完毕)+(?=[之以]?后|$|[,，。])",
    "^(?:一段时间|[指规]定的?(?:时间|时长)|[几数](?:分钟|个?小时|天))",
  ].join("|"),
  "iu",
);

const LONGEST_TIME = 70;

function longestTime(text: string, read: (text: string) => Time | undefined): string | undefined {
  for (let end = Math.min(text.length, LONGEST_TIME); end > 0; end--) {
    const splitsWord = /^[a-z\d]{2}$|^\d[:.]\d/i.test(
      text.slice(end - 1, end + (/[:.]/.test(text[end] ?? "") ? 2 : 1)),
    );
    if (!splitsWord && /\S/.test(text[end - 1] ?? "") && read(text.slice(0, end))) return text.slice(0, end);
  }
  return undefined;
}

/** A weekday with no "next" may as well be something on the page, as in a timetable. */
function namesComingDay(time: Time | undefined): boolean {
  const day = time && "day" in time ? time.day : undefined;
  if (typeof day !== "object") return Boolean(day);
  return "week" in day && day.week !== "coming" && day.week !== 0;
}

function waitAt(text: string, read: (text: string) => Time | undefined): Omit<FoundWait, "before"> | undefined {
  const verb = VERB.exec(text)?.[0] ?? "";
  const event = EVENT.exec(text.slice(verb.length))?.[0];
  const lead = verb || event ? verb : (PREPOSITION.exec(text)?.[0] ?? "");
  const time = event ?? longestTime(text.slice(lead.length), read);
  if (!time) return undefined;
  const rest = text.slice(lead.length + time.length);
  const later = LATER.exec(rest)?.[0] ?? "";
  const joiner = JOINER.exec(rest.slice(later.length))?.[0];
  const after = rest.slice(later.length + (joiner?.length ?? 0)).trim();
  const isApart = later !== "" || joiner !== undefined || CLAUSE.test(rest);
  const stated = read(time);
  const isComingDay = namesComingDay(stated);
  const saysWhen =
    verb !== "" ||
    /^after /i.test(lead || time) ||
    (later !== "" && (isDefinite(stated) || !stated || isComingDay)) ||
    (after !== "" && (isComingDay || /^(?:once|when) /i.test(time) || (lead !== "" && stated && "clock" in stated)));
  if (isApart && saysWhen) return { time, after };
  if (isComingDay && time === text.replace(/[.。]$/, "")) return { time, after, isBare: true };
  return verb && stated && !("ms" in stated) ? { time: time + rest, after: "", isGarbled: true } : undefined;
}

/** 'I should see "Done" after 2 hours'. With several clauses, it is not clear which of them wait. */
function closingWait(text: string, unquoted: string, read: (text: string) => Time | undefined): FoundWait | undefined {
  const at = unquoted.search(/ after (?=[^,;]+$)/i);
  if (at < 0 || /[,;]|\s(?:and|then)\s/i.test(unquoted.slice(0, at))) return undefined;
  const time = text.slice(at + " after ".length).replace(/\.$/, "");
  return "ms" in (read(time) ?? {}) ? { before: "", time, after: text.slice(0, at) } : undefined;
}

/** The first wait that opens a sentence or one of its clauses, or one that closes it. `read` may know the values of variables. */
export function findWait(text: string, read = readTime): FoundWait | undefined {
  if (text.length > 500 || !SIGN.test(text)) return undefined;
  const unquoted = text.replace(QUOTED, (quotation) => "\uFFFC".repeat(quotation.length));
  if (!SIGN.test(unquoted)) return undefined;
  for (const { index, 0: separator } of unquoted.matchAll(SEPARATOR)) {
    const found = waitAt(text.slice(index + separator.length), read);
    if (found && (index === 0 || found.after !== "" || VERB.test(text.slice(index + separator.length))))
      return { ...found, before: text.slice(0, index) };
  }
  return closingWait(text, unquoted, read);
}

const CHECKING =
  /^(?:(?:before )?(?:check|verify)(?:ing)?(?: the (reports?)| the results?)?|(?:进行)?(?:验证|检查|核对|查看)(?:(报表|报告|账单|统计)?(?:结果|数据)?))[.。]?$/i;

/** "…后验证报表" only announces the checks that follow. This gives what it names, or "" where it names nothing. */
export function announcedSubject(after: string): string | undefined {
  const match = CHECKING.exec(after);
  return match ? (match[1] ?? match[2] ?? "") : undefined;
}

/** Each definite time that a text mentions, wherever it stands. */
export function timesIn(text: string): string[] {
  const times: string[] = [];
  for (let start = 0; start < text.length; start++) {
    const opens = /[\p{L}\d]/u.test(text[start] ?? "") && !/^[a-z\d][a-z\d]$/i.test(text.slice(start - 1, start + 1));
    const time = opens ? longestTime(text.slice(start), readTime) : undefined;
    if (time && isDefinite(readTime(time))) times.push(time);
    start += (time?.length ?? 1) - 1;
  }
  return times;
}
