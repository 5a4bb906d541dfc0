import { describe, expect, it } from "vitest";
import { suggestWording } from "../../src/language/not-understood.ts";
import { parseStep, secretsIn } from "../../src/language/parse.ts";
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

it("reads a word that is also the name of a property of every object", () => {
  expect(meaningOf("I click Constructor")).toBe("click ‹Constructor›");
  expect(opsOf("I press the constructor key")).not.toMatchObject([{ do: "press" }]);
});

it("never types what an entry is said to be for", () => {
  expect(meaningOf("I enter my email to continue")).toBeUndefined();
  expect(meaningOf("I set the status to draft")).toBe('set ‹status› to "draft"');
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
    ["Enter the keyword in the search box", named, 'set search box to "green" (keyword)'],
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
    'I enter "hunter2" in the "Access key" field',
    'I paste the private key "hunter2" wherever it fits',
    "I do it with access_key=hunter2",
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

  it.each([
    "I sign in as bob with password hunter and go to billing",
    "I hastily sign in as bob with the password hunter, then wander off",
    "I sign in as bob, password hunter, and wander off",
    "I sign in as bob password hunter and wander off",
    "I sign in as bob (password hunter) somehow",
    "I sign in as bob with pw hunter and wander off",
    "I register with username bob and the password hunter before lunch",
    "I log in as bob having password hunter",
    "I connect with token hunter and wander off",
    "I somehow use the credentials bob and hunter to get in",
    "I sign in with the password hunter without a second thought",
    "I sign in as bob with password - hunter and wander off",
    "the password hunter is rejected",
    "a user bob with password hunter visits billing",
    "a user bob with a password of hunter exists",
    "bob has the password hunter",
    "bob, whose password is hunter, opens billing",
    "the password for bob is hunter",
    "I enter my password hunter and wander off",
    "I reset bob's password to hunter and wander off",
    "I hastily fill in the password field with hunter and leave",
    'I hastily fill in "Password" with hunter and leave',
    "I hastily type hunter into the password field and leave",
    'I hastily type hunter into the "New password" box',
    "I hastily type bob in username and hunter in password",
    "I get in using hunter as my password",
    "随便用账号 bob、密码 hunter 注册一下",
    "随便在“密码”框中输入hunter再离开",
    "随便用 hunter 作为新密码",
  ])("are found as a plain word in: %s", (text) => {
    for (const word of ["hunter", "Hunter", "hunter!", "blue-jay", "fred"])
      expect(secretsIn({ text: text.replace("hunter", word) })).toEqual([word]);
  });

  it.each([
    ["I hastily change my password from hunter to falcon and leave", ["hunter", "falcon"]],
    ["I renew it with old password hunter and new password falcon, hastily", ["hunter", "falcon"]],
    ["I sign in as bob with password secret and wander off", ["secret"]],
    ["I sign in as bob with password alfred and wander off", ["alfred"]],
    ["I sign in as bob with password password and wander off", ["password"]],
  ])("are each found in: %s", (text, secrets) => {
    expect(secretsIn({ text })).toEqual(secrets);
  });

  it.each([
    "I wander to the password field and wait",
    "password must be longer than the username",
    "I follow the password reset link and sign in",
    "I get an email with password reset instructions",
    "I sign in using the password recovery flow",
    "I somehow sign in with the password again",
    "I sign in with my username and password and wander off",
    "I sign in with the password from the email",
    "I sign in with the password left blank",
    "I sign in with password authentication disabled",
    "I enter the password incorrectly three times",
    "I enter my password to continue",
    "I reset my password to regain access",
    "I change my password to something stronger",
    "I enter the password of bob",
    "I hastily type spaces into the password field",
    "I hastily enter my name and tab into the password field",
    "I use my birthday as the password",
    "I register with a password of eight characters",
    "the password is masked and the username is kept",
    "the password is too short",
    "the password is 8 characters long",
    "the password is never echoed",
    "a user with password expired cannot get in",
    "the password is weak, so a hint appears",
    "the password is case-sensitive",
    "the username and password fields are side by side",
    "I open the settings and the password vault",
    "I should see the password strength indicator",
    'I should see "Sign in with password hunter"',
    "随便点一下忘记密码 link",
  ])("are not taken from the prose of: %s", (text) => {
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

  it("blames a whole clause, and never a part of a word", () => {
    expect(suggestWording({ text: "点击“保存”并巡视一圈" })).toMatch(/^无法理解“巡视一圈”这一句。请/);
    expect(suggestWording({ text: "合并两个客户" })).toMatch(/^请写出具体的页面操作/);
  });
});

it.each([
  ["User must be logged in", "log in with the default account"],
  ["User should be on the login page", "open the page ‹login›"],
])("brings about the precondition %j", (text, meaning) => {
  expect(meaningOf({ text, kind: "precondition", intent: "context" })).toBe(meaning);
});

it.each([
  ["預期顯示“完成”", "预期显示“完成”"],
  ["測試人員點擊“保存”", "测试人员点击“保存”"],
  ["顯示失敗", "显示失败"],
])("%s is read as its simplified form is", (traditional, simplified) => {
  expect(opsOf(traditional)).toEqual(opsOf(simplified));
});

it("an adverb may stand anywhere between the pieces of a phrase, but a success is never dropped from a click", () => {
  const opsOf = (text, intent) => parseStep({ text, intent })?.clauses.flatMap(({ ops }) => ops);
  expect(opsOf("user successfully lands on the products page", "outcome")).toMatchObject([{ check: "onPage" }]);
  expect(opsOf("the dialog is automatically closed", "outcome")).toMatchObject([{ check: "shown", not: true }]);
  expect(opsOf("I successfully submit the form", "action")).toBeUndefined();
});
