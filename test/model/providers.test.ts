import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PATIENTLY, visit } from "../report/support.ts";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { cell, checks, click, done, feature, reads, serveModel } from "./scripted-model.ts";
import { shop } from "./shop.ts";

const items = Array.from({ length: 2000 }, (_, index) => [`Item ${index + 1}`, "5", "yes"]);
const app = await servePages({ "/": shop(), "/big": shop({ products: items }) });

const GOOD = checks(reads(cell("Price", "Tea"), "4"));
const http =
  (status, message = "Try later") =>
  (response) =>
    response
      .writeHead(status, { "retry-after-ms": "10", "content-type": "application/json" })
      .end(JSON.stringify({ error: { message } }));
const vote = (holds, asksIfTrue) => ({
  answer: holds === asksIfTrue ? "Yes" : "no",
  citations: ["Oolong | 9 | no"],
  thought: "By its row.",
});
const votes =
  (...opinions) =>
  ({ kind, asksIfTrue }, call) =>
    kind === "judge" ? vote(opinions[Math.floor((call - 2) / 2)], asksIfTrue) : { answer: "judge" };

/** Each scenario is told apart by the last word of its step. `call` counts its requests, from 1. */
const SCRIPTS = {
  apiece: () => GOOD,
  wrapped: () =>
    `<think>{ hmm }</think>Here you are:\n\`\`\`json\n${JSON.stringify({ ...GOOD, message: null }).replace("}]", "},]")}\n\`\`\``,
  corrected: ({ prompt }) =>
    prompt.includes("could not be used") ? GOOD : { answer: "checks", checks: [{ ...GOOD.checks[0], negate: true }] },
  garbled: () => JSON.stringify(GOOD).slice(0, -2),
  limited: (_request, call) => (call < 3 ? http(429) : GOOD),
  down: () => http(503),
  slow: () => () => {},
  out: votes(true, false, true),
  off: votes(false, false, true),
  undecidedly: (request, call) => (call > 5 ? { answer: "unsure", citations: [] } : votes(true, false)(request, call)),
  impossible: () => ({ status: "cannot", message: "There is no such thing." }),
  forever: ({ at }) => done(click(at('button "Remove"', "Item 1777 |"))),
  plainly: ({ raw }) => (raw.includes("response_format") ? http(400, "response_format is not supported") : GOOD),
};
const model = await serveModel((request) =>
  SCRIPTS[request.step.split(" ").at(-1)](request, model.requests.filter(({ step }) => step === request.step).length),
);
afterAll(() => [app, model].map((server) => server.close()));

const costs = (word) => `Then "Tea" has for its price 4 ${word}`;
const RUN = ["run", "a.feature", "--json", "--base-url", app.url, "--lock", "update"];
const requestsFor = (word) => model.requests.filter(({ step }) => step.endsWith(word));

describe("an OpenAI-compatible server", () => {
  const tests = project({
    "a.feature": feature({
      ...Object.fromEntries(["wrapped", "corrected", "garbled", "limited", "down"].map((word) => [word, costs(word)])),
      majority: 'Then "Oolong" looks sold out',
      minority: 'Then "Oolong" looks a good buy, on and off',
      tie: 'Then "Oolong" looks dear, undecidedly',
      impossible: "When I attempt the impossible",
      big: ['Given I open "/big"', 'When I get rid of "Item 1777" forever'],
    }),
    "sayso.config.json": { rule: "Prices are in euros.", variables: { city: "Tromsø" } },
  });
  let run: Awaited<ReturnType<typeof tests.sayso>>;
  beforeAll(async () => {
    run = await tests.sayso([...RUN, "--assertion-votes", "3", "--max-concurrency", "2"], {
      ...model.env,
      SAYSO_MODEL_API_KEY: "sk-own",
      OPENAI_API_KEY: "sk-other",
    });
  });

  test("gives each reply its verdict", () => {
    expect(verdicts(run.json)).toEqual({
      wrapped: "passed",
      corrected: "passed",
      garbled: "error",
      limited: "passed",
      down: "error",
      majority: "passed",
      minority: "failed",
      tie: "unverifiable",
      impossible: "unverifiable",
      big: "passed",
    });
    expect(caseNamed(run.json, "down").message).toContain("after 4 tries: HTTP 503: Try later");
    expect(caseNamed(run.json, "garbled").steps[0].usage.modelCalls).toBe(3);
  });

  test("sends the key, the schema, the rule and the names of variables, and no screenshot", () => {
    const [{ headers, raw, prompt }] = requestsFor("wrapped");
    expect(headers.authorization).toBe("Bearer sk-own");
    expect(JSON.parse(raw).response_format.json_schema.schema.required).toContain("answer");
    expect(prompt).toMatch(/Prices are in euros.*\{\{city\}\}/s);
    expect(raw).not.toMatch(/Tromsø|image_url/);
  });

  test("keeps a table of 2,000 rows within the budget, with the row that the step is about", () => {
    const [{ screen }] = requestsFor("forever");
    expect(screen.length).toBeLessThan(6000 * 3);
    expect(screen).toMatch(/Item 1 \|.*lines left out.*Item 1777.*lines left out.*New product/s);
  });

  test("labels a judged step everywhere, and never locks it", async () => {
    expect(caseNamed(run.json, "majority").steps[0]).toMatchObject({
      judged: true,
      seen: "Oolong | 9 | no",
      usage: { modelCalls: 7 },
    });
    const folder = `reports/${run.json.runId}`;
    const explained = await tests.sayso(["explain", folder, "majority"]);
    for (const output of [
      run.stderr,
      explained.stdout,
      tests.read(`${folder}/junit.xml`),
      tests.read(`${folder}/messages.ndjson`),
    ])
      expect(output).toContain("looks sold out [judged by a model]");
    const { page } = await visit(pathToFileURL(join(tests.dir, folder, "index.html")).href);
    await page.getByRole("link", { name: /majority Judged/ }).click();
    await expect
      .poll(() => page.locator(".step.passed .sentence").innerText(), PATIENTLY)
      .toMatch(/looks sold out Judged/);
    expect(tests.read(`${folder}/index.html`)).toContain("on and off [judged by a model]");
    expect(tests.read("a.feature.lock")).not.toContain("Oolong");
  });
});

test("a slow model, the cap on calls, --no-judging, and a server that takes no schema", async () => {
  const scenarios = {
    plainly: costs("plainly"),
    judged: 'Then "Tea" looks sold out',
    slow: costs("slow"),
    capped: costs("apiece"),
  };
  const flags = ["--no-report", "--no-judging", "--max-model-calls", "4", "--model-timeout", "2"];
  const { json } = await project({ "a.feature": feature(scenarios) }).sayso([...RUN, ...flags], model.env);
  expect(json.cases).toMatchObject([
    { status: "passed" },
    { status: "unverifiable", message: expect.stringContaining("--no-judging") },
    { status: "error", message: expect.stringContaining("--model-timeout") },
    { status: "error", message: expect.stringContaining("--max-model-calls") },
  ]);
});

const AWS = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_BEARER_TOKEN_BEDROCK: "",
  AWS_ACCESS_KEY_ID: "AKIDENV",
  AWS_SECRET_ACCESS_KEY: "dummy",
  AWS_SHARED_CREDENTIALS_FILE: "credentials",
  AWS_CONFIG_FILE: "credentials",
};

test.each([
  [["--model", "anthropic/claude-sonnet-4-5"], { ANTHROPIC_API_KEY: "sk-ant" }, { "x-api-key": "sk-ant" }],
  [
    ["--model", "bedrock/us.anthropic.claude-sonnet-4-5", "--region", "eu-north-1", "--profile", "qa"],
    AWS,
    { authorization: expect.stringMatching(/AKIDQA\/\d+\/eu-north-1\/bedrock/) },
  ],
])("%s is sent a screenshot, under its own credentials", async (flags, env, headers) => {
  const tests = project({
    "a.feature": feature({ good: costs("apiece") }),
    credentials: "[qa]\naws_access_key_id = AKIDQA\naws_secret_access_key = dummy\n",
  });
  const { json } = await tests.sayso([...RUN, "--no-report", ...flags], { ...model.env, ...env });
  expect(json).toMatchObject({ status: "passed", usage: { modelCalls: 2, inputTokens: 2000, outputTokens: 100 } });
  expect(model.requests.at(-2)).toMatchObject({ headers, raw: expect.stringContaining("jpeg") });
});

test("a model that lacks its address stops the run before it starts", async () => {
  const run = await project({ "a.feature": feature({ good: costs("apiece") }) }).sayso(
    [...RUN, "--model", "openai-compatible/any"],
    { OPENAI_BASE_URL: "" },
  );
  expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining("Set SAYSO_MODEL_BASE_URL") });
});
