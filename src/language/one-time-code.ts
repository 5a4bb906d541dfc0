import { parseStep, quotedMessage, type Reading, type Sentence } from "./parse.ts";

const ENGLISH = String.raw`(?:one[- ]time|verification|sms|2fa|mfa|two-factor|authenticator|otp)[ _-]?(?:code|pass(?:word|code))|\bt?otp\b`;
const CHINESE = "(?:短信|手机|邮箱|邮件|动态)验证码|动态口令|动态码|一次性(?:密码|验证码)";

/** Such a variable is asked for each time that it is used, and its value is a secret. */
export const isOneTimeCode = (name: string): boolean =>
  new RegExp(`^(?:${ENGLISH}|${CHINESE}|验证码)$`, "i").test(name.replace(/[ _-]+/g, " "));

const ANY_CODE = new RegExp(`${ENGLISH}|${CHINESE}|验证码`, "i");
const RECEIVED = `(?: (?:that )?(?:i|they) (?:have )?received| (?:sent to|from) (?:my|the|their) (?:phone|e-?mail|sms|authenticator(?: app)?))?`;
const IN_ENGLISH = new RegExp(
  String.raw`(?<=\b(?:enter|type|input)s? )(?:the |my |a )?(${ENGLISH})${RECEIVED}(?=( in(?:to)? )|$|[,.]| and | then )`,
  "i",
);
const IN_CHINESE = new RegExp(
  `(?:输入|填写|填入)(?:(?:手机|邮箱)?收到的(?:${CHINESE}|验证码)|${CHINESE})(?=$|[，。,；并后])`,
);

/** Reads a sentence. One that enters a one-time code and gives none takes it from `{{otp}}`. */
export function parseWithOneTimeCode(step: Sentence): Reading | undefined {
  const { text, data = [] } = step;
  if (!ANY_CODE.test(text) || quotedMessage(step)) return parseStep(step);
  const reworded = text
    .replace(IN_ENGLISH, (_, name: string, field?: string) => `"{{otp}}"${field ? "" : ` in the ${name} field`}`)
    .replace(IN_CHINESE, (words: string, index: number) => {
      const hasField = /在[^，。；]+$/.test(text.slice(0, index));
      return `${hasField ? "" : `在${words.slice(2).replace(/^.*收到的/, "")}中`}输入“{{otp}}”`;
    });
  if (reworded === text) return parseStep(step);
  const given = data.length > 0 ? parseStep(step) : undefined;
  const typed = given?.clauses.flatMap(({ ops }) => ops.map((op) => "do" in op && op.do === "fill" && op.value));
  const usesData = data.some(({ value }) => typed?.includes(value));
  return usesData ? given : (parseStep({ ...step, text: reworded }) ?? parseStep(step));
}
