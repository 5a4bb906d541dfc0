import { createHash } from "node:crypto";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { connect } from "../../src/surface/web/remote/connect.ts";
import { caseNamed, importing, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { awsOn } from "./support/aws.ts";
import { agentCore, distantBrowser } from "./support/distant-browser.ts";

const EVENTUALLY = { timeout: 30_000 };
const feature = (scenarios) => ({ "a.feature": `Feature: Remote\n${scenarios}` });
const html = (response, body, headers) =>
  response.writeHead(200, { "content-type": "text/html", ...headers }).end(body);

const browser = await distantBrowser();
const app = await servePages({
  "/": `<h1>Shop</h1><a href="/prices.csv">Prices</a><label>Photo <input type="file" onchange="this.files[0].text().then((text) => out.textContent = text)"></label><p id="out">`,
  "/prices.csv": (_, response) => response.writeHead(200, { "content-disposition": "attachment" }).end("tea,4"),
  "/form": ({ headers }, response) =>
    html(response, `<form method="post" action="http://${headers.host}/save"><button>Save</button></form>`),
  "/save": ({ headers }, response) =>
    headers.origin === local
      ? response.writeHead(303, { location: `${local}/saved`, "set-cookie": "user=ann; Domain=localhost" }).end()
      : response.writeHead(403).end("Wrong origin"),
  "/saved": ({ headers }, response) => html(response, `<p>Cookies: ${headers.cookie}.</p><p>Share ${local}/saved</p>`),
  "/signed-in": (_, response) => response.writeHead(302, { location: `${local}/form` }).end(),
  "/live": `<p id="a"></p><p id="b"></p><script>
      new WebSocket("ws://" + location.host).onmessage = ({ data }) => a.textContent = data;
      new EventSource("/events").onmessage = ({ data }) => b.textContent = data;</script>`,
  "/events": (_, response) =>
    response.writeHead(200, { "content-type": "text/event-stream" }).write("data: Streamed\n\n"),
});
app.server.on("upgrade", ({ headers }, socket) => {
  const accept = createHash("sha1").update(`${headers["sec-websocket-key"]}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`);
  const head = `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept.digest("base64")}`;
  socket.on("error", () => {}).write(`${head}\r\n\r\n\x81\x06Pushed`, "latin1");
});
const local = app.url.replace("127.0.0.1", "localhost");
afterAll(async () => {
  app.close();
  await browser.close();
});

describe("a CDP endpoint", () => {
  test("gives true verdicts, takes uploads, and is left running", async () => {
    const place = project({
      "note.txt": "From the laptop",
      ...feature(`
        Background:
          Given I open "/"
        Scenario: upload
          When I upload "note.txt" to "Photo"
          Then I should see "From the laptop"
        Scenario: download
          When I click "Prices"
          Then the file "prices.csv" is downloaded
        Scenario: false
          Then I should not see "Shop"`),
    });
    const flags = ["--remote-browser", browser.endpoint, "--base-url", app.url];
    const { json } = await place.sayso(["run", ".", "--json", "--step-timeout", "3", ...flags]);
    expect(verdicts(json)).toEqual({ upload: "passed", download: "passed", false: "failed" });
    expect((await place.sayso(["doctor", ...flags.slice(0, 2)])).stdout).toMatch(/✓ Browser: [\d.]+ \(remote\)/);
  });

  test("that does not answer stops the run from starting, and its key is not shown", async () => {
    const place = project(feature('Scenario: a\nThen I see "Shop"'));
    const endpoint = `${app.url}/nowhere?token=marker-key`;
    const { code, stderr } = await place.sayso(["run", ".", "--remote-browser", endpoint]);
    expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("cannot be reached") });
    expect(stderr).not.toContain("marker-key");
  });
});

describe("an AgentCore session is stopped", () => {
  const SLOW = feature('Scenario: slow\nGiven I open "/"\nWhen I wait 50 seconds\nThen I see "Shop"');

  async function withAgentCore(files, work) {
    const [aws, place] = [await agentCore(browser), project(files)];
    const env = { ...awsOn(aws.url, place.dir), SAYSO_REMOTE_BROWSER: "agentcore", SAYSO_BASE_URL: app.url };
    await work({ aws, start: (args) => place.start(args, env), sayso: (args) => place.sayso(args, env) }).finally(
      aws.close,
    );
    return aws.sessions;
  }

  test("after each job, passed or out of time", async () => {
    const files = feature(`
      Scenario: quick
        Given I open "/"
        Then I see "Shop"
      @timeout:3
      Scenario: late
        Given I open "/"
        Then I wait until "Nothing of the kind" appears`);
    const sessions = await withAgentCore(files, async ({ sayso }) => {
      expect(verdicts((await sayso(["run", ".", "--json"])).json)).toEqual({ quick: "passed", late: "error" });
    });
    expect(sessions).toMatchObject([
      { browserIdentifier: "aws.browser.v1", sessionTimeoutSeconds: 1210, stopped: true },
      { sessionTimeoutSeconds: 913, stopped: true },
    ]);
  });

  test("after a job in a custom browser, which ran where that records", async () => {
    const watcher = await connect(browser.endpoint);
    const visited = [];
    watcher.contexts()[0].on("request", (request) => visited.push(request.url()));
    const files = {
      ...feature('Scenario: a\nGiven I open "/"\nWhen I wait 1 second\nThen I see "Shop"\nAnd the window is as usual'),
      "steps/a.js": `import assert from "node:assert"; import { step } from "sayso";
        export const a = step("the window is as usual", async ({ page }) => assert.equal(await page.evaluate("innerHeight"), 720));`,
    };
    // Other contexts are told apart by the browser alone.
    const targets = await watcher.newBrowserCDPSession();
    const polls = [];
    const timer = setInterval(() => polls.push(targets.send("Target.getBrowserContexts")), 50);
    const sessions = await withAgentCore(files, async ({ sayso }) => {
      const flags = ["--remote-browser", "agentcore:mine", "--pause-after", "0.5"];
      expect((await sayso(["run", ".", "--json", ...flags])).json.cases).toMatchObject([{ status: "passed" }]);
    }).finally(() => clearInterval(timer));
    const contextsMade = (await Promise.all(polls)).flatMap(({ browserContextIds }) => browserContextIds);
    await watcher.close();
    expect([visited, contextsMade]).toEqual([expect.arrayContaining([`${app.url}/`]), []]);
    expect(sessions).toMatchObject([{ stopped: true }, { stopped: true }]);
  });

  test("after Ctrl-C, even while it is starting", async () => {
    const sessions = await withAgentCore(SLOW, async ({ aws, start }) => {
      const { child, done } = start(["run", "."]);
      aws.beforeAnswering = () => child.kill("SIGINT") && new Promise((resolve) => setTimeout(resolve, 1000));
      expect((await done).code).toBe(130);
    });
    expect(sessions).toMatchObject([{ stopped: true }]);
  });

  test("after cancel", async () => {
    await withAgentCore(SLOW, async ({ aws, sayso }) => {
      const runId = (await sayso(["submit", "."])).stdout.trim();
      await expect.poll(() => aws.sessions, EVENTUALLY).toHaveLength(1);
      await sayso(["cancel", runId]);
      await expect.poll(() => aws.sessions, EVENTUALLY).toMatchObject([{ stopped: true }]);
    });
  });

  test("and none is started with too short a grace", async () => {
    const sessions = await withAgentCore(SLOW, async ({ sayso }) => {
      const refused = await sayso(["run", ".", "--grace", "2"]);
      expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("--grace 2 is too short") });
    });
    expect(sessions).toEqual([]);
  });
});

describe("--expose-local", () => {
  function exposed(files, token = "good-token") {
    const place = project(files);
    const env = {
      ...importing(new URL("support/ngrok.mjs", import.meta.url)),
      NGROK_AUTHTOKEN: token,
      NGROK_STAND_IN_LOG: join(place.dir, "tunnel.log"),
      SAYSO_REMOTE_BROWSER: browser.endpoint,
      SAYSO_BASE_URL: local,
    };
    const knock = () =>
      fetch(place.read("tunnel.log")).then(
        ({ status }) => status,
        () => "closed",
      );
    return { ...place, knock, sayso: (args) => place.sayso(args, env) };
  }

  test("lets a distant browser use the app as if it were local", async () => {
    const place = exposed({
      "steps/direct.ts": `import { step } from "sayso";
        export const direct = step("code opens the form", ({ page }) => page.goto("${local}/form"));`,
      ...feature(`
        Scenario: links, redirects and cookies
          Given code opens the form
          When I click "Save"
          Then the URL should be "${local}/saved"
          And I should see "Cookies: user=ann."
          And I should see "Share ${local}/saved"
        Scenario: back from another origin
          Given I open "${app.url}/signed-in"
          Then I should see "Save"
        Scenario: streams
          Given I open "/live"
          Then I should see "Pushed"
          And I should see "Streamed"
        Scenario: false
          Given I open "/form"
          Then the URL should be "${local}/saved"`),
    });
    const { json, stdout } = await place.sayso(["run", ".", "--json", "--step-timeout", "3", "--expose-local", local]);
    expect(verdicts(json)).toEqual({
      "links, redirects and cookies": "passed",
      "back from another origin": "passed",
      streams: "passed",
      false: "failed",
    });
    expect(caseNamed(json, "false").steps[1].seen).toContain(`${local}/form`);
    expect(stdout).not.toContain(place.read("tunnel.log"));
    await expect.poll(place.knock, EVENTUALLY).toBe("closed");
  });

  const WAITING = feature('Scenario: a\nGiven I open "/"\nWhen I wait 50 seconds\nThen I see "Shop"');

  test("outlives submit, turns strangers away, and ends with the run", async () => {
    const place = exposed(WAITING);
    app.requests.length = 0;
    const runId = (await place.sayso(["submit", ".", "--expose-local", local])).stdout.trim();
    await expect.poll(() => app.requests, EVENTUALLY).toContain("/");
    expect(await place.knock()).toBe(403);
    await place.sayso(["cancel", runId]);
    await expect.poll(place.knock, EVENTUALLY).toBe("closed");
  });

  test("ends at --tunnel-ttl, though the run goes on", async () => {
    const place = exposed(WAITING);
    const runId = (await place.sayso(["submit", ".", "--expose-local", local, "--tunnel-ttl", "5"])).stdout.trim();
    await expect.poll(place.knock, EVENTUALLY).toBe("closed");
    expect((await place.sayso(["cancel", runId, "--json"])).json.stopped.reason).toBe("cancelled");
  });

  test("says why ngrok refused, without the token", async () => {
    const refused = await exposed(WAITING, "marker-token").sayso(["run", ".", "--expose-local", local]);
    expect(refused).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("authentication failed. Your authtoken: ***"),
    });
  });
});
