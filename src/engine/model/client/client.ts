import {
  APICallError,
  generateText,
  type LanguageModel,
  type LanguageModelUsage,
  type ModelMessage,
  Output,
  RetryError,
  type UserContent,
} from "ai";
import * as z from "zod";
import { excerpt } from "../../../screen/text/words.ts";
import { messageOf } from "../../../util/text.ts";
import type { Budget } from "../../budget.ts";
import type { Stage } from "../../engine.ts";
import { readReply } from "./read-reply.ts";

export interface ClientSettings {
  model: string;
  modelVision: "auto" | "on" | "off";
  modelTimeout: number;
  prices: Record<string, { input: number; output: number }>;
}

export interface Question<Reply> {
  /** What kind of question it is: `actions`, `checks`, `confirmation` or `judgement`. */
  name: string;
  instructions: string;
  schema: z.ZodType<Reply>;
}

/** The SDK waits 2, 4 and 8 seconds, or as long as the server asks. */
const RETRIES = 3;
const MALFORMED_TRIES = 3;
const SEES = /claude|gpt-(4o|4\.1|[5-9])|gemini|vision|llava|pixtral|[\d-]vl\b|nova-(\d-)?(lite|pro|premier)/i;

// The SDK would print them on standard output.
globalThis.AI_SDK_LOG_WARNINGS = false;

const refusesSchema = (error: unknown) =>
  APICallError.isInstance(error) &&
  !error.isRetryable &&
  /response_format|json_schema/i.test(`${error.message}${error.responseBody}`);

/** Servers differ in how much of JSON Schema they know. All know `anyOf`. */
const jsonSchemaOf = (schema: z.ZodType) =>
  JSON.parse(JSON.stringify(z.toJSONSchema(schema)).replaceAll('"oneOf"', '"anyOf"'));

/** The one way to a model: it masks what is sent, keeps to the run's budget, and counts what is used. */
export class ModelClient {
  readonly #model: LanguageModel;
  readonly #settings: ClientSettings;
  readonly #budget: Budget;
  /** The instructions spell the form out as well, since other providers and some servers take no such schema. */
  #sendsSchema: boolean;

  constructor(model: LanguageModel, settings: ClientSettings, budget: Budget) {
    this.#model = model;
    this.#settings = settings;
    this.#budget = budget;
    this.#sendsSchema = settings.model.startsWith("openai");
  }

  /** A malformed reply is sent back with its fault. Throws if the model cannot be had. */
  async ask<Reply>(question: Question<Reply>, prompt: string, stage: Stage): Promise<Reply> {
    const { model, modelVision } = this.#settings;
    const image = (modelVision === "auto" ? SEES.test(model) : modelVision === "on") && (await stage.screenshot());
    let note = "";
    for (let tries = 1; ; tries++) {
      const content: UserContent = [{ type: "text", text: stage.redact(prompt + note) }];
      if (image) content.push({ type: "image", image, mediaType: "image/jpeg" });
      const { text } = await this.#call((signal) => this.#generate(question, content, signal), stage);
      const read = readReply(text, question.schema);
      if (read.fault === undefined) return read.reply;
      if (tries === MALFORMED_TRIES)
        throw new Error(`${model} gave ${tries} replies that could not be used. ${read.fault}`);
      note = `\n\nYour last reply could not be used. ${read.fault} Reply again, with only the JSON object.`;
    }
  }

  /** Sends another engine's own conversation. */
  relay(messages: ModelMessage[], temperature: number | undefined, stage: Stage) {
    const options = { model: this.#model, messages, allowSystemInMessages: true, temperature, maxRetries: RETRIES };
    return this.#call((abortSignal) => generateText({ ...options, abortSignal }), stage);
  }

  async #call(send: (abortSignal: AbortSignal) => Promise<{ text: string; usage: LanguageModelUsage }>, stage: Stage) {
    const { model, modelTimeout, prices } = this.#settings;
    this.#budget.spendCall(stage);
    const timeout = AbortSignal.timeout(Math.ceil(modelTimeout * 1000));
    try {
      const { text, usage } = await send(AbortSignal.any([stage.signal, timeout]));
      const { inputTokens = 0, outputTokens = 0 } = usage;
      const price = prices[model];
      const cost = price && (inputTokens * price.input + outputTokens * price.output) / 1e6;
      stage.spend({ modelCalls: 0, inputTokens, outputTokens, cost });
      return { text, inputTokens, outputTokens };
    } catch (error) {
      stage.signal.throwIfAborted();
      if (timeout.aborted)
        throw new Error(`${model} gave no answer in ${modelTimeout} s. If it is only slow, raise --model-timeout.`);
      const [cause, tries] = RetryError.isInstance(error)
        ? [error.lastError, ` after ${error.errors.length} tries`]
        : [error, ""];
      const status = APICallError.isInstance(cause) && cause.statusCode ? `HTTP ${cause.statusCode}: ` : "";
      throw new Error(`${model} could not be used${tries}: ${status}${excerpt(stage.redact(messageOf(cause)), 400)}`);
    }
  }

  async #generate(question: Question<unknown>, content: UserContent, abortSignal: AbortSignal) {
    const { name, instructions } = question;
    const schema = jsonSchemaOf(question.schema);
    const send = (withSchema: boolean) =>
      generateText({
        model: this.#model,
        system: instructions,
        messages: [{ role: "user", content }],
        // The server is given the schema, and the reply still comes back as text, to be read more kindly than the SDK would.
        output: withSchema
          ? { ...Output.text(), responseFormat: Promise.resolve({ type: "json", name, schema }) }
          : undefined,
        providerOptions: { compatible: { strictJsonSchema: false } },
        maxRetries: RETRIES,
        abortSignal,
      });
    return send(this.#sendsSchema).catch((error: unknown) => {
      if (!refusesSchema(error)) throw error;
      this.#sendsSchema = false;
      return send(false);
    });
  }
}
