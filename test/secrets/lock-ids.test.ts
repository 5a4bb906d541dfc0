import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { feature } from "../model/scripted-model.ts";
import { project } from "../support/cli.ts";
import { serveDesk } from "./desk.ts";

const { model, flags } = await serveDesk();
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
/** The lock file is as release 0.1.0 wrote it. */
const [OLD, OLD_LOCK] = [fixture("old.feature"), fixture("old.feature.lock")];
const SECRETS = /Marker|quorrect/;

async function plan(text, lock, place = "old.feature") {
  const { json } = await project({ "old.feature": text, "old.feature.lock": lock }).sayso(["plan", place, "--json"]);
  const unlocked = json.cases.flatMap(({ steps }) => steps.filter(({ via }) => via === "none").map(({ text }) => text));
  return { unlocked, warnings: json.notes.flatMap(({ level, text }) => (level === "warning" ? text : [])) };
}

test("every entry of an older release is found, though other things are masked now", async () => {
  expect(await plan(OLD, OLD_LOCK)).toEqual({ unlocked: [], warnings: [] });
});

test("an entry that fits no step is named, but not one whose case is only left out", async () => {
  const edited = OLD.replace("I rely on the account ana/Marker1x somehow", "I come in");
  const [{ warnings }, partial] = await Promise.all([plan(edited, OLD_LOCK), plan(OLD, OLD_LOCK, "old.feature:3")]);
  const [first, second] = JSON.parse(OLD_LOCK).steps;
  expect(warnings).toEqual([
    expect.stringContaining(`${first.id} in old.feature.lock (I rely on the account ana/*** somehow) fits no step`),
    expect.stringContaining(second.id),
  ]);
  expect(partial.warnings).toEqual([]);
});

describe("once the file has been written again", () => {
  const RING = ["When I summon someone", 'Then I should see "Rung"'];
  const added = feature({
    new: ['Given I enter "Marker9x" in "Watchword"', ...RING],
    "new and everyday": ['Given I enter "admin" in "User"', 'And I enter "admin" in "Password"', ...RING],
  }).replace(/.*\n/, "");
  const text = OLD + added;
  let lock = "";
  beforeAll(async () => {
    const desk = project({ "old.feature": text, "old.feature.lock": OLD_LOCK });
    const selection = ["--scenario", "new", "--scenario", "new and everyday"];
    expect((await desk.sayso(["run", ".", ...selection, "--no-report", ...flags], model.env)).code).toBe(0);
    lock = desk.read("old.feature.lock");
  });

  test("it has lost no entry, and shows no password", async () => {
    expect(JSON.parse(lock).steps).toHaveLength(JSON.parse(OLD_LOCK).steps.length + 2);
    expect(lock).not.toMatch(SECRETS);
    expect(await plan(text, lock)).toEqual({ unlocked: [], warnings: [] });
  });

  test("no id confirms a guess: with other passwords, the same entries replay", async () => {
    // No run on this machine has shown that old entry's value to be a password.
    const guessed = text.replace(/Marker(?!4)/g, "Guess").replace("quorrect", "plover");
    expect(await plan(guessed, lock)).toEqual({ unlocked: [], warnings: [] });
  });

  test.each([
    ["a clause has been added where a password ends", "ana/Marker1x somehow", "ana/Marker1x or leave somehow", 2],
    ["a word that happened to be the password is another", '"admin" in "User"', '"bob" in "User"', 1],
  ])("an entry does not replay where %s", async (_what, before, after, count) => {
    expect((await plan(text.replace(before, after), lock)).unlocked).toHaveLength(count);
  });
});
