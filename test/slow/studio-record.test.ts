import { expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { xlsx } from "../workbook/build.ts";
import { CONFIG, studioOf } from "./studio/support.ts";

test("clicks, typing, choices, uploads and dialogs become a scenario that runs, with its password as a variable", async () => {
  const app = project({
    "sayso.config.json": CONFIG,
    "features/a.feature":
      'Feature: Shop\n  Background:\n    Given I open "/login"\n\n  Scenario: Old\n    Then I should see "Log in"',
  });
  const tester = await studioOf(app);
  await tester.press(/Record a test/);
  await tester.answer("Title", "Saves a profile");
  await tester.type({ css: "#user" }, "ana");
  await tester.key("Tab");
  await tester.page.keyboard.type("S3cret-pw");
  await tester.key("Enter");
  await tester.click("Profile");
  await tester.type({ css: "#who" }, 'Ana "A" 林x');
  await tester.key("Backspace");
  await tester.choose({ css: "#city" }, "Bergen");
  await tester.click("Newsletter");
  await tester.upload({ css: "#photo" }, { name: "me.txt", mimeType: "text/plain", buffer: Buffer.from("a face") });
  await tester.type({ css: "#notes" }, "one\ntwo");
  await tester.click("Save");
  await tester.press("OK");
  await tester.says(".foot").toContain("Add a check");
  await tester.check({ css: "#out" }, /I should see/);
  await tester.click("Like");
  await tester.click("Rename");
  await tester.answer("Nickname?", "Annie");
  await tester.check("Called Annie", /I should see/);
  await tester.check({ css: "#news" });
  await tester.press("Save the test");

  expect(app.read("features/a.feature").split("\n").slice(6)).toEqual([
    "",
    "  Scenario: Saves a profile",
    '    When I enter "ana" in the "Username" field',
    '    And I enter "{{password}}" in the "Password" field',
    "    And I press Enter",
    '    And I click the "Profile" link',
    `    And I enter 'Ana "A" 林' in the "Name" field`,
    '    And I select "Bergen" from the "City" dropdown',
    '    And I check the "Newsletter" checkbox',
    '    And I attach "files/me.txt" to the "Photo" field',
    '    And I fill in the "Notes" field with:',
    ...['"""', "one", "two", '"""'].map((line) => `      ${line}`),
    '    And I click the "Save" button',
    "    And I accept the dialog",
    `    Then I should see 'Ana "A" 林 / Bergen / true / me.txt / 2'`,
    '    When I click the "Like" button',
    '    And I click the "Rename" button',
    '    And I enter "Annie" in the "Nickname?" field in the dialog',
    "    And I accept the dialog",
    '    Then I should see "Called Annie"',
    '    And the "Newsletter" checkbox should be checked',
    "",
  ]);
  expect(app.read("features/files/me.txt")).toBe("a face");
  expect(app.files().filter((name) => app.read(name).includes("S3cret"))).toEqual([".sayso/variables.json"]);
  expect(verdicts((await app.sayso(["run", "--json"])).json)).toEqual({ Old: "passed", "Saves a profile": "passed" });
});

test("a recording in Chinese becomes a workbook's next row, and tells one of several buttons by its row", async () => {
  const rows = [
    ["用例编号", "用例标题", "测试步骤", "预期结果"],
    ["TC-09", "首页", "打开 /", "页面显示“Shop”"],
  ];
  const app = project({ "sayso.config.json": CONFIG, "用例.xlsx": xlsx(rows) });
  const tester = await studioOf(app, [], { locale: "zh-CN" });
  await tester.press(/录制测试/);
  await tester.answer("标题", "下架");
  await tester.click({ text: "Withdraw", beside: "Mug" });
  // The page says "In stock" twice, so to see those words would prove nothing of this row.
  expect(await tester.point({ text: "In stock", beside: "Tea" })).not.toContain("页面显示“In stock”");
  await tester.check("Withdrawn");
  await tester.press("保存测试");
  await tester.says("h2").toBe("TC-10 下架");

  const { cases } = (await app.sayso(["run", "用例.xlsx", "--json"])).json;
  expect(cases.map(({ status }) => status)).toEqual(["passed", "passed"]);
  expect(cases[1].steps.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    "step 打开“/”",
    "step 点击“Mug”所在行的“Withdraw”按钮",
    "expected “Mug”所在行的“Status”应为“Withdrawn”",
  ]);
});

test("a recording may start logged in, and words a hover, a cell and the page's own punctuation as a tester would", async () => {
  const accounts = { 编辑: { username: "ana", password: "S3cret-pw" } };
  const app = project({ "sayso.config.json": { ...CONFIG, loginPage: "/login", accounts } });
  const tester = await studioOf(app, [], { locale: "zh-CN" });
  await tester.record("退出", "编辑");
  await tester.submit(".browser", "/desk");
  // This is the middle of the cell, where it has no words.
  await tester.check({ css: "#city" });
  await tester.hover("你好，安娜");
  // The menu is offered once the page has been read with the pointer at rest there.
  await tester.page.locator(".sentence-box input").fill("点击“退");
  await tester.says(".completions").toContain("退出");
  await tester.click("退出");
  await tester.check("已退出，再见！", /页面显示/);
  await tester.press("保存测试");

  expect(app.read("features/录制.feature").trim().split("\n").slice(-6)).toEqual([
    "    假如 以“编辑”身份登录",
    "    当 打开“/desk”",
    "    那么 “远航贸易”所在行的“城市”应为“上海”",
    "    当 把鼠标移到“你好，安娜”按钮上",
    "    并且 点击“退出”按钮",
    "    那么 页面显示“已退出，再见！”",
  ]);
  expect((await app.sayso(["run"])).code).toBe(0);
});

test("a Tab out of a field is kept where a check follows it, and not where it only goes on to the next", async () => {
  const app = project({ "sayso.config.json": CONFIG });
  const tester = await studioOf(app);
  await tester.record("Leaves");
  await tester.submit(".browser", "/phone");
  await tester.type({ css: "#who" }, "Ana");
  await tester.key("Tab");
  await tester.page.keyboard.type("123");
  await tester.key("Tab");
  await tester.check("Too short");
  await tester.says(".taken .words").toMatch(/"Name" field\n.*"Phone" field\n.*Tab.*\n.*"Too short"$/);
  await tester.press("Save the test");
  expect((await app.sayso(["run"])).code).toBe(0);
});

test("a secret becomes a variable in a plain field, in a written sentence and in an address too", async () => {
  const app = project({ "sayso.config.json": CONFIG });
  const tester = await studioOf(app);
  await tester.record("Unlocks");
  await tester.submit(".browser", "/vault?token=T0ken-first");
  await tester.type({ css: "#key" }, "K3y-second");
  await tester.type({ css: "#again" }, "K3y-second");
  await tester.answer("Or write a step", 'I enter "Pw-3-third" in the "Password" field');
  await tester.click("Unlock");
  await tester.check("Unlocked");
  await tester.press("Save the test");

  const leaks = app.files().filter((name) => /T0ken|K3y|Pw-3/.test(app.read(name)));
  expect(leaks).toEqual([".sayso/variables.json"]);
  expect((await app.sayso(["run"])).code).toBe(0);
});
