// Others' services that cannot be used, or that ask for what Sayso cannot do. All are stand-ins on loopback.
import { tmpdir } from "node:os";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { openModel } from "../../src/engine/model/client/providers.ts";
import { importing, project } from "../support/cli.ts";
import { serve } from "../support/server.ts";
import { causes } from "../verdicts/causes.ts";
import { awsOn } from "./support/aws.ts";
import { novaAct } from "./support/nova-act.ts";

const CORNER = "<box>0,0,100,200</box>";
const PLANS = {
  sidle: ["agentScroll", "left", CORNER],
  conjure: ["agentConjure"],
  despair: ["throw", "No square"],
  linger: ["agentHover", CORNER],
  provoke: ["agentClick", CORNER],
};
const nova = await novaAct((task, step) => {
  if (task.includes("ponder")) return new Promise(() => {});
  if (task.includes("dawdle")) return [];
  const [, call] = Object.entries(PLANS).find(([word]) => task.includes(word)) ?? ["", ["return"]];
  return [step === 0 ? call : ["return"]];
});
afterAll(nova.close);

const button = (script) => `<button style="position:fixed;inset:0" onclick="${script}">Save</button>`;
const byNova = (rows) => rows.map((row) => [...row, "@engine:novaact"]);
const env = awsOn(nova.url, tmpdir());
const DOUBT = "unverifiable";

causes(
  "Nova Act",
  byNova([
    [DOUBT, "had not finished after 30 steps", "<p>Hi", "I dawdle over the square"],
    [DOUBT, "cannot scroll sideways", "<p>Hi", "I sidle past the square"],
    [DOUBT, 'Sayso cannot do: {"input":[],"name":"agentConjure"}', "<p>Hi", "I conjure the square"],
    [DOUBT, "gave up: No square", "<p>Hi", "I despair of the square"],
    [DOUBT, "did nothing but hover", button(""), "I linger by the square"],
    [
      DOUBT,
      '"Sure?" is open, and Nova Act cannot see it',
      "<script>setTimeout(() => confirm('Sure?'))</script>",
      "I despair of the square",
    ],
    ["error", "The page gives no picture", button("confirm('Sure?')"), "I provoke the square"],
    [DOUBT, "so a picture of it proves nothing", "<script>fetch('/never')</script>", "Then the square is pretty"],
  ]),
  { env, pages: { "/never": () => {} } },
);

causes(
  "Nova Act under limits",
  byNova([
    [DOUBT, "which --no-judging forbids", "<p>Hi", "Then the square is pretty"],
    ["error", "Nova Act could not be used: it gave no answer in time", "<p>Hi", "I ponder the square"],
  ]),
  { env, config: { judging: false, modelTimeout: 0.5 } },
);

const app = project({
  "nova.feature": "@engine:novaact\nFeature: a\nScenario: b\nWhen I polish the square",
  "sayso.config.json": { baseUrl: "http://127.0.0.1:1" },
  "a.feature": 'Feature: a\nScenario: b\nThen I see "c"',
});
async function outputOf(command, variables) {
  const { stdout, stderr } = await app.sayso(command.split(" "), variables);
  return stdout + stderr;
}

test("a workflow run that cannot be ended is warned of", async () => {
  const page = await serve((_, response) => response.end("Hi"));
  const leaving = await novaAct(() => leaving.close() ?? []);
  onTestFinished(page.close);
  const variables = { ...awsOn(leaving.url, app.dir), AWS_MAX_ATTEMPTS: "1" };
  const { stderr } = await app.sayso(["run", "nova.feature", "--base-url", page.url], variables);
  expect(stderr).toContain("Nova Act was not closed in good order");
});

test("without a region, AWS is not called", async () => {
  const nowhere = { ...env, AWS_REGION: undefined, AWS_DEFAULT_REGION: undefined };
  expect(await outputOf("run nova.feature", nowhere)).toContain("Nova Act needs an AWS region and credentials");
  expect(await outputOf("doctor --remote-browser agentcore", nowhere)).toContain("AgentCore needs an AWS region");
});

test.each([
  [403, { message: "Not yours" }, "AgentCore did not start a browser: Not yours"],
  [200, { sessionId: "s" }, "started a browser that has no automation stream"],
])("AgentCore's answer %i %j gives no browser", async (status, body, words) => {
  const aws = await serve((_, response) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
  );
  onTestFinished(aws.close);
  expect(await outputOf("run a.feature --remote-browser agentcore", awsOn(aws.url, app.dir))).toContain(words);
});

test("a browser that AgentCore does not stop is warned of, in the terminal's language", async () => {
  const aws = await serve(({ url }, response) =>
    response.writeHead(url.includes("stop") ? 403 : 200).end(JSON.stringify({ sessionId: "s", message: "Denied" })),
  );
  onTestFinished(aws.close);
  const output = await outputOf("doctor --remote-browser agentcore --language zh", awsOn(aws.url, app.dir));
  expect(output).toMatch(/仍在计费：Denied\n {2}aws .* --session-id s/);
});

test("a stack that cannot be read is named", async () => {
  const aws = await serve((_, response) =>
    response
      .writeHead(403)
      .end("<ErrorResponse><Error><Code>AccessDenied</Code><Message>Not yours</Message></Error></ErrorResponse>"),
  );
  onTestFinished(aws.close);
  const { stderr } = await app.sayso(["destroy", "--yes"], awsOn(aws.url, app.dir));
  expect(stderr).toContain("cannot be read. Check --region and --profile: Not yours");
});

test("a model's provider must be known, and have its package", async () => {
  await expect(async () => openModel({ model: "owl/wise" }, {})).rejects.toThrow('There is no provider "owl"');
  const hiding = importing(new URL("../support/hide-packages.mjs", import.meta.url));
  const variables = {
    ...env,
    ...hiding,
    AWS_ACCESS_KEY_ID: undefined,
    HIDDEN_PACKAGES: "@aws-sdk/credential-provider-node",
  };
  expect(await outputOf("doctor --model bedrock/any", variables)).toContain(
    "with a profile or a role needs one more package",
  );
});

test.each([
  ["ends", "The process that holds the tunnel ended before it was open."],
  ["is silent", "ngrok did not open a tunnel within 30 s"],
])("a tunnel whose keeper %s is not waited for", async (how, words) => {
  // The keeper does not get as far as ngrok. The command's time for it is cut to nothing.
  const [keeper, command] =
    how === "ends"
      ? ["process.exit()", ""]
      : [
          "await new Promise(() => process.on('disconnect', () => process.exit()))",
          "AbortSignal.timeout = () => AbortSignal.abort()",
        ];
  const script = `if (process.argv[1].includes("tunnel-keeper")) { ${keeper} } else { ${command} }`;
  const variables = { ...importing(`data:text/javascript,${encodeURIComponent(script)}`), NGROK_AUTHTOKEN: "dummy" };
  expect(await outputOf("run a.feature --expose-local http://127.0.0.1:1", variables)).toContain(words);
});
