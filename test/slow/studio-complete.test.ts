import { expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { CONFIG, studioOf } from "./studio/support.ts";

test("offers the page's names, flows, variables and phrases, and shows what a sentence would be bound to", async () => {
  const app = project({
    "sayso.config.json": { ...CONFIG, variables: { customer: "Ana" } },
    "flows/a.feature": 'Feature: Flows\n  Scenario: I move to "<city>"\n    When I select "<city>" from "City"',
  });
  const tester = await studioOf(app);
  const { keyboard } = tester.page;
  const box = tester.page.getByLabel("Or write a step");
  await tester.press(/Record a test/);
  await tester.answer("Title", "Completes");
  await tester.click("Profile");
  await tester.placeOf("Rename");

  await box.fill('I click "Ren');
  await tester.says(".completions").toBe("Rename\npage");
  await keyboard.press("Tab");
  expect(await box.inputValue()).toBe('I click "Rename"');
  await tester.says(".binding").toContain('button "Rename"');
  await box.fill('I click "Delete"');
  await tester.says(".binding").toContain("Not on this page");
  await box.fill("I dream of sheep");
  await tester.says(".binding").toBe("Not understood");
  await box.fill("I resize");
  await tester.says(".completions").toContain("I resize the window to");

  await box.fill("enter name");
  await tester.says(".completions").toMatch(/^I enter "…" in the "Name" field/);
  await keyboard.press("Tab");
  await keyboard.type("{{cu");
  await tester.says(".completions").toBe("customer\nvariable");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await tester.says(".completions").toBe("");
  await tester.key("Enter");

  await box.fill("I move");
  await tester.says(".completions").toMatch(/^I move to "<city>"\nyours/);
  await keyboard.press("Tab");
  await keyboard.type("Bergen");
  await tester.key("Enter");
  expect((await tester.lines()).slice(2)).toEqual(['I enter "{{customer}}" in the "Name" field', 'I move to "Bergen"']);
  expect(await tester.eyes.evaluate("who.value + city.value")).toBe("AnaBergen");
});
