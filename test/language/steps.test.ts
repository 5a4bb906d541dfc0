import { describe, expect, it } from "vitest";
import { parseStep, secretsIn, suggestWording } from "../../src/language/parse.ts";
import { meaningOf } from "./reading.ts";

const opsOf = (text: string) => parseStep({ text })?.clauses.flatMap((clause) => clause.ops);

describe("quotations", () => {
  it.each([
    ['I see "Click Save, then log out"', "Click Save, then log out"],
    ['I see "The product “Mat” was added"', "The product “Mat” was added"],
    ['I see "The product "Mat" was added"', 'The product "Mat" was added'],
    ['I see "say \\"hi\\""', 'say "hi"'],
    ["I see 'can't be blank'", "can't be blank"],
    ["I see ‘Saved’", "Saved"],
    ['显示“已保存"', "已保存"],
    ["显示”已保存“", "已保存"],
    ["显示《红楼梦》。", "红楼梦"],
    ["显示『确定删除「甲」吗？』", "确定删除「甲」吗？"],
    ['"I see "Saved""', "Saved"],
    ["“显示【已保存】”", "已保存"],
    [`I see "\${user.name} and {{other}}"`, `\${user.name} and {{other}}`],
  ])("%s", (text, quoted) => {
    expect(opsOf(text)).toEqual([{ check: "see", text: { text: quoted, literal: true } }]);
  });
});

describe("clauses", () => {
  it("keep their own text", () => {
    const clauses = parseStep({ text: "用户名输入 lin，然后点击登录。" })?.clauses;
    expect(clauses?.map((clause) => clause.text)).toEqual(["用户名输入 lin", "点击登录"]);
  });

  it("keep a whole unquoted phrase, unless it would escape its scope", () => {
    expect(opsOf("Click Open in Browser")).toMatchObject([{ target: { phrase: "Open in Browser" } }]);
    expect(opsOf('Click the Delete link in the "Ann" row')?.[0]).not.toHaveProperty("target.phrase");
    expect(opsOf("In the dialog, click the Delete link")?.[0]).not.toHaveProperty("target.phrase");
  });

  it("require a login to succeed only when they say that it has", () => {
    expect(opsOf('I am logged in as "a" with password "b"')).toMatchObject([{ mustSucceed: true }]);
    expect(opsOf("我已使用“a”和“b”登录")).toMatchObject([{ mustSucceed: true }]);
    expect(opsOf('I log in as "a" with password "b"')?.[0]).not.toHaveProperty("mustSucceed");
  });
});

describe("a step's argument", () => {
  it("is never ignored", () => {
    expect(meaningOf({ text: "I click Save", table: [["a"]] })).toBeUndefined();
    expect(meaningOf({ text: "I click Save", docString: "a" })).toBeUndefined();
  });

  it("may be the value", () => {
    expect(meaningOf({ text: "I write in Notes:", docString: "a\nb" })).toBe('set ‹Notes› to "a\nb"');
  });

  it("may be a header and one record", () => {
    const table = [
      ["username", "password"],
      ["ana", "pw1"],
    ];
    expect(meaningOf({ text: "I fill in:", table })).toBe('set "username" to "ana"; set "password" to "pw1"');
    expect(meaningOf({ text: "I log in with:", table })).toBe('log in as "ana" with a password');
  });
});

describe("a workbook", () => {
  const named = [
    { name: "Keyword", value: "green" },
    { name: "用户名", value: "lin" },
    { name: "密码", value: "正确的密码" },
    { name: "Phone", value: "" },
  ];
  const bare = [{ value: "Milk" }];

  it.each([
    ["Enter the keyword in the search box", named, 'set search box to "green"'],
    ["Enter Phone", named, "clear ‹Phone›"],
    ["输入用户名", named, 'set ‹用户名› to "lin"'],
    ["输入密码", named, undefined],
    ["Enter the postcode", named, undefined],
    ['Type into "New item"', bare, 'set "New item" to "Milk"'],
    ["Enter a valid email", bare, undefined],
    ["Enter Name and Price", bare, undefined],
    ["Enter Name, then enter Price", bare, undefined],
  ])("gives test data to: %s", (text, data, meaning) => {
    expect(meaningOf({ text, data, kind: "step" })).toBe(meaning);
  });

  it.each([
    ["进入首页", "check that the page is ‹home›"],
    ["关闭弹窗", "check that dialog is not shown"],
    ["清空输入框", undefined],
    ["Click Save", undefined],
    ['Check "Agree"', undefined],
  ])("never performs the expected result: %s", (text, meaning) => {
    expect(meaningOf({ text, kind: "expected" })).toBe(meaning);
  });
});

describe("secrets", () => {
  it.each([
    'I log in as ana with password "hunter2"',
    'I enter "ana" in Username and "hunter2" in Password',
    '"I enter hunter2 in the password field"',
    'I hastily enter "hunter2" into the "Password" box',
    'I register as "ana" with the password "hunter2" somehow',
    'I somehow log in with "ana" and "hunter2"',
    "I somehow sign in with ana/hunter2",
    'I paste the API token "hunter2" wherever it fits',
    'the Password field should have the value "hunter2"',
    "I do it with password=hunter2",
    "密码输入hunter2并按回车",
    "随便用账号 ana、密码 hunter2 注册",
    "随便在“密码”输入框中输入“hunter2”",
    "随便把密钥改成：hunter2",
    'I open "https://ana:hunter2@example.com/"',
    'I open "/login?user=ana&password=hunter2&next=home"',
    'the URL should be "/welcome#access_token=hunter2"',
  ])("are found in: %s", (text) => {
    expect(secretsIn({ text })).toEqual(["hunter2"]);
  });

  it.each([
    'I should see "Wrong password"',
    'the Password field shows the error "Too short"',
    'I click "Forgot password"',
    'I open "http://example.com:8080/@ana?show_password=true&tokens_page=2"',
    "the password must be strong",
    "from the login form, she wanders to the forgot password page",
    "提示“用户名或密码错误”",
  ])("are not imagined in: %s", (text) => {
    expect(secretsIn({ text })).toEqual([]);
  });

  it("are found in tables, doc strings and test data", () => {
    for (const docString of ['{ "name": "ana", "password": "hunter2" }', "name: ana\npassword: hunter2\n"])
      expect(secretsIn({ text: "I send:", docString })).toEqual(["hunter2"]);
    expect(secretsIn({ text: "I see:", docString: "Password: must be longer" })).toEqual([]);
    const pairs = [
      ["Name", "ana"],
      ["Password", "hunter2"],
    ];
    const records = [
      ["name", "password"],
      ["ana", "hunter2"],
      ["bo", "hunter3"],
    ];
    expect(secretsIn({ text: "a user exists:", table: pairs })).toEqual(["hunter2"]);
    expect(secretsIn({ text: "these users exist:", table: records })).toEqual(["hunter2", "hunter3"]);
    expect(secretsIn({ text: "输入密码", data: [{ value: "hunter2" }] })).toEqual(["hunter2"]);
  });
});

describe("advice", () => {
  it.each([
    [{ text: "everything works correctly" }, "too vague"],
    [{ text: "I wait a while" }, "no time"],
    [{ text: "Enter a valid email" }, "No value is given"],
    [{ text: "I click Save if it is there" }, "condition"],
    [{ text: 'I click "Save' }, "never closed"],
    [{ text: "I click Save", table: [["a"]] }, "no use for the table"],
    [{ text: "Click Save", kind: "expected" }, "This is an action"],
    [{ text: "and ".repeat(200) }, "too long"],
    [{ text: "页面显示正常" }, "太笼统"],
    [{ text: "输入正确的密码" }, "没有给出具体的值"],
  ])("explains %j", (step, reason) => {
    expect(suggestWording(step)).toContain(reason);
  });
});

it.each([
  ["User must be logged in", "log in with the default account"],
  ["User should be on the login page", "open the page ‹login›"],
])("brings about the precondition %j", (text, meaning) => {
  expect(meaningOf({ text, kind: "precondition", intent: "context" })).toBe(meaning);
});
