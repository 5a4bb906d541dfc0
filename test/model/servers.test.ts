// Each server answers as the service that it stands for is documented or reported to.
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { Secrets } from "../../src/core/secrets.ts";
import { Budget } from "../../src/engine/budget.ts";
import { completeChat } from "../../src/engine/midscene/as-openai.ts";
import { openClient } from "../../src/engine/model/client/open-client.ts";
import { endpointOf } from "../../src/engine/model/client/providers.ts";
import { proxyFor } from "../../src/util/fetch.ts";
import { project } from "../support/cli.ts";
import { serve } from "../support/server.ts";

const QUESTION = { name: "trial", instructions: "Say so.", schema: z.object({ list: z.array(z.int()).max(3) }) };
const completion = ({ content = '{"mark": "larch", "list": [1]}', finish = "stop", usage = {} } = {}) => [
  200,
  { choices: [{ finish_reason: finish, message: { role: "assistant", content } }], usage },
];

async function connect(reply, settingsAt = (_url) => ({}), envAt = (_url) => ({})) {
  const [requests, spent] = [[], []];
  const server = await serve(async (request, response) => {
    const body = await json(request);
    requests.push({ url: request.url, headers: request.headers, body });
    const [status, answer, headers] = reply(body);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(answer));
  });
  onTestFinished(server.close);
  const usual = { model: "openai-compatible/m", modelBaseUrl: `${server.url}/v1`, modelTimeout: 20, prices: {} };
  const surroundings = { env: envAt(server.url), secrets: new Secrets(), budget: new Budget(undefined, 0) };
  const client = await openClient({ ...usual, ...settingsAt(server.url) }, surroundings);
  const caller = { signal: new AbortController().signal, redact: String, spend: (usage) => spent.push(usage) };
  return { requests, spent, client, caller, ask: (prompt = "Well?") => client.ask(QUESTION, prompt, caller) };
}

test.each([
  ["counts half of the prompt", completion({ usage: { prompt_tokens: 2050 } }), /read only 2050 tokens.*OLLAMA/, 1],
  ["never saw the first line", completion({ content: '{"list": [1]}' }), /may have cut the request short/, 3],
  ["cuts its reply off", completion({ finish: "length" }), /was cut off/, 1],
  ["filters its reply", completion({ finish: "content_filter" }), /content filter/, 1],
  ["wraps its error in a list", [403, [{ error: { message: "API key not valid" } }]], /HTTP 403.*key not valid/, 1],
  ["asks for a long wait", [429, { error: { message: "Slow down" } }, { "retry-after": "60" }], /429: Slow.*60 s/, 1],
])("a server that %s gives no answer", async (_how, reply, fault, calls) => {
  const { ask, requests } = await connect(() => reply);
  await expect(ask("row ".repeat(4200))).rejects.toThrow(fault);
  expect(requests).toHaveLength(calls);
});

test("what a server refuses is mended once, and stays so", async () => {
  const { ask, requests } = await connect((body) => {
    if (body.response_format) return [400, [{ error: { message: "Request contains an invalid argument." } }]];
    const message = "parameter.enable_thinking must be set to false for non-streaming calls";
    return body.enable_thinking === false ? completion() : [400, { error: { message } }];
  });
  expect([await ask(), await ask()]).toEqual([{ list: [1] }, { list: [1] }]);
  expect(requests).toHaveLength(4);
  expect(JSON.stringify(requests[0].body.response_format)).not.toContain("maxItems");
});

test("a deployment's address keeps its query, the config's fields are sent, and all tokens are priced", async () => {
  const usage = {
    prompt_tokens: 100,
    completion_tokens: 10,
    total_tokens: 150,
    prompt_tokens_details: { cached_tokens: 80 },
  };
  const { ask, requests, spent } = await connect(
    () => completion({ usage }),
    (url) => ({
      modelBaseUrl: `${url}/openai/deployments/d/chat/completions?api-version=2024-10-21`,
      modelFields: { reasoning_effort: "low", response_format: null },
      prices: { "openai-compatible/m": { input: 10, cachedInput: 1, output: 100 } },
    }),
    () => ({ SAYSO_MODEL_API_KEY: "own" }),
  );
  await ask();
  expect(requests).toMatchObject([
    { url: "/openai/deployments/d/chat/completions?api-version=2024-10-21", headers: { "api-key": "own" } },
  ]);
  expect(Object.keys(requests[0].body)).toEqual(["model", "messages", "reasoning_effort"]);
  expect(spent.at(-1)).toMatchObject({ outputTokens: 50, cost: 0.00528 });
});

test("a gateway is addressed as Anthropic's own tools do it", async () => {
  const usage = { input_tokens: 5, output_tokens: 5 };
  const { ask, requests } = await connect(
    () => [200, { type: "message", content: [{ type: "text", text: '{"list": []}' }], stop_reason: "end_turn", usage }],
    () => ({ model: "anthropic/m", modelBaseUrl: undefined }),
    (url) => ({ ANTHROPIC_BASE_URL: `${url}/anthropic`, ANTHROPIC_AUTH_TOKEN: "token" }),
  );
  await ask();
  expect(requests).toMatchObject([{ url: "/anthropic/v1/messages", headers: { authorization: "Bearer token" } }]);
});

test("a call goes through the proxy that the environment names", async () => {
  const { ask, requests } = await connect(
    () => completion(),
    () => ({ modelBaseUrl: "http://model.invalid/v1" }),
    (url) => ({ HTTP_PROXY: url }),
  );
  await ask();
  expect(requests).toMatchObject([{ url: "http://model.invalid/v1/chat/completions" }]);
});

test.each([
  ["https://api.example.test/v1", "http://proxy.test:8080"],
  ["https://llm.corp.test/v1", undefined],
  ["https://notcorp.test/v1", "http://proxy.test:8080"],
  ["https://127.0.0.1:11434/v1", undefined],
  ["https://[::1]/v1", undefined],
])("the proxy for %s is %s", (url, proxy) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy.test:8080", no_proxy: "a.test, .corp.test" })).toBe(proxy);
});

test.each([
  ["https://ws-1.cn-beijing.maas.aliyuncs.com/compatible-mode/v1", "dashscope"],
  ["https://generativelanguage.googleapis.com/v1beta/openai/", "gemini"],
  ["https://api.openai.com.example.test/v1", undefined],
])("the key for %s is that of %s", (modelBaseUrl, key) => {
  const env = { DASHSCOPE_API_KEY: "dashscope", GEMINI_API_KEY: "gemini", OPENAI_API_KEY: "openai" };
  expect(endpointOf({ model: "openai-compatible/m", modelBaseUrl }, env).apiKey).toBe(key);
});

test("Midscene's own fields are passed on, but for a temperature that the model would refuse", async () => {
  const { client, caller, requests } = await connect(() => completion());
  const image_url = { url: "data:image/jpeg;base64,AAAA", detail: "original" };
  const messages = [{ role: "user", content: [{ type: "image_url", image_url }] }];
  await completeChat({ model: "gpt-5.4", messages, temperature: 0, reasoning_effort: "none" }, client, caller);
  expect(requests[0].body).toEqual({ model: "m", messages, reasoning_effort: "none" });
});

test("doctor tries the model", async () => {
  const server = await serve((_request, response) => response.writeHead(401).end('{"message": "No such key"}'));
  onTestFinished(server.close);
  const flags = ["--model", "openai-compatible/m", "--model-base-url", server.url, "--browser-path", "none"];
  const { stdout } = await project().sayso(["doctor", ...flags]);
  expect(stdout).toMatch(/Model: openai-compatible\/m could not be used: HTTP 401.*No such key/);
});
