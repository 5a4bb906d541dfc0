import { describe, expect, it } from "vitest";
import { secretsIn } from "../../src/language/parse.ts";
import { project } from "../support/cli.ts";
import { xlsx } from "../workbook/build.ts";
import { meaningOf } from "./reading.ts";

describe("what a click leads to is checked, and never performed", () => {
  it.each([
    ["点击登录按钮，进入登录页面", "click button ‹登录›; check that the page is ‹登录›"],
    ["点击“登录”后进入首页", 'click "登录"; check that the page is ‹home›'],
    ["点击“取消”，返回列表页", 'click "取消"; check that the page is ‹列表›'],
    ["按回车，打开 /search", 'press the key Enter; check that the URL is "/search"'],
    ["点击“取消”，关闭弹窗", 'click "取消"; check that dialog is not shown'],
    ["点击“取消”，关闭“编辑”对话框", 'click "取消"; check that dialog "编辑" is not shown'],
    ["点击“取消”，返回上一页", undefined],
    ["I click Login and land on the dashboard page", "click ‹Login›; check that the page is ‹dashboard›"],
    ["Click Login and go to the dashboard page", "click ‹Login›; check that the page is ‹dashboard›"],
    ["I submit the form and I am on the thanks page", "submit form; check that the page is ‹thanks›"],
    ["I land on the dashboard page", "check that the page is ‹dashboard›"],
  ])("%s", (text, meaning) => {
    expect(meaningOf({ text, intent: "action", kind: "step" })).toBe(meaning);
  });
});

describe("the next thing to do is still done", () => {
  it.each([
    ["点击“保存”，然后进入订单页面", 'click "保存"; open the page ‹订单›'],
    ["登录系统，进入订单页面", "log in with the default account; open the page ‹订单›"],
    ["点击“设置”，打开“通知”开关", 'click "设置"; tick switch "通知"'],
    ["I click Save, then go to the orders page", "click ‹Save›; open the page ‹orders›"],
    ["I click Save and I go to the orders page", "click ‹Save›; open the page ‹orders›"],
    ['I click Save and go to "/orders"', "click ‹Save›; go to /orders"],
    ["I click Save and go back", "click ‹Save›; go back"],
  ])("%s", (text, meaning) => {
    expect(meaningOf({ text, intent: "action" })).toBe(meaning);
  });
});

describe("an expected result that is wholly in quotes", () => {
  it.each(["State must not be blank", "Name is required", "Click Save to go on", "姓名不能为空"])(
    "is the words to look for: %s",
    (words) => {
      for (const text of [`"${words}"`, `“${words}”。`, `'${words}'`])
        expect(meaningOf({ text, kind: "expected", intent: "outcome" })).toBe(`check that "${words}" is seen`);
    },
  );

  it("is neither a check of a field nor a wait when a workbook is planned", async () => {
    const messages = ["State must not be blank", "After 5 minutes, click Resend"];
    const rows = [
      ["Title", "Steps", "Expected Result"],
      ...messages.map((words) => [words, "Click Save", `"${words}"`]),
    ];
    const { stdout } = await project({ "a.xlsx": xlsx(rows) }).sayso(["plan", "a.xlsx"]);
    for (const words of messages) expect(stdout).toContain(`check that "${words}" is seen`);
  });

  it("is not a sentence that only starts and ends with a quotation", () => {
    expect(meaningOf({ text: '"Total" is "5"', kind: "expected" })).toBe('check that "Total" is "5"');
  });

  it("may still give a secret", () => {
    expect(secretsIn({ text: '"Your new password is hunter2"', kind: "expected" })).toEqual(["hunter2"]);
  });
});

it("finds a secret that picks out a row, and takes no other cell of it for one", () => {
  expect(secretsIn({ text: 'I click "Revoke" in the row where Token is "hunter2"' })).toEqual(["hunter2"]);
  expect(secretsIn({ text: 'the Status of the token named "ci" is "Active"' })).not.toContain("Active");
});
