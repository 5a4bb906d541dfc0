import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sync as saveWhole } from "write-file-atomic";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { shop, studioOf } from "./studio/support.ts";

test("in an empty folder, it learns the address, an account and a page, and keeps the password out of Git", async () => {
  const app = project();
  const tester = await studioOf(app);
  await tester.answer("The app's address", "ftp://example.test");
  await tester.says(".refusal").toContain("is not an address");
  const stopped = await servePages({});
  await stopped.close();
  await tester.answer("The app's address", stopped.url);
  await tester.says(".refusal").toContain("ERR_CONNECTION_REFUSED");
  expect(app.files()).not.toContain("sayso.config.json");
  await tester.answer("The app's address", shop.url.replace("http://", ""));
  await tester.answer("Address", "/login?next=office");
  await tester.type({ css: "#user" }, "ana");
  await tester.type({ css: "#secret" }, "a-wrong-0ne");
  await tester.click({ css: "button" });
  await tester.type({ css: "#secret" }, "S3cret-pw");
  expect(await tester.page.locator(".login").count()).toBe(0);
  await tester.click({ css: "button" });
  await tester.answer("What your tests call this account", "editor");
  await tester.click("Profile");
  await tester.placeOf("Rename");
  await tester.press("Name this page");
  await tester.answer("What your tests call this page", "my details");

  expect(JSON.parse(app.read("sayso.config.json"))).toEqual({
    baseUrl: shop.url,
    loginPage: "/login",
    accounts: { editor: { username: "ana", password: "{{ana_password}}" } },
    pages: { "my details": "/profile" },
  });
  expect(app.files().filter((name) => app.read(name).includes("S3cret"))).toEqual([".sayso/variables.json"]);
  expect(app.read(".sayso/.gitignore")).toBe("*\n");
  expect(statSync(join(app.dir, ".sayso/variables.json")).mode & 0o077).toBe(0);

  mkdirSync(join(app.dir, "features"));
  const steps = 'Given I am logged in as an editor\nWhen I go to the "my details" page\nThen I should see "Newsletter"';
  saveWhole(join(app.dir, "features/a.feature"), `Feature: F\nScenario: First\n${steps}`);
  await tester.says(".meter").toBe("1 of 1 case can run");
  expect((await app.sayso(["run"])).code).toBe(0);
  expect((await app.sayso(["run"], { SAYSO_VAR_ana_password: "another-0ne" })).code).toBe(1);
});

test("a form that adds a user is no login, and a second account leaves the first as the usual one", async () => {
  const accounts = { editor: { username: "eve", password: "{{eve_password}}" } };
  const app = project({ "sayso.config.json": { baseUrl: shop.url, loginPage: "/login", accounts } });
  const tester = await studioOf(app);
  for (const [path, field, name] of [
    ["/users", "#who", "bob"],
    ["/login", "#user", "ana"],
  ]) {
    expect(await tester.page.locator(".login").count()).toBe(0);
    await tester.answer("Address", path);
    await tester.type({ css: field }, name);
    await tester.type({ css: "#secret" }, "S3cret-pw");
    await tester.key("Enter");
    await tester.placeOf(path === "/users" ? "Added bob" : "Office");
    // The studio reads the page before any click, and has then seen what came of the form.
    await tester.click({ css: "h1" });
    await tester.answer("Address", "/");
  }
  await tester.answer("What your tests call this account", "clerk");
  expect(JSON.parse(app.read("sayso.config.json")).accounts).toEqual({
    ...accounts,
    default: accounts.editor,
    clerk: { username: "ana", password: "{{ana_password}}" },
  });
});
