import { afterAll, expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

const LOGIN = `Basic ${Buffer.from("ana:marker@Pa55").toString("base64")}`;
const guarded =
  (html) =>
  ({ headers }, response) =>
    headers.authorization === LOGIN
      ? response.writeHead(200, { "content-type": "text/html" }).end(html)
      : response.writeHead(401, { "www-authenticate": "Basic" }).end("Who?");
const told = [];
const other = await servePages({
  "/": ({ headers }, response) => {
    told.push(headers.authorization);
    response.writeHead(401, { "www-authenticate": "Basic" }).end("Who?");
  },
});
const server = await servePages({
  "/": guarded(`<p id=o></p><script>fetch("/orders").then(() => { o.textContent = "Fetched" })</script>`),
  "/orders": guarded(`<p>Orders: <b>12</b></p><img src="${other.url}/">`),
});
afterAll(() => [server, other].map((each) => each.close()));

test("a base URL's login reaches its own origin alone, and no report; a remembered value fills {int}", async () => {
  const app = project({
    "a.feature": `Feature: A
      Scenario: path
        Given I open "/orders"
        When I remember "Orders" as "n"
        Then code has {{n}} as a number
      Scenario: home
        Given I open "/"
        Then I should see "Fetched"
      Scenario: miss
        Given I open "/orders"
        Then the URL should be "/elsewhere"`,
    "steps/a.js": `import assert from "node:assert"; import { step } from "sayso";
      export const a = step("code has {int} as a number", (_, count) => assert.strictEqual(count, 12));`,
    "sayso.config.json": { baseUrl: server.url.replace("//", "//ana:marker%40Pa55@") },
  });
  const { json, stdout, stderr } = await app.sayso(["run", "a.feature", "--json"]);
  expect(verdicts(json)).toEqual({ path: "passed", home: "passed", miss: "failed" });
  expect(new Set(told)).toEqual(new Set([undefined]));
  const written = [...app.files("reports"), ...app.files(".sayso")].map(app.read);
  expect([stdout, stderr, ...written].join().match(/marker.{1,3}Pa55/)).toBeNull();
});

test("an account's name may end in the noun that a sentence gives it", async () => {
  const account = (username) => ({ username, password: "marker-Pa55" });
  const app = project({
    "a.feature":
      "Feature: A\nScenario: B\nGiven I am logged in as a standard user\nAnd 使用测试账号登录\nAnd I log in as an admin user",
    "sayso.config.json": {
      accounts: {
        "standard user": account("sam"),
        测试账号: account("tao"),
        "admin user": account("una"),
        admin: account("ada"),
      },
    },
  });
  const { stdout } = await app.sayso(["plan", "a.feature"]);
  expect([...stdout.matchAll(/log in as "(\w+)"/g)].map(([, name]) => name)).toEqual(["sam", "tao", "ada"]);
});

test("one person who logs in by name gets that account, and never the default one", async () => {
  const account = (username) => ({ username, password: "marker-Pa55" });
  const cases = [
    ["Given Bob is already logged in", 'When Bob clicks "Go"'],
    ["Given Bob has logged in", 'Then Bob sees "Ann"', "And Bob is listed"],
    ["Given 张三已登录", "Then 张三看到“已提交”"],
    ["Given Cat is logged in"],
  ];
  const app = project({
    "a.feature": `Feature: A\n${cases.map((steps, n) => `Scenario: ${n}\n${steps.join("\n")}\n`).join("")}`,
    "sayso.config.json": {
      baseUrl: server.url,
      accounts: { default: account("root"), Bob: account("bob"), 张三: account("zs") },
    },
  });
  const { stdout } = await app.sayso(["plan", "a.feature"]);
  expect([...stdout.matchAll(/→ (.*)/g)].map(([, meaning]) => meaning)).toEqual([
    'log in as "bob" with a password',
    'click "Go" (Bob)',
    'log in as "bob" with a password',
    'check that "Ann" is seen',
    'check that "Bob" is shown',
    'log in as "zs" with a password',
    'check that "已提交" is seen',
    expect.stringContaining('No account is named "Cat"'),
  ]);
});
