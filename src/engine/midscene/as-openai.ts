import type { ModelMessage } from "ai";
import type { Stage } from "../engine.ts";
import type { ModelClient } from "../model/client/client.ts";

type Part = { type: "text"; text: string } | { type: "image_url"; image_url: { url: string } };

interface ChatMessage {
  role: "system" | "user" | "assistant";
  content: string | Part[];
}

function toModelMessage({ role, content }: ChatMessage): ModelMessage {
  const parts: Part[] = typeof content === "string" ? [{ type: "text", text: content }] : content;
  if (role !== "user")
    return { role, content: parts.map((part) => (part.type === "text" ? part.text : "")).join("\n") };
  return {
    role,
    content: parts.map((part) => (part.type === "text" ? part : { type: "image", image: part.image_url.url })),
  };
}

/** One call of OpenAI's client, which is all that Midscene speaks, answered by whichever model Sayso has. */
export async function completeChat(
  request: { messages: ChatMessage[]; temperature?: number },
  client: ModelClient,
  stage: Stage,
) {
  const { text, inputTokens, outputTokens } = await client.relay(
    request.messages.map(toModelMessage),
    request.temperature,
    stage,
  );
  return {
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: text } }],
    usage: { prompt_tokens: inputTokens, completion_tokens: outputTokens, total_tokens: inputTokens + outputTokens },
  };
}
