import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { xlsx } from "../workbook/build.ts";
import { CONFIG, shop, studioOf } from "./studio/support.ts";

const retiring = (name) => `  Scenario: Retires ${name}
    When I take "${name}" off the shelves for good
    Then "${name}" now counts as "Withdrawn" in the books
`;

test("one lesson frees each case with its sentence, and a taught check fails where the app is wrong", async () => {
  const files = {
    "features/a.feature": `Feature: Shop\n${retiring("Tea")}${retiring("Mug")}
  Scenario: Buys
    Given the warehouse has been restocked overnight
    When I click "Add"
    Then I should see "Cart: Mug"
  Scenario: Wrong
    Then I should see "Sale"`,
    "features/b.feature": `Feature: More\n${retiring("Kettle")}`,
  };
  const app = project({ "sayso.config.json": CONFIG, ...files });
  const tester = await studioOf(app);
  await tester.says(".meter").toBe("1 of 5 cases can run");
  await tester.press(/^Worklist/);
  await tester.says(".blocker").toMatch(/^the warehouse.*\nin 1 case\nfrees 1\nI take "Tea".*\nin 3 cases\n"Tea" now/);

  await tester.press(/I take "Tea"/);
  await tester.press("Teach this step");
  await tester.click({ text: "Add", beside: "Mug" });
  await tester.says(".foot").toContain('The step gives "Tea", and its lesson does not use that.');
  await tester.press("Remove");
  await tester.click({ text: "Withdraw", beside: "Tea" });
  await tester.says(".scopes").toContain("Wherever this sentence occurs (3 cases)");
  await tester.press("Save the lesson");

  await tester.press("Step");
  await tester.press("Teach this step");
  // The price is the page's, and not the sentence's.
  expect((await tester.point("9.50")).join()).not.toContain("9.50");
  await tester.answer("Or write a step", 'I should see "Withdrawn"');
  await tester.says(".foot").toContain("do not say what the sentence says");
  await tester.press("Remove");
  await tester.check({ text: "Withdrawn", beside: "Tea" }, /Status/);
  await tester.press("Save the lesson");
  await tester.says(".meter").toBe("4 of 5 cases can run");

  await tester.run("Buys");
  await tester.press("Assume it holds");
  await tester.press("Step");
  await tester.press("Teach this step");
  await tester.click({ text: "Add", beside: "Mug" });
  await tester.page.getByLabel("Only this case").check();
  await tester.press("Save the lesson");
  await tester.says(".meter").toBe("5 of 5 cases can run");

  await tester.run("Wrong");
  await tester.says(".verdict").toContain("Failed");
  expect(await tester.page.getByRole("button", { name: "Teach this step" }).count()).toBe(0);

  for (const [name, text] of Object.entries(files)) expect(app.read(name)).toBe(text);
  const lock = JSON.parse(app.read("features/a.feature.lock"));
  expect(lock).toMatchObject({
    formatVersion: 3,
    steps: [{ step: 'I click "Add"', taught: true }],
    lessons: [{ step: 'I take "{{value 1}}" off the shelves for good' }, { as: "expected" }],
  });
  const { json } = await app.sayso(["run", "--lock=frozen", "--json"]);
  expect(verdicts(json)).toEqual({
    "Retires Tea": "passed",
    "Retires Mug": "passed",
    "Retires Kettle": "failed",
    Buys: "passed",
    Wrong: "failed",
  });
  expect(caseNamed(json, "Buys").steps).toMatchObject([{ assumed: true }, { taught: true }, { via: "language" }]);

  await tester.run("Retires Tea");
  await tester.press(/I take/);
  await tester.press("Forget the lesson");
  await tester.says(".meter").toBe("2 of 5 cases can run");
  expect(JSON.parse(app.read("features/b.feature.lock")).lessons).toHaveLength(1);
});

test("a workbook's test data are a lesson's parameters, and no password gets into the lock file", async () => {
  const row = (id, password, expected) => [
    id,
    id,
    "Open /login",
    "1. Do the usual rigmarole at the door\n2. Solve whatever puzzle it poses\n3. Click Log in",
    `Username: ana\nPassword: ${password}`,
    expected,
  ];
  const rows = [
    ["ID", "Title", "Precondition", "Steps", "Test Data", "Expected Result"],
    row("Right", "S3cret-pw", '"Logged in as ana" is shown'),
    row("Wrong", "N0t-the-pw", '"Logged in as ana" is shown'),
  ];
  const book = xlsx(rows);
  const app = project({ "sayso.config.json": CONFIG, "cases.xlsx": book });
  const tester = await studioOf(app);
  await tester.run("Right");
  await tester.press("Teach this step");
  await tester.type({ css: "#user" }, "bob");
  await tester.says(".foot").toContain('The test data gives "Username" another value');
  await tester.type({ css: "#user" }, "ana");
  await tester.type({ css: "#secret" }, "S3cret-pw");
  await tester.says(".taken").toMatch(/Password/);
  expect(await tester.textOf(".panel")).not.toContain("S3cret");
  await tester.press("Save the lesson");
  await tester.press("Step");
  await tester.press("Leave it out");
  await tester.answer("Why does this step not apply here?", "the puzzle is off on the test site");
  await tester.says(".meter").toBe("2 of 2 cases can run");

  expect(readFileSync(join(app.dir, "cases.xlsx")).equals(book)).toBe(true);
  expect(app.read("cases.xlsx.lock")).toContain("{{data Password}}");
  expect(app.read("cases.xlsx.lock") + app.read("sayso.config.json")).not.toContain("S3cret");
  const { json, stderr } = await app.sayso(["run", "cases.xlsx", "--lock=frozen", "--json"]);
  expect(verdicts(json)).toEqual({ Right: "passed", Wrong: "failed" });
  expect(json.cases[0].steps[2].skippedByRule).toContain("the puzzle is off");
  expect(stderr).not.toContain("warning");
});

test("the cases of a module that takes a login for granted can be told to start logged in", async () => {
  const rows = [
    ["ID", "Module", "Title", "Steps", "Expected Result"],
    ["P-1", "Profile", "Subscribes", 'Check "Newsletter"', '"Newsletter" should be checked'],
    ["P-2", "Profile", "Has a city", 'Select "Bergen" from "City"', '"City" should be "Bergen"'],
  ];
  const accounts = { editor: { username: "ana", password: "S3cret-pw" } };
  const config = { ...CONFIG, baseUrl: `${shop.url}/login`, loginPage: `${shop.url}/login`, accounts };
  const app = project({ "sayso.config.json": config, "cases.xlsx": xlsx(rows) });
  const tester = await studioOf(app);
  await tester.run("Subscribes");
  await tester.press("Start the cases of Profile logged in as editor");
  await tester.press("Run");
  await tester.says(".verdict").toMatch(/^\s*Passed\s*$/);

  expect(JSON.parse(app.read("sayso.config.json")).loginFirst).toEqual({ Profile: "editor" });
  const { json } = await app.sayso(["run", "cases.xlsx", "--json"]);
  expect(verdicts(json)).toEqual({ Subscribes: "passed", "Has a city": "passed" });
});

test("an action that did the wrong thing is taught anew, and a check may be taught that fails now", async () => {
  const feature = `Feature: Users
  Scenario: Finds
    Given I open "/users"
    When I click "Find"
    Then I should see "Found 2"
  Scenario: Objects
    Given I open "/users"
    Then it grumbles with an error about the blanks`;
  const app = project({ "sayso.config.json": CONFIG, "features/a.feature": feature });
  const tester = await studioOf(app);
  await tester.run("Finds");
  await tester.says(".verdict").toContain("Failed");
  await tester.press(/I should see/);
  expect(await tester.page.getByRole("button", { name: /teach/i }).count()).toBe(0);
  await tester.press(/I click "Find"/);
  await tester.press(/That was wrong/);
  await tester.click("Look up");
  await tester.says(".foot").toContain('The step gives "Find", and its lesson does not use that.');
  await tester.press("Cancel");
  await tester.press("Edit");
  await tester.answer("Sentence", "I click find");
  await tester.press("Save");
  await tester.press(/I click find/);
  await tester.press(/That was wrong/);
  await tester.click("Look up");
  await tester.press("Save the lesson");

  await tester.run("Objects");
  await tester.press("Teach this step");
  expect(await tester.point({ css: "#who" })).toContain('check that field "Username" is invalid\nfails now');
  await tester.press(/invalid/, tester.page.locator(".offers"));
  await tester.press("Save the lesson");
  const { json } = await app.sayso(["run", "--lock=frozen", "--json"]);
  expect(verdicts(json)).toEqual({ Finds: "passed", Objects: "failed" });
});

test("a precondition's lesson serves cases that lack the test data of the one where it was taught", async () => {
  const row = (id, data) => [
    id,
    id,
    "Somebody has been put on the books",
    'Click "Look up"',
    data,
    '"Found 2" is shown',
  ];
  const rows = [
    ["ID", "Title", "Precondition", "Steps", "Test Data", "Expected Result"],
    row("A", "Username: bob"),
    row("B", ""),
  ];
  const app = project({ "sayso.config.json": { ...CONFIG, baseUrl: `${shop.url}/users` }, "cases.xlsx": xlsx(rows) });
  const tester = await studioOf(app);
  await tester.run("A");
  await tester.press("Teach this step");
  await tester.submit(".browser", `${shop.url}/users`);
  await tester.type({ css: "#who" }, "bob");
  await tester.click("Add");
  await tester.says(".scopes").toContain("Wherever this sentence occurs (2 cases)");
});

test("where wrong input is accepted, the check on offer fails, and a form's line is no row", async () => {
  const rows = [
    ["ID", "Title", "Precondition", "Steps", "Test Data", "Expected Result"],
    ["Lax", "Lax", "Open /lax", '1. Enter "x7"\n2. Click Save', "Name: x7", "It grumbles with an error about that"],
    ["Lines", "Lines", "Open /lines", 'Click "Name"', "", 'It grumbles "Give a phone" at whoever tries'],
  ];
  const app = project({ "sayso.config.json": CONFIG, "cases.xlsx": xlsx(rows) });
  const tester = await studioOf(app);
  await tester.run("Lines");
  await tester.press("Teach this step");
  const offers = (await tester.point("Phone is wanted")).join();
  expect(offers).toContain('next to field "Phone"');
  expect(offers).not.toContain("row");
  await tester.press("Cancel");

  await tester.run("Lax");
  await tester.press("Teach this step");
  expect(await tester.point({ css: "td", text: "x7" })).toEqual([expect.stringMatching(/error.* shown\nfails now/)]);
  await tester.press(/error/, tester.page.locator(".offers"));
  await tester.press("Save the lesson");
  const { json } = await app.sayso(["run", "cases.xlsx", "--lock=frozen", "--json"]);
  expect(verdicts(json)).toEqual({ Lax: "failed", Lines: "unverifiable" });
});

test("a lesson for a sentence that the phrases read keeps to its module, unless the tester widens it", async () => {
  const rows = [
    ["ID", "Module", "Title", "Precondition", "Steps", "Expected Result"],
    ["S-1", "Shop", "Buys", "Open /", "Click Add", '"Cart: Mug" is shown'],
    ["U-1", "Users", "Enrols", "Open /users", "Click Add", '"Added" is shown'],
  ];
  const app = project({ "sayso.config.json": CONFIG, "cases.xlsx": xlsx(rows) });
  const tester = await studioOf(app);
  await tester.run("Buys");
  await tester.press("Teach this step");
  await tester.click({ text: "Add", beside: "Mug" });
  await tester.says(".scopes").toContain("Wherever this sentence occurs (2 cases)");
  await tester.press("Save the lesson");
  const { json } = await app.sayso(["run", "cases.xlsx", "--lock=frozen", "--json"]);
  expect(verdicts(json)).toEqual({ Buys: "passed", Enrols: "passed" });
});

test("the step after a lesson goes on from what the tester's hand used, as it will in a run", async () => {
  const feature = `Feature: Shop
  Scenario: Withdraws
    When I put the usual cup into the basket
    And I click "Withdraw" in that row
    Then "Status" in the row for "Mug" should be "Withdrawn"`;
  const tester = await studioOf(project({ "sayso.config.json": CONFIG, "features/a.feature": feature }));
  await tester.run("Withdraws");
  await tester.press("Teach this step");
  await tester.click({ text: "Add", beside: "Mug" });
  await tester.press("Save the lesson");
  await tester.press("Run");
  await tester.says(".verdict").toContain("Passed");
});

test("for what is said not to happen, the check on offer is that no success is reported, and fails where it is", async () => {
  const feature = `Feature: Members
  Scenario: Lax
    Given I open "/lax"
    When I click "Save"
    Then nobody is ever let in like that`;
  const app = project({ "sayso.config.json": CONFIG, "features/a.feature": feature });
  const tester = await studioOf(app);
  await tester.run("Lax");
  await tester.press("Teach this step");
  await tester.check("Ann", /success.* not shown\s*fails now/);
  await tester.press("Save the lesson");
  expect(verdicts((await app.sayso(["run", "--lock=frozen", "--json"])).json)).toEqual({ Lax: "failed" });
});
