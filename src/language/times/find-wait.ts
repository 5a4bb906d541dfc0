import {
  AFTER_WAIT,
  BEFORE_WAIT,
  CHECKING,
  LATER,
  OUTSIDE_EVENT,
  REPORTED_SPEECH,
  SIGN_OF_WAIT,
  TIME_PREPOSITION,
  TIMED_CLAUSE,
  WAIT_VERB,
} from "../../locales/time-words.ts";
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

const QUOTED = /"[^"]*"|“[^”]*”|「[^」]*」|【[^】]*】|‘[^’]*’|(?<!\w)'[^']*'/g;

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
  const verb = WAIT_VERB.exec(text)?.[0] ?? "";
  const event = OUTSIDE_EVENT.exec(text.slice(verb.length))?.[0];
  const lead = verb || event ? verb : (TIME_PREPOSITION.exec(text)?.[0] ?? "");
  const time = event ?? longestTime(text.slice(lead.length), read);
  if (!time) return undefined;
  const rest = text.slice(lead.length + time.length);
  const later = LATER.exec(rest)?.[0] ?? "";
  const joiner = AFTER_WAIT.exec(rest.slice(later.length))?.[0];
  const after = rest.slice(later.length + (joiner?.length ?? 0)).trim();
  const isApart = later !== "" || joiner !== undefined || TIMED_CLAUSE.test(rest);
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
  if (REPORTED_SPEECH.test(unquoted.slice(0, at))) return undefined;
  const time = text.slice(at + " after ".length).replace(/\.$/, "");
  return "ms" in (read(time) ?? {}) ? { before: "", time, after: text.slice(0, at) } : undefined;
}

/** The first wait that opens a sentence or one of its clauses, or one that closes it. `read` may know the values of variables. */
export function findWait(text: string, read = readTime): FoundWait | undefined {
  if (text.length > 500 || !SIGN_OF_WAIT.test(text)) return undefined;
  const unquoted = text.replace(QUOTED, (quotation) => "\uFFFC".repeat(quotation.length));
  if (!SIGN_OF_WAIT.test(unquoted)) return undefined;
  for (const { index, 0: separator } of unquoted.matchAll(BEFORE_WAIT)) {
    const found = waitAt(text.slice(index + separator.length), read);
    if (found && (index === 0 || found.after !== "" || WAIT_VERB.test(text.slice(index + separator.length))))
      return { ...found, before: text.slice(0, index) };
  }
  return closingWait(text, unquoted, read);
}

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
