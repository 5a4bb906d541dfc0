import { expect, test } from "vitest";
import { Secrets } from "../../src/core/secrets.ts";
import { secretsIn } from "../../src/language/parse.ts";
import { secretsOfData, secretsOfTitle } from "../../src/language/secrets/find-secrets.ts";
import { IN_WORDS, WITH_A_MARKER, WITHOUT } from "./wordings.ts";

test.each(WITH_A_MARKER)("the password, and nothing else, is found in: %s", (text) => {
  expect(secretsIn({ text: text.replace("§", "Marker1x") })).toEqual(["Marker1x"]);
});

test.each(Object.entries(IN_WORDS))("a password in plain words is found in: %s", (text, password) => {
  expect(secretsIn({ text })).toContain(password);
});

test.each([
  "I log in as bob with password [salt] and [pepper]",
  "I log in as bob with password [let me] in",
  "I log in as bob with password [correct horse battery]",
  "I enter [salt] and [pepper] in the password field",
  "I enter [ship] in [bottle] in the password field",
  "I type [hide] and [seek] into Password",
  "I set the password to [fish] and [chips42]",
  "I log in with username bob and password [pigs] in [tutus] and click Save",
  "bob's password is [rock] and [roll]",
  "使用账号 bob、密码 [salt] and [pepper] 登录",
  "I log in with password [hunter] and username bob",
  "I log in as bob with password [hunter] in Chrome",
  "I log in as bob with password [hunter] in the sidebar",
  "I log in as bob with password [hunter] and submit",
  'I log in as bob with password [hunter] and mumble "Hi"',
  "I log in as bob with password [hunter2] in incognito",
  "I log in as bob with password [hunter] and wander to the shop",
  "I log in with bob and [hunter]",
])("a password goes on past a joining word, and no further: %s", (marked) => {
  const text = marked.replace(/[[\]]/g, "");
  expect(new Secrets(secretsIn({ text })).redact(text)).toBe(marked.replace(/\[.*?\]/g, "***"));
});

test.each(WITHOUT)("none is found in: %s", (text) => {
  for (const kind of ["step", "expected"] as const) expect(secretsIn({ text, kind })).toEqual([]);
});

test.each([
  'I log in to database "prod2024" as "ana" with password "hunter2"',
  'I log in with "ana" and "hunter2" and "acme42"',
  'I log in with "ana", "hunter2" and the tenant "acme42"',
  'I log in with database "db1", "ana" and "hunter2"',
  "I log in to the tenant acme/prod2 as ana with password hunter2",
  "随便登录数据库“prod2024”用账号“ana”密码“hunter2”",
])("a database or a tenant is no secret in: %s", (text) => {
  expect(secretsIn({ text })).toEqual(["hunter2"]);
});

test.each([
  ["login with password Marker6x", ["Marker6x"]],
  ["login with password hunter", ["hunter"]],
  ["使用admin/Marker6x登录", ["Marker6x"]],
  ["Login with a wrong password fails", []],
  ["Login with password succeeds", []],
  ["Sign in with password reset link", []],
  ["密码为6位", []],
  ["密码为6-20位", []],
  ["Password: too short", []],
  ["Login with password and 2FA", []],
  ["Token refresh for OAuth2", []],
  ["TC_001 password reset", []],
])("the title %s gives %j", (title, secrets) => {
  expect([...new Set(secretsOfTitle(title))]).toEqual(secrets);
});

test("test data gives an account as a pair, and what is only about a password is none", () => {
  const data = Object.entries({
    账号: "ana/one1",
    "账号/密码": "bo/two2",
    密码长度: "6",
    password_error: "Too short",
    日期: "6/11",
  });
  expect(secretsOfData(data.map(([name, value]) => ({ name, value })))).toEqual(["one1", "two2"]);
});

test("what follows a password that has been named is no second one", () => {
  const data = [{ value: "Hugo Marsh, login hugo, password river-bed4, hugo@example.org" }];
  expect(secretsIn({ text: "Create an account", data })).toEqual(["river-bed4"]);
});

test("an everyday password is masked in its own case, and any other throughout", () => {
  const secrets = new Secrets(["6", "invalid", "12345678", "Marker1x"].map((value) => [value, "a:1"]));
  const text = "6 invalid 12345678 Marker1x; 2026.6.11 2026/6/11 6月 1.6 invalid_user 13812345678 u1/6";
  const cases = [
    { id: "a:1", steps: [{ text }] },
    { id: "a:2", steps: [{ text }] },
  ];
  expect(new Secrets(secrets.known()).redact({ cases }).cases.map(({ steps }) => steps[0].text)).toEqual([
    "*** *** *** ***; 2026.6.11 2026/6/11 6月 1.6 invalid_user 13812345678 u1/***",
    text.replace("Marker1x", "***"),
  ]);
});

test("a signed address or a bearer token that only the app gives is masked", () => {
  const said = "GET https://a.test/f.pdf?page=2&X-Amz-Signature=9f86d081 failed. Authorization: Bearer abc123.def";
  expect(new Secrets().redact(said)).toBe(
    "GET https://a.test/f.pdf?page=2&X-Amz-Signature=*** failed. Authorization: Bearer ***",
  );
});
