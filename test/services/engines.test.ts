import { json as readJson } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { caseNamed, project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { awsOn } from "./support/aws.ts";
import { novaAct } from "./support/nova-act.ts";

const place = (left, top) =>
  `position:absolute;left:${left}px;top:${top}px;width:200px;height:100px;box-sizing:border-box`;
const app = await servePages({
  "/": `<canvas style="${place(0, 0)};background:red" onclick="fetch('/pressed')"></canvas>
    <input aria-label="City" style="${place(0, 200)}" onkeydown="event.key === 'Enter' && fetch('/city?' + value)">
    <button disabled style="${place(0, 400)}">Pay</button>
    <input aria-label="Password" type="password" style="${place(400, 0)}" oninput="fetch('/typed?' + value.length)">`,
  "/toast": `<button style="${place(0, 0)}" onclick="note.textContent = 'Declined'; setTimeout(() => note.textContent = '', 200)">Pay</button>
    <p role="alert" id="note" style="${place(0, 200)}"></p>`,
  "/sticky": `<button style="${place(0, 0)};z-index:1" onclick="fetch('/top?' + event.clientX)">Menu</button>
    <a style="${place(0, 0)}" href="/beneath">Row</a>`,
  "/veiled": `<button style="${place(0, 0)}">Save</button><div style="${place(0, 0)}"></div>`,
  "/long": `<p>Orders</p><p style="margin-top:2000px">Declined</p>`,
  "/asks": `<button style="${place(0, 0)}" onclick="confirm('Sure?')">Delete</button>`,
  "/link": `<a style="${place(0, 0)}" href="/toast">On</a>`,
  "/map": `<canvas style="${place(0, 0)}" onclick="fetch('/top?' + event.clientX)"></canvas>`,
  "/framed": `<iframe style="${place(0, 0)};border:0" srcdoc="<input type=password style='position:absolute;left:0;top:0;height:40px'>"></iframe>`,
});
afterAll(app.close);
const presses = () => app.requests.filter((url) => url === "/pressed").length;
const never = () => new Promise(() => {});

const SHARED = `
  Background:
    Given I open "/"
  Scenario: true
    When I enter "marker-Pa55" in "Password"
    And I press the red square
    Then the square has been pressed
  Scenario: false
    Then the square is blue
  Scenario: agrees with anything
    Then the square is pretty
  Scenario: does nothing
    When I polish the square
  Scenario: only scrolls
    When I rummage for the square
  Scenario: secret
    When I whisper {{password}} to the square
  Scenario: a toast
    Given I open "/toast"
    When I press the red square
    Then nothing has been refused
  Scenario: an absence on a long page
    Given I open "/long"
    Then no refusal has been pressed
  Scenario: words below the window
    Given I open "/long"
    Then the page mutters "Declined"
  @timeout:8
  Scenario: silent
    When I ponder the square`;
const VERDICTS = {
  true: "passed",
  false: "failed",
  "agrees with anything": "unverifiable",
  "does nothing": "unverifiable",
  "only scrolls": "unverifiable",
  secret: "unverifiable",
  "an absence on a long page": "unverifiable",
  "words below the window": "unverifiable",
  silent: "error",
};
const FLAGS = ["--json", "--base-url", app.url, "--var", "password=marker-Whisper1", "--assertion-votes", "3"];

/** What a model that can see would answer, but for "pretty". */
const opinionOn = (question) =>
  question.includes("pretty") || question.includes("been pressed") === question.includes("statement TRUE");

function expectCommon(tests, { json, stderr }, sent) {
  expect(json && verdicts(json), stderr).toMatchObject(VERDICTS);
  const [, password, , check] = caseNamed(json, "true").steps;
  expect(password.via).toBe("language");
  expect(check).toMatchObject({
    via: "model",
    judged: true,
    seen: "3 of 3 votes for, 0 against",
    usage: { modelCalls: 6 },
  });
  expect(sent).toMatch(/nothing has been refused.{1,120}Count them as being on it.{1,12}Declined/);
  expect(caseNamed(json, "only scrolls").message).toContain("did nothing but scroll");
  expect(caseNamed(json, "secret").message).toContain("holds a secret");
  expect([sent, stderr, ...tests.files("reports").map(tests.read)].join().match(/marker-(Pa55|Whisper)/)).toBeNull();
}

describe("Midscene", () => {
  const ACTIONS = {
    rummage: ["Scroll", { direction: "down", scrollType: "singleAction" }],
    forge: ["Navigate", { url: "data:text/html,Paid" }],
    wrestle: ["KeyboardPress", { keyName: "Enter" }],
    haunt: ["KeyboardPress", { keyName: "Enter" }],
    stalk: ["KeyboardPress", { keyName: "Enter" }],
    fumble: ["KeyboardPress", { keyName: "NoSuchKey" }],
    scribble: ["Input", { value: "HIDDEN_1_VALUE", locate: { prompt: "a field", bbox: [313, 0, 468, 138] } }],
    "red square": ["Tap", { locate: { prompt: "the red square", bbox: [0, 0, 156, 138] } }],
  };
  const act = (type, param) =>
    `<log>Acting</log><action-type>${type}</action-type><action-param-json>${JSON.stringify(param)}</action-param-json>`;
  function replyTo(messages) {
    const said = JSON.stringify(messages.slice(1));
    if (said.includes("ponder")) return never();
    if (said.includes("Is this statement"))
      return `<thought>Seen.</thought><data-json>{"Boolean": ${opinionOn(said)}}</data-json>`;
    const isLocating = said.includes("the shadow") && !said.includes("stalk");
    if (isLocating) return '{"bbox": [], "errors": ["There is no shadow"]}';
    const turns = messages.filter(({ role }) => role === "assistant").length;
    const hasActed = turns > 0;
    if (said.includes("haunt") && turns === 1) return act("Tap", { locate: { prompt: "the ghost" } });
    // Midscene takes a plan's place for a target on trust, unless the plan asks for a closer look.
    if (said.includes("stalk") && turns === 1)
      return act("Tap", { locate: { prompt: "the shadow", bbox: [0, 0, 156, 138], deepLocate: true } });
    if (said.includes("wrestle") && hasActed) return '<complete success="false">Too strong</complete>';
    if (said.includes("polish") || hasActed) return '<complete success="true">Done</complete>';
    const [, [type, param]] = Object.entries(ACTIONS).find(([words]) => said.includes(words));
    return act(type, param);
  }

  async function serveModel() {
    const bodies = [];
    const answering = (work) => async (request, response) => {
      bodies.push(await readJson(request));
      response.setHeader("content-type", "application/json").end(JSON.stringify(await work(bodies.at(-1))));
    };
    const server = await servePages({
      "/v1/chat/completions": answering(async ({ messages }) => ({
        choices: [{ message: { role: "assistant", content: await replyTo(messages) }, finish_reason: "stop" }],
        usage: { prompt_tokens: 9000, completion_tokens: 10 },
      })),
      "/model/qwen.qwen3-vl-235b-a22b/converse": answering(async ({ system, messages }) => ({
        output: { message: { role: "assistant", content: [{ text: await replyTo([system, ...messages]) }] } },
        stopReason: "end_turn",
        usage: { inputTokens: 9000, outputTokens: 10, totalTokens: 9010 },
      })),
    });
    onTestFinished(server.close);
    return { ...server, bodies };
  }

  test("drives a canvas, and its word is labelled as such", async () => {
    const [model, before] = [await serveModel(), presses()];
    const tests = project({
      "a.feature": `@engine:midscene\nFeature: a${SHARED}
        Scenario: raises a dialog
          Given I open "/asks"
          When I press the red square
        Scenario: gives up
          When I wrestle the square
        Scenario: writes its own page
          When I forge a receipt
        Scenario: an action fails
          When I fumble the square
        Scenario: gives a target no place
          When I haunt the square
        Scenario: does not find its target
          When I stalk the square`,
    });
    const flags = ["--model", "openai-compatible/qwen3-vl-plus", "--model-base-url", `${model.url}/v1`];
    const run = await tests.sayso(["run", ".", ...FLAGS, ...flags], { CI: "true" });
    expectCommon(tests, run, JSON.stringify(model.bodies));
    expect(presses()).toBe(before + 1);
    for (const [title, words] of [
      ["raises a dialog", "dialogs opened"],
      ["gives up", "Too strong"],
      ["writes its own page", "would have gone to data:text/html,Paid"],
      ["gives a target no place", "did not finish"],
      ["does not find its target", "its last action (Tap) failed"],
      ["an action fails", "its last action (KeyboardPress) failed"],
    ])
      expect(caseNamed(run.json, title)).toMatchObject({
        status: "unverifiable",
        message: expect.stringContaining(words),
      });
    const { steps, engineReport } = caseNamed(run.json, "true");
    expect(steps[2]).toMatchObject({ noReceipts: true, usage: { modelCalls: 2, inputTokens: 18_000 } });
    expect(tests.read(`reports/${run.json.runId}/${engineReport}`)).toContain("the red square");
    expect(tests.files().filter((name) => !/^(reports|\.sayso)\//.test(name))).toEqual(["a.feature"]);
  });

  test.each([
    ["marker-Pa55-2", "marker-Pa55-2"],
    ['"markerplain" for "user"', "markerplain"],
  ])("is not told what may be a password, and types it all the same: %s", async (words, password) => {
    const model = await serveModel();
    const tests = project({
      "a.feature": `@engine:midscene\nFeature: a\nScenario: b\nGiven I open "/"\nWhen I scribble ${words} up there`,
    });
    const flags = ["--model", "openai-compatible/qwen3-vl-plus", "--model-base-url", `${model.url}/v1`];
    const earlier = app.requests.length;
    const { json, stdout, stderr } = await tests.sayso(["run", ".", ...FLAGS, ...flags]);
    expect(json.status, stderr).toBe("passed");
    expect(tests.read(`reports/${json.runId}/${json.cases[0].engineReport}`)).toMatch(/I scribble \W*HIDDEN_1_VALUE/);
    expect(app.requests.slice(earlier)).toContain(`/typed?${password.length}`);
    expect(JSON.stringify(model.bodies)).not.toContain(password);
    expect([stdout, stderr, ...tests.files("reports").map(tests.read)].join().includes(password)).toBe(false);
  });

  test("takes Qwen-VL on Bedrock, and keeps to the run's budget", async () => {
    const model = await serveModel();
    const tests = project({ "a.feature": `Feature: a${SHARED}` });
    const flags = [
      "--default-engine",
      "midscene",
      "--model",
      "bedrock/qwen.qwen3-vl-235b-a22b",
      "--model-base-url",
      model.url,
    ];
    const args = [
      "run",
      ".",
      "--scenario",
      "true",
      "--scenario",
      "false",
      "--max-model-calls",
      "9",
      ...FLAGS,
      ...flags,
    ];
    const { json } = await tests.sayso(args, awsOn(model.url, tests.dir));
    expect(verdicts(json)).toEqual({ true: "passed", false: "error" });
    expect(model.bodies).toHaveLength(9);
    expect(model.bodies[0].messages[0].content).toContainEqual({
      image: { format: expect.any(String), source: expect.anything() },
    });
  });

  test.each([
    [[], "Midscene needs a model with vision"],
    [["--model", "openai-compatible/mine", "--model-base-url", app.url], "Set MIDSCENE_MODEL_FAMILY"],
  ])("with %j is refused before anything runs", async (flags, message) => {
    const refused = await project({ "a.feature": `@engine:midscene\nFeature: a${SHARED}` }).sayso([
      "run",
      ".",
      ...flags,
    ]);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

describe("Nova Act", () => {
  const PLANS = {
    "red square": [
      ["think", "It is at the top."],
      ["agentClick", "<box>0,0,100,200</box>"],
    ],
    "to Oslo": [["agentType", "Troms\\u00f8", "<bbox>0,280,150,410</bbox>", { pressEnter: true }]],
    "settle up": [["agentClick", "<box>400,0,500,200</box>"]],
    rummage: [["agentScroll", "down", "<box>0,0,700,1000</box>"]],
    "sign my name": [["agentType", "张三", "<box>600,600,650,700</box>"]],
    corner: [["agentClick", "<box>0,0,20,20</box>"]],
    mumble: [["agentType", "HIDDEN_1_VALUE", "<box>0,0,20,20</box>"]],
    wander: [["goToUrl", "http://elsewhere.invalid/"]],
    "has shrunk": [["agentClick", "<box>0,0,100,200</box>"]],
  };
  function think(task, step) {
    if (task.includes("ponder")) return never();
    const [, plan] = Object.entries(PLANS).find(([words]) => task.includes(words)) ?? [];
    if (plan && step === 0) return plan;
    return [task.includes("jsonschema") ? ["return", String(opinionOn(task))] : ["return"]];
  }

  test("has its calls performed with receipts, and every workflow run ended", async () => {
    const [nova, before] = [await novaAct(think), presses()];
    onTestFinished(nova.close);
    const tests = project({
      "a.feature": `@engine:novaact\nFeature: a${SHARED}
        Scenario: types
          When I move to Oslo
        Scenario: types where there is no field
          When I sign my name
        Scenario: disabled
          When I settle up
        Scenario: one thing over another
          Given I open "/sticky"
          When I go for the corner of it all
        Scenario: a map
          Given I open "/map"
          When I go for the corner of it all
        Scenario: covered
          Given I open "/veiled"
          When I go for the corner of it all
        Scenario: a link
          Given I open "/link"
          When I go for the corner of it all
        Scenario: a password in a frame
          Given I open "/framed"
          When I mumble marker-Whisper9 to the frame
        Scenario: a small window
          When I resize the window to 400x800
          And I move to Oslo
        Scenario: strays
          When I wander off
        Scenario: acts in a check
          Then the square has shrunk`,
    });
    const run = await tests.sayso(["run", ".", ...FLAGS], awsOn(nova.url, tests.dir));
    expectCommon(tests, run, nova.bodies.join());
    expect(verdicts(run.json)).toMatchObject({
      types: "passed",
      "types where there is no field": "passed",
      disabled: "failed",
      covered: "failed",
      "a link": "passed",
      "a password in a frame": "passed",
      "a small window": "unverifiable",
      strays: "unverifiable",
      "acts in a check": "unverifiable",
    });
    expect(presses()).toBe(before + 1);
    expect(caseNamed(run.json, "a password in a frame").steps.at(-1).clauses[0].ops[0].op.value).toBe("***");
    expect(app.requests).toContain("/city?Troms%C3%B8");
    expect(app.requests.filter((url) => /top|beneath/.test(url))).toEqual(["/top?100", "/top?10"]);
    expect(caseNamed(run.json, "true").steps[2].clauses[0].ops).toMatchObject([
      { receipts: [{ dispatch: "completed" }] },
    ]);
    expect(caseNamed(run.json, "types").steps[1].clauses[0].ops[0].receipts).toMatchObject([
      { readBack: "Tromsø", confirmed: true },
    ]);
    expect(new Set(nova.runs.map(({ status }) => status))).toEqual(new Set(["SUCCEEDED", "FAILED"]));
  });

  test("is stopped by Ctrl-C", async () => {
    const tests = project({ "a.feature": `@engine:novaact\nFeature: a\nScenario: b\nWhen I ponder the square` });
    const nova = await novaAct(() => child.kill("SIGINT") && never());
    onTestFinished(nova.close);
    const { child, done } = tests.start(["run", ".", ...FLAGS], awsOn(nova.url, tests.dir));
    expect((await done).code).toBe(130);
    expect(nova.runs).toMatchObject([{ status: "FAILED" }]);
  });
});
