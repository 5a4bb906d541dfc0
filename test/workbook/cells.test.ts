import fc from "fast-check";
import { expect, test } from "vitest";
import { splitItems } from "../../src/suite/workbook/split-steps.ts";
import { parseTestData, shareData } from "../../src/suite/workbook/test-data.ts";

test.each([
  ["1.Open it\n2.Save", ["Open it", "Save"]],
  ["1- Open it\n2- Save", ["Open it", "Save"]],
  ["[1]打开\n[2]保存", ["打开", "保存"]],
  ["Step 1: Open it\nStep 2: Save", ["Open it", "Save"]],
  ["①打开 ②保存", ["打开", "保存"]],
  ["（1）打开；（2）保存。", ["打开", "保存"]],
  ["1、输入3；2、按回车", ["输入3", "按回车"]],
  ["1.输入区号 2.输入前缀码3.点击验证", ["输入区号", "输入前缀码", "点击验证"]],
  ["1.输入号码      3.点击验证", ["输入号码", "点击验证"]],
  ["1、点击新增客\n户按钮\n2、保存", ["点击新增客户按钮", "保存"]],
  ["1. Click the\nSave button\n2. Wait", ["Click the Save button", "Wait"]],
  ["Open it\n\n- Save\n• Close", ["Open it", "Save", "Close"]],
  ["The error 'Invalid\ncredentials' is shown", ["The error 'Invalid credentials' is shown"]],
  ['1. Type "a 2. b" into Notes 2. Save', ['Type "a 2. b" into Notes', "Save"]],
  ["1. Set Quantity to 2. Then wait\n2. Save", ["Set Quantity to 2. Then wait", "Save"]],
  ["1. Enter 2.5 in Price", ["Enter 2.5 in Price"]],
  ["1.5 kg is shown", ["1.5 kg is shown"]],
  ["1.5 kg is shown\n2.5 kg is shown", ["1.5 kg is shown", "2.5 kg is shown"]],
  ["1.The list is shown\n2.3 items are left", ["The list is shown", "3 items are left"]],
  ["1 item is left\n2 rows are shown", ["1 item is left", "2 rows are shown"]],
  ["10:30 is shown", ["10:30 is shown"]],
  ["1.输入区号 2.输入后缀码9.点击验证", ["输入区号", "输入后缀码", "点击验证"]],
  ["Open site → Enter username -> Click Login", ["Open site", "Enter username", "Click Login"]],
  ["Go to Settings > Users → Click Add", ["Go to Settings > Users", "Click Add"]],
  ["打开首页→点击登录", ["打开首页", "点击登录"]],
  ["1. Open it\n1.1 Click A\n1.2 Click B\n2. Save", ["Open it", "Click A", "Click B", "Save"]],
  ["N/A", []],
  ["无", []],
])("splits %j", (cell, sentences) => {
  expect(splitItems(cell).map(({ text }) => text)).toEqual(sentences);
});

test("lines of names and values under a colon are the step's table", () => {
  expect(splitItems("1. Fill in the form:\nName: Ana\nCity: Oslo\n2. Save")[0]).toEqual({
    number: 1,
    text: "Fill in the form:",
    table: [
      ["Name", "Ana"],
      ["City", "Oslo"],
    ],
  });
});

test("no style of numbering changes the sentences", () => {
  const sentence = fc.constantFrom(
    "Click Save",
    'Type "1. a" into Name',
    "Enter 3.5 in Price",
    "输入3",
    "点击【确定】",
    "Open /a/2",
  );
  const marker = fc.constantFrom("#.", "#. ", "#、", "#) ", "[#]", "#- ");
  const numbering = fc.property(
    fc.array(sentence, { minLength: 1, maxLength: 12 }),
    marker,
    fc.constantFrom("\n", " ", "；", "；\n"),
    (sentences, style, separator) => {
      const cell = sentences.map((text, index) => style.replace("#", index + 1) + text).join(separator);
      expect(splitItems(cell).map(({ text }) => text)).toEqual(sentences);
    },
  );
  fc.assert(numbering, { seed: 1 });
});

test.each([
  ["User: ana\nCity = Oslo\nRole -> admin\nAge - 30", ["User=ana", "City=Oslo", "Role=admin", "Age=30"]],
  ["用户名：lin；密码：a1 城市：杭州", ["用户名=lin", "密码=a1", "城市=杭州"]],
  ["Email: a@b.c   Password:x1", ["Email=a@b.c", "Password=x1"]],
  ["Text: Click Save, then log out", ["Text=Click Save, then log out"]],
  ["URL: https://a.test/?b=1", ["URL=https://a.test/?b=1"]],
  ['1. Name: "a, b: c"', ["Name=a, b: c"]],
  ["手机号：空\nPhone: NULL", ["手机号=", "Phone="]],
  ["https://a.test/?b=1\n10:30\n-3", ["https://a.test/?b=1", "10:30", "-3"]],
  ['Name: <div style="a">', ['Name=<div style="a">']],
  ["1.User: ana   2.City: Oslo", ["User=ana", "City=Oslo"]],
  ["修改信息:昵称：NULL\nChanges: City: Oslo", ["昵称=", "City=Oslo"]],
  ["备注：注意：易碎", ["备注=注意：易碎"]],
  ["昵称：【空格】【空格】\nName: <space>\nKey: [space] bar", ["昵称=  ", "Name= ", "Key=[space] bar"]],
  [
    '名称=“”（空）,代号=“t1”\nName: "Al" (taken)\nCity: Oslo (north)',
    ["名称=", "代号=t1", "Name=Al", "City=Oslo (north)"],
  ],
  ["Not Applicable", []],
  ["/", []],
])("reads the test data %j", (cell, entries) => {
  expect(parseTestData(cell).map(({ name, value }) => (name ? `${name}=${value}` : value))).toEqual(entries);
});

test("bare values go to the steps that take one, and to none if the counts differ", () => {
  const steps = ["Enter Username", "Enter Password", "Press Enter"];
  expect(shareData(parseTestData("ana\npw1"), steps)).toEqual([[{ value: "ana" }], [{ value: "pw1" }], []]);
  expect(shareData(parseTestData("ana"), steps)).toEqual([[], [], []]);
});

test("a bare datum that only repeats its step's words is no value", () => {
  expect(shareData(parseTestData("active user id"), ["Enter active user id"])).toEqual([[]]);
});
