// What the studio will not do, asked of it without its page. Each refusal must leave the files as they were.
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../../src/cli/plan.ts";
import { render } from "../../src/locales/messages.ts";
import { saveAccount } from "../../src/studio/files/configuring.ts";
import { saveCase } from "../../src/studio/files/saving.ts";
import { Studio } from "../../src/studio/studio.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { withCells, xlsx } from "../workbook/build.ts";

const server = await servePages({
  "/": `<h1>Shop</h1><button>Add</button><input aria-label=Note style="position: fixed; right: 0; bottom: 0; height: 50px">`,
});
afterAll(server.close);

const ROWS = [
  ["ID", "Title", "Steps", "Expected Result"],
  ["T1", "Sum", "Open /", '"Shop" is shown'],
];

async function studioWith(files, { flags = {}, paths = [] } = {}) {
  const config = { baseUrl: server.url, variables: { drink: "Tea", password: "S3cret-pw" } };
  const app = project({ "sayso.config.json": config, ...files });
  const settings = () => readSettings(flags, { cwd: app.dir, env: process.env, stderr: process.stderr });
  const studio = await Studio.open({ paths, selection: {}, readSettings: settings });
  const contents = () => app.files().flatMap((name) => (name.startsWith(".sayso") ? [] : [name, app.read(name)]));
  const before = contents();
  onTestFinished(async () => {
    await studio.close();
    expect(contents()).toEqual(before);
  });
  const told = (name) => JSON.parse(studio.news.latest.get(name));
  const ask = (is, more) => studio.perform({ is, locale: "en", ...more });
  return {
    settings,
    ask,
    refusal: (is, more) =>
      ask(is, more).then(
        () => "",
        ({ why, message }) => render(why ?? message),
      ),
    fault: () => render(told("studio").take.fault ?? ""),
    open: (title) => ask("open", { key: told("suite").cases.find((each) => each.title.includes(title)).key }),
    /** No sentence can say this, as a run would take it for a variable. */
    async typeBraces() {
      const at = { x: 1260, y: 700, button: "left", count: 1 };
      for (const is of ["move", "down", "up"]) await ask("gesture", { gesture: { is, ...at } });
      await ask("gesture", { gesture: { is: "text", text: "{{braces}}" } });
    },
  };
}

test("a command that does not fit the moment, the case or the file", async () => {
  const { ask, refusal, open, settings } = await studioWith(
    {
      "a.feature": 'Feature: a\nScenario: plain\n* I open "/"\n@engine:midscene\nScenario: other\n* I open "/"',
      "sums.xlsx": withCells(xlsx(ROWS), { C2: ' t="str"><f>"Open "&amp;"/"</f><v>Open /</v>' }),
      "list.csv": "ID,Title,Steps,Expected Result\nT2,Listed,Open /,Shop is shown\n",
      "actions.xlsx": xlsx([
        ["ID", "Title", "Steps"],
        ["T3", "Acts", "Open /"],
      ]),
    },
    { paths: ["a.feature", "sums.xlsx", "list.csv"] },
  );
  expect(await refusal("run")).toBe("That case is not there any more.");
  expect(await refusal("keep")).toBe("That cannot be done at this moment.");
  expect(await refusal("address", { url: "ftp://shop" })).toContain('"ftp://shop" is not an address');
  const recording = (file) => refusal("record", { title: "New", file });
  expect(await recording("../a.feature")).toContain("is not a .feature file or a workbook in this folder");
  expect(await recording("actions.xlsx")).toContain("has no table with columns for steps and expected results");
  await open("other");
  expect(await refusal("run")).toContain("only cases that run in a browser with the built-in engine");
  await open("plain");
  await ask("run");
  expect(await refusal("teach")).toContain("This one has its verdict");
  for (const [title, words] of [
    ["Sum", "has a formula or struck-out text, which would be lost"],
    ["Listed", "does not change list.csv"],
  ]) {
    await open(title);
    await ask("try", { index: 0, text: 'I open "/"' });
    expect(await refusal("save")).toContain(words);
  }

  const own = { ...(await settings()), accounts: { ana: {} } };
  await expect(saveAccount("ana", {}, "/", own)).rejects.toThrow('an account named "ana" already');
  const letter = { text: 'I enter in "Note":', docString: "Dear\nAna" };
  await expect(saveCase({ file: "sums.xlsx" }, [letter], own)).rejects.toThrow("cannot hold a text of several lines");
});

test("a recording with no check, or with a step that has no sentence", async () => {
  const { ask, refusal, typeBraces } = await studioWith({});
  await ask("record", { title: "New", file: "new.feature" });
  expect(await refusal("keep")).toContain("the test would pass whatever the app did");
  await typeBraces();
  expect(await refusal("keep")).toContain("A step of the recording has no sentence");
});

const scenario = (title, step) => `Scenario: ${title}\nGiven I open "/"\n${step}\n`;
const LESSONS = `Feature: a\n${[
  scenario("acts", "When I do the usual rigmarole"),
  scenario("expects", "Then the shelves look bare, and the clerk looks sad"),
  scenario("varies", "When I do the usual rigmarole with:\n| {{drink}} |"),
].join("")}`;

async function teaching({ open, ask }, title, ...sentences) {
  await ask("cancel");
  await open(title);
  await ask("run");
  await ask("teach");
  for (const text of sentences) await ask("say", { text });
}
const [ADD, SEE] = ['I click "Add"', 'I should see "Shop"'];

test("a lesson that does not fit its step", async () => {
  const studio = await studioWith({ "a.feature": LESSONS });
  for (const [words, title, ...sentences] of [
    ["Nothing has been shown yet", "acts"],
    ["its lesson may not check", "acts", ADD, SEE],
    ["its lesson may not act", "expects", ADD],
    ["names nothing on the page", "expects", "I wait for the page to load"],
    ["needs a check of its own, and 1 has none", "expects", 'the "Add" button is enabled'],
    ["wrong for other values of the step's variables", "varies", ADD],
  ]) {
    await teaching(studio, title, ...sentences);
    expect.soft(studio.fault()).toContain(words);
  }
  await teaching(studio, "acts");
  await studio.typeBraces();
  expect(await studio.refusal("keep")).toContain("A line cannot be replayed");
  await teaching(studio, "acts", 'I enter "S3cret-pw" in "Note"');
  expect(await studio.refusal("keep", { scope: "everywhere" })).toContain("can serve only this case");
  expect(await studio.refusal("keep")).toContain("spells out a password");
});

test("a lesson while lock files are off", async () => {
  const studio = await studioWith({ "a.feature": LESSONS }, { flags: { lock: "off" } });
  await teaching(studio, "acts", ADD);
  expect(await studio.refusal("keep")).toContain("Lock files are turned off");
});
