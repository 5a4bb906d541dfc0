import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { scenarios } from "../verdicts/scenarios.ts";

const json = (status, body) => (_request, response) =>
  response.writeHead(status, { "content-type": "application/json" }).end(body);

const pages = {
  "/order": json(
    200,
    '{"id": 7, "paid": true, "big": 12345678901234567891, "items": [{"name": "\\u8336"}], "note": "a \\"b\\""}',
  ),
  "/user": json(200, '{"state": "ERROR", "passwordHash": "x", "team": null, "role": "inactive"}'),
  "/broken": json(500, "{}"),
  "/moved": (_request, response) => response.writeHead(302, { location: "/order" }).end(),
  "/echo": async (request, response) => {
    const [body, { cookie, "content-type": type }] = [await text(request), request.headers];
    json(201, JSON.stringify({ cookie, sent: type === "application/json" ? JSON.parse(body) : body }))(
      request,
      response,
    );
  },
};

const GET = 'I send a GET request to "/order"';
const LOAD = 'I click the "Load" button';

scenarios(
  "requests and stubs",
  {
    "a response is checked": [
      "<script>fetch('/slow?ms=400').then(() => document.cookie = 'sid=1')</script><h1>Shop</h1>",
      `${GET}; the response status is 200; the response field "items[0].name" is "茶"; the response field "paid" is true; the response field "items.length" is 1; the response header "Content-Type" contains "json"; ✗ the response field "id" is 70`,
      `${GET}; ✗ the response body does not contain "茶"`,
      `${GET}; ✗ the response field "owner" is not "Ann"`,
      `${GET}; ? the response field "big" is "12345678901234567000"`,
      `${GET}; I remember the response field "note" as "note"; I send a POST request to "/echo" with the body '{"note": "{{note}}"}'; the response field "sent.note" is "{{note}}"; the response field "cookie" is "sid=1"`,
      "向“/order”发送 GET 请求; 响应状态码为 200; 响应字段“id”为 7; ✗ 响应正文包含“咖啡”",
      "? the response status is not 500",
    ],
    "words in another case or in a longer name are not absent, and null is no value": [
      "<h1>Shop</h1>",
      ...[
        'the response body does not contain "active"; ? the response body does not contain "password"',
        '? the response field "state" is not "error"',
        '✗ the response field "state" is "error"',
        'the response field "team" is null; ✗ the response field "team" is not ""',
        '✗ I remember the response field "team" as "team"',
      ].map((steps) => `I send a GET request to "/user"; ${steps}`),
    ],
    "an answer that is no success must be expected": [
      "<h1>Shop</h1>",
      '✗ I send a GET request to "/broken"',
      '? I send a GET request to "/moved"',
      'I send a GET request to "/broken"; the response status is 500; ✗ the response status is 200',
      `? I send a POST request to "/echo" with the body '{"a": }'`,
    ],
    "a stub answers in the server's place": [
      `<button onclick="fetch('/order?x=1').then((r) => r.json()).then((o) => 'Order ' + o.id, () => 'Offline').then((t) => out.textContent = t)">Load</button><p id=out>`,
      `requests to "/ord*" return '{"id": 9}'; ${LOAD}; I see "Order 9"; I remove the stubs; ${LOAD}; I see "Order 7"`,
      `模拟“/order”的请求失败; ${LOAD}; I see "Offline"; ✗ I see "Order 7"`,
      `POST requests to "/order" fail; ${LOAD}; I see "Order 7"; ? I remove the stubs`,
    ],
  },
  { pages },
);

test("a request goes only where the author said, takes the app's headers only there, and an unused stub is no pass", async () => {
  const keys = [];
  const note = (request, response) => response.end(String(keys.push(request.headers["x-key"])));
  const other = await servePages({ "/": note });
  const app = await servePages({ "/": `<h1>${other.url}/</h1>`, "/api": note });
  onTestFinished(() => [app, other].forEach((each) => void each.close()));
  const { json, stdout } = await project({
    "sayso.config.json": { baseUrl: app.url, httpHeaders: { "X-Key": "key-98765432" } },
    "features/a.feature": `Feature: F
Scenario: named
  When I send a GET request to "/api"
  And I send a GET request to "${other.url}/"
Scenario: read from the page
  When I remember the heading as "address"
  And I send a GET request to "{{address}}"
Scenario: unused
  Given requests to "/nowhere" fail
  Then I should not see "Error"`,
  }).sayso(["run", "--json", "--no-report"]);
  expect(verdicts(json)).toEqual({ named: "passed", "read from the page": "unverifiable", unused: "unverifiable" });
  expect(json.cases[1].message).toContain("Neither the test nor the config names");
  expect(json.cases[2].message).toContain("no request to /nowhere");
  expect(keys).toEqual(["key-98765432", undefined]);
  expect(stdout).not.toContain("key-98765432");
});

test("a miss does not quote the tokens and cookies that an answer gave", async () => {
  const app = await servePages({
    "/": "<h1>Shop</h1>",
    "/login": (_request, response) =>
      response
        .setHeader("set-cookie", ["lang=en", "sid=c00kie-5512-ab; HttpOnly"])
        .end('{"user": "ann", "access_token": "t0ken-7781-cd"}'),
  });
  onTestFinished(app.close);
  const misses = ['field "name" is "ann"', 'header "Set-Cookie" contains "Secure"'].map(
    (claim, at) => `Scenario: ${at}\n* I send a POST request to "/login"\n* the response ${claim}`,
  );
  const { json, stdout } = await project({ "features/a.feature": `Feature: F\n${misses.join("\n")}` }).sayso([
    "run",
    "--json",
    `--base-url=${app.url}`,
  ]);
  expect(json.cases[0].message).toContain('"user": "ann", "access_token": "***"');
  expect(json.cases[1].message).toContain("lang=en sid=***; HttpOnly");
  expect(json.cases[0].timeline.map(({ text }) => text)).toContain(`POST ${app.url}/login: 200`);
  expect(stdout).not.toMatch(/c00kie|t0ken/);
});
