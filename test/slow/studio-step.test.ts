import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sync as saveWhole } from "write-file-atomic";
import { PATIENTLY } from "../report/support.ts";
import { project } from "../support/cli.ts";
import { cellsOf, xlsx } from "../workbook/build.ts";
import { CONFIG, shop, studioOf } from "./studio/support.ts";

const FEATURE = [
  "# Ours",
  "Feature: Shop",
  "  Scenario: Buys",
  '    Given I open "/"',
  '    When  I click "Add"  ',
  '    Then I should see "Cart: Mug"',
  "",
  "  Scenario Outline: Prices",
  '    Then I should see "<price>"',
  "    Examples:",
  "      | price |",
  "      | 4.00  |",
  "",
].join("\r\n");
const MUG = 'I click "Add" in the row for "Mug"';

test("steps through a case, shows rivals, tries an edit from there, and saves only that line", async () => {
  const app = project({ "sayso.config.json": CONFIG, "features/a.feature": FEATURE });
  const tester = await studioOf(app);
  const { page } = tester;
  await tester.press(/Buys/);
  await tester.press(/I should see/);
  await tester.press("Run to here");
  await tester.says(".verdict").toContain("Unverifiable");
  await tester.says(".rivals").toMatch(/Tea.*\n.*Mug.*\n.*Kettle/);
  await expect.poll(() => page.locator(".outlines .rival").count(), PATIENTLY).toBe(3);

  const visits = shop.requests.filter((url) => url === "/").length;
  await tester.press("Edit");
  await page.getByLabel("Sentence").fill(MUG);
  await tester.says(".binding").toMatch(/button "Add" in row "Mug/);
  await tester.idle();
  const [outline, button] = [
    await page.locator(".outlines .bound rect").boundingBox(),
    await tester.placeOf({ text: "Add", beside: "Mug" }),
  ];
  expect(
    Math.hypot(outline.x + outline.width / 2 - button[0], outline.y + outline.height / 2 - button[1]),
  ).toBeLessThan(4);
  await tester.press("Try it");
  await tester.press("Step");
  await tester.says(".verdict").toMatch(/Passed.*You helped/);
  expect(shop.requests.filter((url) => url === "/")).toHaveLength(visits);

  await tester.press(/I click "Add"/);
  await tester.says(".details").toMatch(/button "Add" in row "Mug/);
  await expect
    .poll(() => page.locator(".past img").evaluate((image) => image.naturalWidth), PATIENTLY)
    .toBeGreaterThan(0);
  expect(await page.locator(".past .bound").count()).toBe(1);

  // An edit elsewhere moves the step, and is kept.
  const moved = FEATURE.replace("# Ours", "# Ours\r\n# and theirs");
  saveWhole(join(app.dir, "features/a.feature"), moved);
  await tester.press("Save");
  expect(app.read("features/a.feature")).toBe(moved.replace('I click "Add"', MUG));
  await tester.press("Run");
  await tester.says(".verdict").toMatch(/^\s*Passed\s*$/);

  await tester.run("Prices");
  await tester.press(/I should see/);
  await tester.press("Edit");
  await tester.answer("Sentence", 'I should see "4.00" in the table');
  await tester.press("Save");
  expect(app.read("features/a.feature")).toContain('    Then I should see "<price>" in the table\r\n');
});

test("reloads a file that changes, and never overwrites an edit to the same step", async () => {
  const app = project({ "sayso.config.json": CONFIG, "features/a.feature": FEATURE });
  const tester = await studioOf(app);
  await tester.run("Buys");
  await tester.press("Edit");
  await tester.answer("Sentence", MUG);
  const theirs = FEATURE.replace('I click "Add"', 'I click the second "Add" button');
  saveWhole(join(app.dir, "features/a.feature"), theirs);
  await tester.says(".lines").toContain("the second");
  await tester.says(".foot").toContain(`Your words were: ${MUG}`);
  const saved = await tester.page.evaluate(async () => {
    const options = { method: "POST", body: '{"is":"save"}', referrerPolicy: "same-origin" };
    return (await fetch("api/studio/do", options)).json();
  });
  expect(saved.why.code).toBe("studio.changedElsewhere");
  expect(app.read("features/a.feature")).toBe(theirs);

  saveWhole(join(app.dir, "features/a.feature"), `${theirs}  | a stray row\r\n  Nonsense`);
  await tester.says(".fault").toContain("features/a.feature:");
  expect((await fetch(`${tester.url}api/studio/do`, { method: "POST", body: '{"is":"run"}' })).status).toBe(403);
  expect((await fetch(new URL("/api/studio/events", tester.url))).status).toBe(401);
  await tester.page.getByRole("link", { name: "Runs" }).click();
  await tester.says("#app").toContain("Nothing has been run yet");
});

test("edits one sentence of a workbook's cell, in Chinese, and refuses one that would become two", async () => {
  const rows = [
    ["用例编号", "用例标题", "测试步骤", "预期结果"],
    ["TC-1", "购买", "1. 打开 /\n2. 点击“Add”\n3. 点击“Add”", "页面显示“Cart: Mug”"],
  ];
  const app = project({ "sayso.config.json": CONFIG, "用例.xlsx": xlsx(rows) });
  const tester = await studioOf(app, [], { locale: "zh-CN" });
  await tester.press(/购买/);
  await tester.press("运行");
  await tester.press("编辑");
  await tester.answer("句子", "点击“Tea”所在行的“Add”");
  await tester.press("编辑");
  await tester.answer("句子", "点击“Mug”所在行的“Add” 4. 点击“Profile”");
  await tester.press("保存");
  await tester.says(".refusal").toContain("因此没有保存");
  await tester.press("编辑");
  await tester.answer("句子", "点击“Mug”所在行的“Add”");
  await tester.press("保存");
  expect(cellsOf(readFileSync(join(app.dir, "用例.xlsx")))).toEqual({
    ...cellsOf(xlsx(rows)),
    C2: "1. 打开 /\n2. 点击“Tea”所在行的“Add”\n3. 点击“Mug”所在行的“Add”",
  });
});

test("an edit that was begun before the file changed lands on no other sentence, and its words are not lost", async () => {
  const app = project({ "sayso.config.json": CONFIG, "features/a.feature": FEATURE });
  const tester = await studioOf(app);
  await tester.run("Buys");
  await tester.press("Edit");
  const theirs = FEATURE.replace("    When ", '    And I click "Profile"\r\n    When ');
  saveWhole(join(app.dir, "features/a.feature"), theirs);
  await tester.says(".lines").toContain('I click "Add"');
  await tester.answer("Sentence", MUG);
  await tester.says(".foot").toContain(`Your words were: ${MUG}`);
  await tester.says(".lines").toContain('I click "Profile"');
  expect(await tester.page.getByRole("button", { name: "Save" }).count()).toBe(0);
  await tester.press(/All cases/);
  await tester.says(".entry").toMatch(/Buys\nEdited/);

  saveWhole(join(app.dir, "features/a.feature"), theirs.replace("Buys", "Orders"));
  await tester.says(".foot").toContain(`Your words were: ${MUG}`);
  await tester.press("Discard");
  await tester.says(".foot").not.toContain(MUG);
});
