import { generateText, type JSONValue, type LanguageModel, type ModelMessage, Output, type UserContent } from "ai";
import * as z from "zod";
import { breakdown } from "../../../locales/input-errors.ts";
import { isCutShort, MARK, withMark } from "./cut-short.ts";
import { asksForNoThinking, isBadRequest, withRetries } from "./retries.ts";
import type { Caller, Completion, Conversation, Request, Transport } from "./transport.ts";

export interface ApiSettings {
  model: string;
  modelTimeout: number;
}

type Call = Pick<Conversation, "messages" | "temperature" | "fields"> & { schema?: { name: string; schema: object } };

// The SDK would print them on standard output.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** Servers differ in how much of JSON Schema they know. All know `anyOf`, and Gemini refuses a bound on a list. */
const jsonSchemaOf = (schema: z.ZodType): object =>
  JSON.parse(JSON.stringify(z.toJSONSchema(schema)).replaceAll('"oneOf"', '"anyOf"'), (key, value) =>
    key === "maxItems" ? undefined : value,
  );

const textsIn = (messages: ModelMessage[]) =>
  messages.flatMap(({ content }) =>
    typeof content === "string" ? content : content.flatMap((part) => (part.type === "text" ? part.text : [])),
  );

/** A provider's API. It learns from a server's refusals what to leave out or add, and keeps that for the run. */
export class ByApi implements Transport {
  readonly #model: LanguageModel;
  readonly #settings: ApiSettings;
  /** Servers of one's own may cut a prompt to fit, where the providers refuse it. */
  readonly #mayCut: boolean;
  /** The instructions spell the form out as well, since other providers and some servers take no such schema. */
  #sendsSchema: boolean;
  #fields: Record<string, unknown> = {};

  constructor(model: LanguageModel, settings: ApiSettings) {
    this.#model = model;
    this.#settings = settings;
    this.#sendsSchema = settings.model.startsWith("openai");
    this.#mayCut = settings.model.startsWith("openai-compatible/");
  }

  async send({ question, prompt, image }: Request, caller: Caller): Promise<Completion> {
    const { name, instructions, schema } = this.#mayCut ? withMark(question) : question;
    const content: UserContent = [{ type: "text", text: prompt }];
    if (image) content.push({ type: "image", image, mediaType: "image/jpeg" });
    const messages: ModelMessage[] = [
      { role: "system", content: instructions },
      { role: "user", content },
    ];
    const completion = await this.#complete(
      { messages, fields: {}, schema: { name, schema: jsonSchemaOf(schema) } },
      caller,
    );
    return { ...completion, isUnmarked: this.#mayCut && !completion.text.includes(MARK) };
  }

  relay(conversation: Conversation, caller: Caller): Promise<Completion> {
    return this.#complete(conversation, caller);
  }

  async #complete(call: Call, caller: Caller): Promise<Completion> {
    const { model } = this.#settings;
    const { text, usage, finishReason } = await withRetries(this.#settings, caller, (signal) =>
      this.#adapt(call, signal),
    );
    const { inputTokens = 0, outputTokens = 0, inputTokenDetails, raw } = usage;
    if (finishReason === "length") throw breakdown("model.cutOff", model, outputTokens);
    if (finishReason === "content-filter") throw breakdown("model.filtered", model);
    if (this.#mayCut && isCutShort(textsIn(call.messages), inputTokens))
      throw breakdown("model.cutShort", model, inputTokens);
    // Some servers count a model's thinking in the total alone.
    const total = typeof raw?.total_tokens === "number" ? raw.total_tokens : 0;
    return {
      text,
      inputTokens,
      outputTokens: Math.max(outputTokens, total - inputTokens),
      cachedTokens: inputTokenDetails.cacheReadTokens,
    };
  }

  /** Servers word their refusal of a schema in many ways, or not at all, so any bad request is tried once without. */
  async #adapt(call: Call, signal: AbortSignal) {
    let withSchema = this.#sendsSchema && call.schema !== undefined;
    for (;;) {
      const fields = this.#fields;
      try {
        const result = await this.#generate({ ...call, schema: withSchema ? call.schema : undefined }, signal);
        if (call.schema) this.#sendsSchema &&= withSchema;
        return result;
      } catch (error) {
        if (asksForNoThinking(error) && !("enable_thinking" in fields)) this.#fields = { enable_thinking: false };
        else if (isBadRequest(error) && withSchema) withSchema = false;
        else throw error;
      }
    }
  }

  #generate({ messages, temperature, fields, schema }: Call, abortSignal: AbortSignal) {
    const extra = { ...fields, ...this.#fields } as Record<string, JSONValue>;
    return generateText({
      model: this.#model,
      messages,
      allowSystemInMessages: true,
      temperature,
      // The server is given the schema, and the reply still comes back as text, to be read more kindly than the SDK would.
      output: schema && { ...Output.text(), responseFormat: Promise.resolve({ type: "json", ...schema }) },
      providerOptions: { compatible: { ...extra, strictJsonSchema: false } },
      maxRetries: 0,
      abortSignal,
    });
  }
}
