import type { Verdict } from "../../core/run/outcome.ts";
import type { Locale } from "../../locales/messages.ts";
import { RECORD_WORDS } from "../../locales/workbook-words.ts";
import { simplify } from "../../locales/zh/traditional.ts";

/** A cancelled case is never called skipped: that word would have the row left alone for ever. */
export type WrittenVerdict = Exclude<Verdict, "skipped"> | "notRun";

const PASS = /^(pass(ed)?|p|ok|yes|y|true|correct|success(ful)?|(测试|已)?通过|成功|是|合格|正确|[√✓✔✅])$/i;
const FAIL = /^(fail(ed|ure)?|f|ng|nok|not ok|no|n|false|wrong|incorrect|(测试)?[不未]通过|失败|否|不合格|[×✗✘❌])$/i;
const UNVERIFIABLE = /^(unverifi(able|ed)|inconclusive|cannot verify|无法验证|待验证|存疑|待确认)$/i;
const BLOCKED = /^(block(ed)?|b|阻塞|受阻|阻断|锁定)$/i;
const ERROR = /^(error|执行出错|出错|异常)$/i;
const NOT_RUN =
  /^(not (yet )?(tested|run|executed|started)|untested|no run|n\/?[aet]|未(执行|测试|测)|待(执行|测试))$/i;
/** A reason may follow: "Skipped - needs hardware". */
const SKIP = /^(skip(ped)?|已?跳过)(?![\p{L}\p{N}])/iu;
const OTHER = /^([qt/-]|pending|to ?do|in progress|retest|on hold|partial(ly passed)?|无效用例|不适用|部分通过|无)$/i;
const WITH_REASON = /^(pass(ed)?|fail(ed)?|blocked|[不未]?通过|失败|阻塞)\s*[-:：,，(（;；。\n]/i;

/** The best of a dropdown's choices for each verdict comes first. "Blocked" would count against the product. */
const CHOICES: Record<WrittenVerdict, RegExp[]> = {
  passed: [PASS],
  failed: [FAIL],
  unverifiable: [UNVERIFIABLE],
  error: [ERROR, UNVERIFIABLE],
  notRun: [NOT_RUN],
};

export const VERDICT_WORDS: Record<Locale, Record<WrittenVerdict, string>> = {
  en: { passed: "Pass", failed: "Fail", unverifiable: "Unverifiable", error: "Error", notRun: "Not run" },
  zh: { passed: "通过", failed: "失败", unverifiable: "无法验证", error: "执行出错", notRun: "未执行" },
};

/** "✅ Pass" and "Pass." are "Pass"; a lone symbol stays. */
const bare = (text: string) => simplify(text).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "") || text.trim();

export const meansSkip = (text: string) => SKIP.test(bare(text));
export const isUndecided = (text: string) => [UNVERIFIABLE, ERROR, BLOCKED].some((words) => words.test(bare(text)));
export const meansPass = (text: string) => PASS.test(bare(text));

const isVerdictWord = (text: string) =>
  [PASS, FAIL, UNVERIFIABLE, BLOCKED, ERROR, NOT_RUN, SKIP, OTHER].some((pattern) => pattern.test(bare(text)));

/** A verdict and nothing more: neither "Fail: no message" nor "Fail #412". */
export const isPlainVerdict = (text: string) => isVerdictWord(text) && !/\p{N}/u.test(text);

/** What follows the verdict in a cell to which `withNoteKept` has already been applied. */
function keptNote(text: string): string | undefined {
  const at = Math.min(...Object.values(RECORD_WORDS).map(({ was }) => `${text}${was[0]}`.indexOf(was[0])));
  return at < text.length && isPlainVerdict(text.slice(0, at)) ? text.slice(at) : undefined;
}

export const isVerdict = (text: string): boolean =>
  isVerdictWord(text) || WITH_REASON.test(text) || keptNote(text) !== undefined;

/** A verdict for a cell that holds `old`. Anything there but a plain verdict stays in the cell, after the new one. */
export function withNoteKept(word: string, old: string, choices: string[], language: Locale): string {
  if (old === "" || isPlainVerdict(old) || choices.includes(old)) return word;
  const [open, close] = RECORD_WORDS[language].was;
  return word + (keptNote(old) ?? open + old + close);
}

/** The first of the workbook's own words that fits, else Sayso's in its language. */
export function wordFor(verdict: WrittenVerdict, ownWords: string[], language: Locale): string {
  for (const pattern of CHOICES[verdict]) {
    const word = ownWords.find((candidate) => pattern.test(bare(candidate)));
    if (word) return word;
  }
  return VERDICT_WORDS[language][verdict];
}

/** The words for a pass and a fail among those that testers wrote. "Not tested" would misreport a case that ran. */
export const passAndFailWords = (texts: string[]) =>
  [...new Set(texts)].filter((text) => isPlainVerdict(text) && (PASS.test(bare(text)) || FAIL.test(bare(text))));

export const languageOf = (text: string): Locale => (/\p{Script=Han}/u.test(text) ? "zh" : "en");
