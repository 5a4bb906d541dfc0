import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { project } from "../support/cli.ts";
import { serve } from "../support/server.ts";

const feature = (...steps) => ({ "features/a.feature": `Feature: F\nScenario: S\n* ${steps.join("\n* ")}\n` });
const WELCOME = feature('I should see "Welcome"');
const html = (response, text, status = 200) => response.writeHead(status, { "content-type": "text/html" }).end(text);

async function served(handle) {
  const server = await serve(handle);
  onTestFinished(server.close);
  return server.url;
}

describe("--env and --config", () => {
  const config = {
    baseUrl: "http://127.0.0.1:1",
    variables: { city: "Oslo", name: "Ann" },
    flowsDir: "shared",
    environments: { staging: { baseUrl: "http://127.0.0.1:2", variables: { city: "Rome" } } },
  };

  test("an environment replaces settings and adds to lists of names, and a flag still wins", async () => {
    const url = await served((_, response) => html(response, "Ann of Rome"));
    const app = project({
      ...feature("I am greeted"),
      "e2e/settings.json": config,
      "e2e/shared/a.feature": 'Feature: Flows\nScenario: I am greeted\nThen I should see "{{name}} of {{city}}"',
    });
    const flags = ["--config", "e2e/settings.json", "--json"];
    expect((await app.sayso(["plan", ...flags, "--env", "staging"])).json.jobs[0].baseUrl).toBe("http://127.0.0.1:2");
    expect((await app.sayso(["run", ...flags, "--env", "staging", "--base-url", url])).json.status).toBe("passed");
    expect((await app.sayso(["run", ...flags, "--base-url", url])).json.status).toBe("failed");
  });

  test.each([
    [["--env", "stage"], config, 'no environment "stage". It has: staging'],
    [["--config", "nowhere.json"], {}, "nowhere.json does not exist"],
    [[], { environments: { qa: { baseURL: "x" } } }, 'environments.qa: unknown key: "baseURL"'],
    [[], { baseUrl: "http://127.0.0.1:1", httpHeaders: { "X-Key": "{{key}}" } }, "httpHeaders needs {{key}}"],
    [[], { httpHeaders: { "X-Key": "k" } }, "needs a base URL"],
    [[], { browserName: "firefox", baseUrl: "http://ann:pw@127.0.0.1:1" }, "only with Chromium"],
    [
      [],
      { browserName: "firefox", baseUrl: "http://127.0.0.1:1", httpCredentials: { username: "ann", password: "pw" } },
      "only with Chromium",
    ],
    [[], { clientCertificate: { pfxPath: "me.pfx" } }, "me.pfx cannot be read"],
  ])("%j with %j is refused", async (flags, settings, cause) => {
    const { code, stderr } = await project({ ...WELCOME, "sayso.config.json": settings }).sayso(["plan", ...flags]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});

test("headers and a login reach the app at every hop and in a new tab, and no other origin", async () => {
  const [atApp, atOther] = [[], []];
  const other = await served((request, response) => {
    atOther.push([request.url, JSON.stringify(request.headers)]);
    if (request.url === "/sso") return response.writeHead(302, { location: `${baseUrl}/back` }).end();
    response.writeHead(401, { "www-authenticate": "Basic" }).end();
  });
  const baseUrl = await served((request, response) => {
    if (request.headers.authorization !== `Basic ${btoa("ann:gate-pw-1")}`)
      return response.writeHead(401, { "www-authenticate": "Basic" }).end();
    atApp.push([request.url, request.headers["x-api-key"]]);
    const next = { "/": "/home", "/away": `${other}/sso` }[request.url];
    if (next) return response.writeHead(302, { location: next }).end();
    html(
      response,
      `<img src="${other}/pixel"><a href=/away target=_blank>Away</a><p>At ${request.url} with ${request.headers["x-api-key"]}`,
    );
  });
  const settings = {
    baseUrl,
    httpCredentials: { username: "ann", password: "{{gate}}" },
    httpHeaders: { "X-Api-Key": "key-12345" },
  };
  const steps = ['I should see "At /home"', 'I click "Away"', 'I should see "At /back"'];
  const app = project({ ...feature(...steps), "sayso.config.json": settings });

  const { json, stdout } = await app.sayso(["run", "--json", "--var", "gate=gate-pw-1"]);
  expect(json.status, stdout).toBe("passed");
  expect(atApp).toEqual(expect.arrayContaining(["/", "/home", "/away", "/back"].map((path) => [path, "key-12345"])));
  expect(atOther.map(([path]) => path)).toEqual(expect.arrayContaining(["/pixel", "/sso"]));
  expect(atOther.join()).not.toMatch(/key-12345|authorization|sayso/i);
  expect(stdout).toContain("At /home with ***");
  expect((await app.sayso(["run", "--var", "gate=wrong"])).code).toBe(1);
});

test("headers leave the app's requests to another origin as CORS would have them", async () => {
  const atOther = [];
  const other = await served(({ method, url, headers }, response) => {
    atOther.push(`${method} ${url} ${JSON.stringify(headers)}`);
    const leave = { "access-control-allow-origin": "*", "access-control-allow-headers": "x-own" };
    response.writeHead(200, url === "/closed" ? {} : leave).end();
  });
  const asks = { simple: {}, own: { headers: { "x-own": "1" } }, put: { method: "PUT" }, closed: {} };
  const scripts = Object.entries(asks).map(
    ([path, init]) =>
      `<p id=${path}></p><script>fetch("${other}/${path}", ${JSON.stringify(init)}).then(() => "got", () => "refused")
        .then((end) => document.querySelector("#${path}").append("${path} " + end))</script>`,
  );
  const baseUrl = await served(({ headers }, response) =>
    headers.authorization
      ? html(response, `<p>As ${headers.authorization.slice(6)}</p>${scripts.join("")}`)
      : response.writeHead(401, { "www-authenticate": "Basic" }).end(),
  );
  const steps = ["simple got", "own got", "put refused", "closed refused", "As"].map((text) => `I see "${text}"`);
  const { json, stdout } = await project({
    ...feature(...steps),
    "sayso.config.json": {
      baseUrl,
      httpHeaders: { "X-Api-Key": "key-12345" },
      httpCredentials: { username: "ann", password: "gate-pw-1" },
    },
  }).sayso(["run", "--json"]);
  expect(json.status, stdout).toBe("passed");
  const asked = atOther.map((line) => line.split(" ", 2).join(" ")).sort();
  expect(asked).toEqual(["GET /closed", "GET /own", "GET /simple", "OPTIONS /own", "OPTIONS /put"]);
  expect(atOther.join()).not.toMatch(/key-12345|authorization|sayso/i);
  expect(stdout).toContain("As ***");
});

test("a server with its own certificate needs --ignore-https-errors, and may ask for the client's", async () => {
  const app = project({
    ...WELCOME,
    "request.feature": 'Feature: a\nScenario: b\nWhen I send a GET request to "/"',
    "sayso.config.json": {
      environments: { mine: { clientCertificate: { certPath: "cert.pem", keyPath: "key.pem" } } },
    },
  });
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -days 1";
  execFileSync("openssl", `${request} -out cert.pem -keyout key.pem`.split(" "), { cwd: app.dir, stdio: "ignore" });
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => readFileSync(join(app.dir, name)));
  const server = createServer(
    { cert, key, ca: cert, requestCert: true, rejectUnauthorized: false },
    ({ socket }, response) => html(response, socket.authorized ? "Welcome" : "Stranger"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const run = async (...flags) =>
    (await app.sayso(["run", "--json", "--base-url", `https://127.0.0.1:${server.address().port}`, ...flags])).json
      .cases[0];

  expect(await run()).toMatchObject({ status: "error", message: expect.stringContaining("--ignore-https-errors") });
  expect((await run("request.feature")).message).toMatch(/got no answer: .*add --ignore-https-errors/);
  expect((await run("--ignore-https-errors")).status).toBe("failed");
  expect((await run("--ignore-https-errors", "--env", "mine")).status).toBe("passed");
});

describe("webServer", () => {
  const APP = `setTimeout(() => require("http").createServer((_, response) => response.end(process.env.GREETING)).listen(process.argv[2], "127.0.0.1"), 300)`;
  async function withServer(webServer, baseUrl) {
    const free = await serve(() => {});
    free.close();
    const url = baseUrl ?? free.url;
    const own = { command: `node app.cjs ${new URL(url).port}`, env: { GREETING: "Welcome" }, ...webServer };
    return { url, ...project({ ...WELCOME, "app.cjs": APP, "sayso.config.json": { baseUrl: url, webServer: own } }) };
  }

  test("is started for a run and for a submitted one, and stopped after each", async () => {
    const app = await withServer();
    expect((await app.sayso(["run"])).code).toBe(0);
    await expect(fetch(app.url)).rejects.toThrow();
    const { runId } = (await app.sayso(["submit", "--json"])).json;
    expect((await app.sayso(["status", runId, "--wait"])).code).toBe(0);
    await expect
      .poll(
        () =>
          fetch(app.url).then(
            () => "up",
            () => "down",
          ),
        { timeout: 15_000 },
      )
      .toBe("down");
  });

  test("does not take an app that is running already, unless told to", async () => {
    const url = await served((_, response) => html(response, "Welcome"));
    const { code, stderr } = await (await withServer({}, url)).sayso(["run"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("answers already")]);
    expect((await (await withServer({ reuseExistingServer: true }, url)).sayso(["run"])).code).toBe(0);
  });

  test.each([
    [{ command: `node -e "throw new Error('no ' + 'database')"` }, /ended before .*no database/s],
    [{ command: 'node -e "setInterval(() => {}, 1000)"', timeout: 0.5 }, /did not answer within 0.5 s/],
  ])("%j stops the run before it starts", async (webServer, cause) => {
    const { code, stderr } = await (await withServer(webServer)).sayso(["run"]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(cause)]);
  });
});
