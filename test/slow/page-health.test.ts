import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { scenarios } from "../verdicts/scenarios.ts";

const SOUND = "<html lang=en><title>Shop</title><h1>Shop</h1>";
const GO = 'I click the "Go" button';

scenarios(
  "the console, requests and accessibility",
  {
    "a sound page": [
      `${SOUND}<script>console.warn("old")</script>`,
      "there are no console errors; there are no failed requests; the page has no accessibility violations; 控制台没有报错",
    ],
    "an error that comes late, or on an earlier page": [
      `<button onclick="setTimeout(() => { throw new Error('boom') }, 600)">Go</button>`,
      `${GO}; there are no console errors except "boom"; I reload the page; ✗ there are no console errors`,
      `${GO}; ✗ there are no console errors`,
    ],
    "an error on another person's page is waited for": [
      "<h1>Shop</h1>",
      'Ann opens "/unlabelled"; Bob opens "/tardy"; Bob clicks "Go"; Ann opens "/unlabelled"; ✗ there are no console errors',
    ],
    "the app's own words about a resource": [
      "<script>console.error('Failed to load resource bundle')</script><h1>Shop</h1>",
      "✗ there are no console errors",
    ],
    "a failed request is an error in the console": [
      "<script>fetch('/gone')</script><h1>Shop</h1>",
      'there are no console errors except "/gone"; ✗ there are no console errors',
    ],
    "a login that the browser cannot give": [
      "<script>fetch('/guarded', { credentials: 'omit' })</script><h1>Shop</h1>",
      "✗ there are no failed requests",
    ],
    "a socket that is refused": [
      `<button onclick="new WebSocket('ws://' + location.host + '/live')">Go</button>`,
      `${GO}; ✗ there are no failed requests`,
    ],
    "a picture that fails late": ["<h1>Shop</h1><img src=/late.png>", "✗ there are no failed requests"],
    "a stub's failure is meant": [
      `<button onclick="fetch('/gone')">Go</button>`,
      `requests to "/gone" return status 500; ${GO}; there are no failed requests; I remove the stubs; ${GO}; ✗ 没有失败的请求`,
    ],
    "a violation in a frame": [
      `${SOUND}<iframe title=Form src=/unlabelled></iframe>`,
      'there are no accessibility violations except "label"; ✗ there are no accessibility violations',
    ],
  },
  {
    pages: {
      "/late.png": (_request, response) => setTimeout(() => response.writeHead(404).end(), 600),
      "/guarded": (_request, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end("No"),
      "/tardy": `<button onclick="setTimeout(() => console.error('late'), 2000)">Go</button>`,
      "/unlabelled": `${SOUND}<input>`,
    },
  },
);

test("a page is compared with its baseline, but for what is ignored", async () => {
  let colour = "white";
  const server = await servePages({
    "/": (_request, response) =>
      response
        .setHeader("content-type", "text/html")
        .end(`<h1>${Math.random()}</h1><p style="background:${colour}">Tea`),
  });
  onTestFinished(server.close);
  const app = project({
    "features/a.feature": 'Feature: F\nScenario: S\nThen the page looks like the snapshot "home", ignoring the heading',
  });
  const run = async (...flags) =>
    (await app.sayso(["run", "--json", "--base-url", server.url, ...flags])).json.cases[0];
  expect(await run()).toMatchObject({ status: "unverifiable", message: expect.stringContaining("--update-snapshots") });
  expect(existsSync(join(app.dir, "features/snapshots"))).toBe(false);
  await run("--update-snapshots");
  expect((await run()).status).toBe("passed");
  colour = "#fee";
  const changed = await run();
  expect(changed).toMatchObject({ status: "failed", message: expect.stringContaining("pixels differ") });
  expect(app.files("reports").some((path) => path.endsWith(changed.steps[0].screenshot))).toBe(true);
});

test("a miss has a timeline with secrets masked, and its retry a picture at every step", async () => {
  const server = await servePages({
    "/": `<button onclick="console.log('key is hush-4471-hush'); fetch('/gone?t=unnamed').then(() => o.textContent = 'Not saved')">Go</button><p id=o role=alert>`,
  });
  onTestFinished(server.close);
  const { json, stdout } = await project({
    "sayso.config.json": { baseUrl: server.url, stepTimeout: 1, retry: 1, variables: { token: "hush-4471-hush" } },
    "features/a.feature": `Feature: F\nScenario: miss\nWhen ${GO}\nThen I see "Done"\nScenario: pass\nThen I see "Go"`,
  }).sayso(["run", "--json"]);
  expect(verdicts(json)).toEqual({ miss: "failed", pass: "passed" });
  const [miss, pass] = json.cases;
  expect(miss.timeline.map(({ kind, text }) => `${kind} ${text}`)).toEqual(
    expect.arrayContaining([
      `step ${GO}`,
      "console key is ***",
      `request GET ${server.url}/gone: 404`,
      "message Not saved",
    ]),
  );
  expect(pass.timeline).toBeUndefined();
  expect(stdout).not.toContain("hush-4471");
  const pictures = ({ steps }) => steps.map(({ screenshot }) => screenshot !== undefined);
  expect([miss.earlierAttempts[0], miss].map(pictures)).toEqual([
    [false, true],
    [true, true],
  ]);
});
