import { describe, expect, test } from "vitest";
import { opsOf } from "../../src/core/test/job.ts";
import { dueTime } from "../../src/language/times/due-time.ts";
import { describeOp } from "../../src/locales/en/describe.ts";
import { configSchema } from "../../src/project/config.ts";
import { resolveStep } from "../../src/resolve/resolve-step.ts";
import { withRuleWait } from "../../src/resolve/waits.ts";

/** Already 1 January in Beijing. */
const NOW = Date.parse("2026-12-31T17:00Z");

describe("a time is due", () => {
  test.each([
    ["2 hours", "2026-12-31T19:00"],
    ["1h 30min", "2026-12-31T18:30"],
    ["half an hour", "2026-12-31T17:30"],
    ["两个半小时", "2026-12-31T19:30"],
    ["二十五分钟", "2026-12-31T17:25"],
    ["after 1 day", "2027-01-01T17:00"],
    ["tomorrow at 9:00 Beijing time", "2027-01-02T01:00"],
    ["9am tomorrow UTC", "2027-01-01T09:00"],
    ["tomorrow 12:15 am UTC", "2027-01-01T00:15"],
    ["tomorrow at noon (UTC-3:30)", "2027-01-01T15:30"],
    ["次日北京时间 09:00 后验证", "2027-01-02T01:00"],
    ["次日北京時間０９：００", "2027-01-02T01:00"],
    ["北京时间明晚八点半", "2027-01-02T12:30"],
    ["北京时间今天 00:30", "2026-12-31T16:30"],
    ["T+2 日 09:00 UTC+8", "2027-01-03T01:00"],
    ["2027年1月5日 下午3点 东京时间", "2027-01-05T06:00"],
    ["2027-01-05T09:00:00+08:00", "2027-01-05T01:00"],
    ["5 July 2027 at 9 pm New York time", "2027-07-06T01:00"],
    ["18:30 Europe/London", "2026-12-31T18:30"],
    // It is Thursday in UTC, and Friday in Beijing.
    ["next Monday at 9:00 UTC", "2027-01-04T09:00"],
    ["next Thursday at 9:00 UTC", "2027-01-07T09:00"],
    ["9 am on Friday UTC", "2027-01-01T09:00"],
    ["Friday next week at 9:00 UTC", "2027-01-08T09:00"],
    ["下周一北京时间 09:00", "2027-01-04T01:00"],
    ["北京时间周二十点", "2027-01-05T02:00"],
    ["北京时间下个星期天晚上八点", "2027-01-10T12:00"],
    ["北京时间本周六 9 点", "2027-01-02T01:00"],
    ["两周一天", "2027-01-15T17:00"],
    // The clocks skip the first, and pass the second twice.
    ["2027-03-14 02:30 America/New_York", "2027-03-14T07:30"],
    ["2027-11-07 01:30 America/New_York", "2027-11-07T06:30"],
  ])("%s", (text, due) => expect(new Date(dueTime(text, NOW)).toISOString()).toBe(`${due}:00.000Z`));

  test.each([
    ["tomorrow", "no time of day"],
    ["次日", "缺少具体时间"],
    ["09:00 UTC", 'Add "today" or "tomorrow"'],
    ["2 January 09:00 UTC", "Add the year"],
    ["next Friday 09:00 UTC", "this week or the next"],
    ["Thursday 09:00 UTC", 'Add "this week" or "next week"'],
    ["下周一", "缺少具体时间"],
    ["2027-02-30 09:00", "neither"],
    ["tomorrow at 25:00", "neither"],
    ["tomorrow at 9:00 CST", "neither"],
    ["今晚24:00", "缺少具体时间"],
    ["明天晚上12点", "缺少具体时间"],
  ])("but not %s", (text, why) => expect(dueTime(text, NOW)).toContain(why));
});

function resolve(text, { kind = "step", rule, variables = {}, data } = {}) {
  const project = { steps: [], flows: [], settings: { ...configSchema.parse({}), rule } };
  const intent = kind === "step" ? "action" : "outcome";
  return resolveStep({ text, kind, intent, data, source: { file: "a", line: 1 } }, project, variables);
}

/** Its Ops in words, with the wait in [brackets] where it comes. */
function reading(...args) {
  const step = resolve(...args);
  if (step.via === "none") return step.message;
  const parts = opsOf(step).map(describeOp);
  if (step.wait) parts.splice(step.wait.afterClauses ?? 0, 0, `[${step.wait.time}]`);
  return parts.join("; ");
}

describe("a step", () => {
  test.each([
    ["I wait 2 hours", "wait 7200 s"],
    ["I wait for half an hour", "[half an hour]"],
    ["I wait until tomorrow at 9:00 Beijing time", "[tomorrow at 9:00 Beijing time]"],
    ["tomorrow at 9:00 Beijing time", "[tomorrow at 9:00 Beijing time]"],
    ["After 2 hours, I reload the page", "[2 hours]; reload the page"],
    ['Tomorrow at 9am I should see "X"', '[Tomorrow at 9am]; check that "X" is seen'],
    ['I click "Save" and wait until 18:30', 'click "Save"; [18:30]'],
    ["I wait {{n}} minutes", "[{{n}} minutes]"],
    ["次日北京时间 09:00 后验证报表", "[次日北京时间 09:00]"],
    ["点击“提交”，明早九点半后刷新页面", 'click "提交"; [明早九点半]; reload the page'],
    ['I wait for "2 hours"', 'wait until "2 hours" is seen'],
    ['I wait until "09:00" appears', 'wait until "09:00" is seen'],
    ["下周一 09:00 后刷新页面", "[下周一 09:00]; reload the page"],
    ["I wait until next Monday at 9:00", "[next Monday at 9:00]"],
    ["等待至少2小时", "[2小时]"],
    ['"Done" is shown after 2 hours', '[2 hours]; check that "Done" is seen'],
    ['I should be told "Done" after 2 hours', '[2 hours]; check that "Done" is seen as a message'],
    ['I should see "Sent after 2 hours"', 'check that "Sent after 2 hours" is seen'],
    ["点击“次日达”", 'click "次日达"'],
    ["次日达按钮可见", "check that button ‹次日达› is shown"],
    ['I enter the SMS code in "Code"', 'set "Code" to "{{otp}}"'],
    ["输入短信验证码，点击“登录”", 'set ‹短信验证码› to "{{otp}}"; click "登录"'],
  ])("%s", (text, meaning) => expect(reading(text)).toBe(meaning));

  test.each([
    ["T+1", 'The wait "T+1" names a day but no time of day'],
    ["T+1 查看报表", "“T+1”只有日期，缺少具体时间"],
    ["T+1 显示“完成”", "“T+1”只有日期，缺少具体时间"],
    ["报表生成后查看报表", "“报表生成”缺少具体时间"],
    ["I wait until the report is generated", "neither a length of time nor a time of day"],
    ["I wait until tomorrow at 9:00 CST", 'The time "tomorrow at 9:00 CST" cannot be read'],
    ["I wait 3 seconds then I wait until tomorrow 9:00", "a step of its own"],
  ])("says what is missing: %s", (text, why) => expect(reading(text)).toContain(why));

  test("takes a one-time code from its test data, if that has one", () => {
    expect(reading("输入短信验证码", { data: [{ name: "短信验证码", value: "4321" }] })).toContain('"4321"');
  });

  test("does not drop an expectation that only says to verify", () => {
    expect(resolve("次日北京时间 09:00 后验证报表", { kind: "expected" }).via).toBe("none");
  });

  test("takes a missing time from a variable or the rule, but never one of two", () => {
    const text = "T+1 后刷新页面";
    expect(reading(text, { variables: { 等待时间: "3 小时" } })).toBe("[3 小时]; reload the page");
    expect(reading(text, { rule: "使用测试账号。T+1 指次日北京时间 09:00" })).toBe(
      "[次日北京时间 09:00]; reload the page",
    );
    expect(reading(text, { rule: "T+1 指次日 09:00 或次日 15:00" })).toContain("缺少具体时间");
    expect(reading("{{when}}", { variables: { when: "次日 09:00 后验证" } })).toBe("[次日 09:00]");
  });
});

test("a rule puts off the last checks of the cases that it speaks of", () => {
  const waits = (rule, title, first = "点击“提交”") => {
    const steps = [resolve(first), ...["显示“A”", "显示“B”"].map((text) => resolve(text, { kind: "expected" }))];
    return withRuleWait({ title }, steps, rule).map(({ wait }) => wait?.time);
  };
  const none = [undefined, undefined, undefined];
  expect(waits("Use the test account. Wait 2 hours before checking.", "A")).toEqual([undefined, "2 hours", undefined]);
  expect(waits("次日 09:00 后验证报表", "销售报表")).toEqual([undefined, "次日 09:00", undefined]);
  expect(waits("次日 09:00 后验证报表", "登录")).toEqual(none);
  expect(waits("验证码 5 分钟内有效", "登录")).toEqual(none);
  expect(waits("次日 09:00 后验证", "A", "等待 2 小时")).toEqual(none);
});
