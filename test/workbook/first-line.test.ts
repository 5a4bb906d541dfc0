import { expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { xlsx } from "./build.ts";

const MENU = "<title>Acme Desk</title><nav><a href=/users>Users</a> <a href=/orders>Orders</a></nav>";
const PAGES = {
  "/": `${MENU}<a href=/in>Sign in</a><p>News`,
  "/users": `${MENU}<h1>Users</h1><button onclick="o.textContent = 'New user'">Add</button><p id=o>`,
  "/orders": `${MENU}<h1>Orders</h1><button onclick="o.textContent = 'New order'">Add</button><p id=o>`,
  "/in-already": `${MENU}<p>Signed in as Ann <a href=/>Sign out</a>`,
  "/in-quietly": `${MENU}<button>Ann</button>`,
};

test("a case starts at its module or at the app that it names, and is logged out only where the page shows it", async () => {
  const server = await servePages(PAGES);
  const rows = [
    ["Title", "Module", "Preconditions", "Steps", "Expected Result"],
    ["Module", "Orders", "", 'Click "Add"', '"New order" is shown'],
    ["Other module", "Users", "", 'Click "Add"', '"New order" is shown'],
    ["Own name", "", "The Acme Desk page is open", "Refresh the page", '"News" is shown'],
    ["Own home", "", "Open /users", "Open the Acme Desk home page", '"News" is shown'],
    ["Chinese home", "", "Open /users", "打开 Acme Desk 首页", '"News" is shown'],
    ["Another home", "", "Open /users", "Open the Admin home page", '"News" is shown'],
    ["Another name", "", "The Billing page is open", "Refresh the page", '"News" is shown'],
    ["Out", "", "Not logged in", "Refresh the page", '"News" is shown'],
    ["In", "", "1. Open /in-already\n2. Not logged in", "Refresh the page", '"Ann" is shown'],
    ["Maybe in", "", "1. Open /in-quietly\n2. Not logged in", "Refresh the page", '"Ann" is shown'],
  ];
  const folder = project({ "a.xlsx": xlsx(rows) });
  const { json } = await folder.sayso(["run", "a.xlsx", "--json", "--base-url", server.url, "--step-timeout", "1"]);
  server.close();
  expect(verdicts(json)).toEqual({
    Module: "passed",
    "Other module": "failed",
    "Own name": "passed",
    "Own home": "passed",
    "Chinese home": "passed",
    "Another home": "unverifiable",
    "Another name": "unverifiable",
    Out: "passed",
    In: "failed",
    "Maybe in": "unverifiable",
  });
});
