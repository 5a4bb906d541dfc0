import { expect, test } from "vitest";
import { containsWords, isSameText, misleadsWith, nameKey } from "../../src/screen/text/words.ts";
import { keepsValue } from "../../src/surface/actions/value-meaning.ts";

test.each([
  ["1 item", "11 items", false],
  ["1 item", "1 items", false],
  ["Active", "Inactive", false],
  ["5", "-5", false],
  ["5", "余额−5", false],
  ["$5", "-$5", false],
  ["5", "5.50", false],
  ["50", "5.50", false],
  ["200.00", "1,200.00", false],
  ["1", "1,200", false],
  ["30", "12:30", false],
  ["12", "12:30", false],
  ["余额 100", "余额 100万", false],
  ["ann@example.com", "jo.ann@example.com", false],
  ["ann@example.com", "ann@example.com.au", false],
  ["ann@example.com", "Sent to ann@example.com.", true],
  ["activated", "de-activated", false],
  ["refundable", "non-refundable", false],
  ["can", "can’t", false],
  ["成功", "不成功", false],
  ["启用", "未启用", false],
  ["一条", "十一条", false],
  ["成功", "完成\n功能", false],
  ["5", "Balance –5", false],
  ["5", "-¥ 5", false],
  ["99", "$.99", false],
  ["-5", "10-5", false],
  ["50 €", "12,50 €", false],
  ["12", "12,50 €", false],
  ["库存 5", "库存 5千", false],
  ["100", "100 万元", false],
  ["5", "5千克", true],
  ["第十", "第十一", false],
  ["二", "二十", false],
  ["张三", "张三一班", true],
  ["5", "1–5", true],
  ["200元", "100元-200元", true],
  ["20%", "10%-20%", true],
  ["1010", "SO-1010", true],
  ["5", "Total: 5.", true],
  ["8.00", "Roast,8.00,12", true],
  ["welcome, ana", "WELCOME,   Ana!", true],
  ["共23条", "共 23 条", true],
  ["确定", "确 定", true],
  ["姓名：张三", "姓名:\n张三", true],
  ['the "Mug" was added', "The “Mug” was added.", true],
  ["(a+b)*", "so (a+b)* it is", true],
])("%j in %j is %s", (words, text, holds) => {
  expect(containsWords(text, words)).toBe(holds);
});

test.each([
  ["Paid", " paid ", true],
  ["Paid", "Paid in part", false],
  ["12", "1 2", false],
  ["增加商品", "增加 商品", true],
])("%j is the whole of %j: %s", (expected, text, holds) => {
  expect(isSameText(text, expected)).toBe(holds);
});

test.each(["Name:", "* Name", "Name *:", "Name (3)", "name："])("%j is the name Name", (label) => {
  expect(nameKey(label)).toBe("name");
});

test.each([
  ["5551234567", "(555) 123-4567", true],
  ["abc", "ABC", true],
  ["1200", "1,200.00", true],
  ["2025/2/4", "2025-02-04", true],
  ["SPRING2040", "SPRING", false],
  ["-5", "5", false],
  ["1.5", "15", false],
  ["150", "100", false],
  ["new", "oldnew", false],
  ["", "kept", false],
])("a field that was given %j and holds %j has kept it: %s", (typed, held, kept) => {
  expect(keepsValue(typed, held)).toBe(kept);
});

test.each([
  ["results found", "No results found", true],
  ["errors", "Finished without errors", true],
  ["available", "Not currently available", true],
  ["saved", "It could not be successfully saved", true],
  ["member", "You are not a member", true],
  ["paid", "NOT_PAID", true],
  ["shipped", "Yet to be shipped", true],
  ["保存", "未成功保存", true],
  ["删除", "没有被删除", true],
  ["支付", "未 支付", true],
  ["退款", "不支持退款", true],
  ["Cancel", "Yes No Cancel", false],
  ["A12", "Invoice no A12", false],
  ["fast", "Not only fast", false],
  ["Edit", "No\nEdit", false],
  ["保存", "已成功保存", false],
])("that %j is only denied in %j is %s", (words, text, denied) => {
  expect(misleadsWith(text, words)).toBe(denied);
});
