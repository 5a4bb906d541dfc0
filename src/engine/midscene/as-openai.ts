import type { ModelMessage } from "ai";
import type { Stage } from "../engine.ts";
import type { ModelClient } from "../model/client/client.ts";

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string; detail?: string } };

interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string | Part[];
}

/** OpenAI's reasoning models refuse a temperature, and those before 5.1 also refuse to do without reasoning. */
const REASONS = /gpt-[5-9]/i;
const NO_EFFORTLESS = /gpt-5(?!\.\d)/i;

function toModelMessage({ role, content }: ChatMessage): ModelMessage {
  const parts: Part[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (role !== "user")
    return { role, content: parts.map((part) => (part.type === "text" ? part.text : "")).join("\n") };
  return {
    role,
    content: parts.map((part) =>
      part.type === "text"
        ? part
        : {
            type: "image",
            image: part.image_url.url,
            // The SDK has no word for how closely a picture is to be read, and lays these fields over its own.
            providerOptions: part.image_url.detail ? { openaiCompatible: { image_url: part.image_url } } : undefined,
          },
    ),
  };
}

/** One call of OpenAI's client, which is all that Midscene speaks, answered by whichever model Sayso has. */
export async function completeChat(
  request: { messages: ChatMessage[]; temperature?: number; model?: string; stream?: boolean },
  client: ModelClient,
  stage: Stage,
) {
  const { messages, temperature, model = "", stream: _stream, ...fields } = request;
  const conversation = {
    messages: messages.map(toModelMessage),
    temperature: REASONS.test(model) ? undefined : temperature,
    fields: NO_EFFORTLESS.test(model) ? { ...fields, reasoning_effort: undefined } : fields,
  };
  const { text, inputTokens, outputTokens } = await client.relay(conversation, stage);
  return {
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: text } }],
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens },
  };
}
