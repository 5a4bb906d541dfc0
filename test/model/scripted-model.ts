import { text as readText } from "node:stream/consumers";
import { serve } from "../support/server.ts";

const textOf = (content) => (typeof content === "string" ? content : content.map((part) => part.text ?? "").join(""));

/** Each provider's wire format: how to recognise its request, and how it wraps a reply. */
const PROVIDERS = [
  {
    path: /\/chat\/completions$/,
    wrap: (content, { mark, prompt }) => ({
      choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: `${mark} ${content}` } }],
      usage: { prompt_tokens: prompt.length > 2500 ? prompt.length : 1000, completion_tokens: 50 },
    }),
  },
  {
    path: /\/messages$/,
    wrap: (text) => ({
      type: "message",
      content: [{ type: "text", text }],
      stop_reason: "end_turn",
      usage: { input_tokens: 1000, output_tokens: 50 },
    }),
  },
  {
    path: /\/converse$/,
    wrap: (text) => ({
      output: { message: { role: "assistant", content: [{ text }] } },
      stopReason: "end_turn",
      usage: { inputTokens: 1000, outputTokens: 50, totalTokens: 1050 },
    }),
  },
];

function readRequest(raw, headers) {
  const body = JSON.parse(raw);
  const instructions = textOf(body.system ?? body.messages[0].content);
  const prompt = textOf(body.messages.at(-1).content);
  const screen = /<screen>\n(.*)\n<\/screen>/s.exec(prompt)?.[1];
  return {
    raw,
    headers,
    prompt,
    screen,
    kind: /^You (\w+)/m
      .exec(instructions)[1]
      .replace("carry", "act")
      .replace("answer", "judge")
      .replace("compare", "read"),
    step: /^The (?:step to carry out|expectation|statement):\n(.*)/m.exec(prompt)?.[1],
    mark: /"mark": "(\w+)"/.exec(instructions)?.[1] ?? "",
    isFirst: !prompt.includes("Your actions for this step so far"),
    asksIfTrue: prompt.includes("is TRUE?"),
    /** The number of the thing that is described so, on the line that has `line`. */
    at(description, line = "") {
      const holder = screen.split("\n").find((each) => each.includes(`] ${description}`) && each.includes(line)) ?? "";
      return Number(/\d+$/.exec(holder.slice(0, holder.indexOf(`] ${description}`)))?.[0] ?? 0);
    },
  };
}

/**
 * A model on loopback that speaks to the real clients. `script` gives a reply as an object or as text, or a function
 * that answers the HTTP request itself. `reader` is asked whether checks say what their sentence does.
 */
export async function serveModel(script, reader = (_request) => ({ answer: "same" })) {
  const requests = [];
  const server = await serve(async (incoming, response) => {
    const request = readRequest(await readText(incoming), incoming.headers);
    requests.push(request);
    const reply = await (request.kind === "read" ? reader : script)(request);
    if (typeof reply === "function") return reply(response);
    const { wrap } = PROVIDERS.find(({ path }) => path.test(incoming.url));
    response.writeHead(200, { "content-type": "application/json" });
    response.end(JSON.stringify(wrap(typeof reply === "string" ? reply : JSON.stringify(reply), request)));
  });
  const url = `${server.url}/v1`;
  const env = { SAYSO_MODEL: "openai-compatible/scripted", SAYSO_MODEL_BASE_URL: url, CI: "" };
  return { url, requests, env, close: server.close };
}

export const click = (target) => ({ do: "click", target });
export const fill = (target, value) => ({ do: "fill", target, value });
export const done = (...actions) => ({ actions, status: "done" });
export const checks = (...list) => ({ answer: "checks", checks: list });
export const cell = (name, row) => ({ kind: "cell", name, within: { kind: "row", name: row } });
export const reads = (target, value) => ({ check: "reads", target, compare: "is", value });

/** A feature whose scenarios are titled by their keys. */
export const feature = (scenarios) =>
  `Feature: Shop\n${Object.entries(scenarios)
    .map(
      ([title, steps]) =>
        `  Scenario: ${title}\n${[steps]
          .flat()
          .map((step) => `    ${step}\n`)
          .join("")}`,
    )
    .join("")}`;
