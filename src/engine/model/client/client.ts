import { errorSaying } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import type { Budget } from "../../budget.ts";
import type { Stage } from "../../engine.ts";
import { readReply } from "./read-reply.ts";
import type { Caller, Completion, Conversation, Question, Transport } from "./transport.ts";

export interface ClientSettings {
  model: string;
  modelVision: "auto" | "on" | "off";
  prices: Record<string, { input: number; output: number; cachedInput?: number | undefined }>;
}

const MALFORMED_TRIES = 3;
const UNMARKED = "It did not begin as the first line of your instructions says.";
const SEES =
  /claude|gpt-(4o|4\.1|[5-9])|\bo[34]\b(?<!o3(?=-mini))|gemini|gemma-?[3-9]|vision|llava|pixtral|[\d-]vl\b|qwen-?3\.[56]|glm-[\d.]+v|doubao-seed|nova-(\d-)?(lite|pro|premier)/i;

/** The one way to a model: it masks what is sent, keeps to the run's budget, and counts what is used. */
export class ModelClient {
  readonly #transport: Transport;
  readonly #settings: ClientSettings;
  readonly #budget: Budget;

  constructor(transport: Transport, settings: ClientSettings, budget: Budget) {
    this.#transport = transport;
    this.#settings = settings;
    this.#budget = budget;
  }

  /** The window, for a model that takes pictures. */
  async picture(stage: Stage): Promise<Buffer | undefined> {
    const { model, modelVision } = this.#settings;
    return (modelVision === "auto" ? SEES.test(model) : modelVision === "on") ? stage.screenshot() : undefined;
  }

  /** A malformed reply is sent back with its fault. Throws if the model cannot be had. */
  async ask<Reply>(question: Question<Reply>, prompt: string, caller: Caller, image?: Buffer): Promise<Reply> {
    let note = "";
    for (let tries = 1; ; tries++) {
      const request = { question, prompt: caller.redact(prompt + note), image };
      const { text, isUnmarked } = await this.#call(() => this.#transport.send(request, caller), caller);
      const read = isUnmarked ? { fault: UNMARKED } : readReply(text, question.schema);
      if (read.fault === undefined) return read.reply;
      const { model } = this.#settings;
      const why = isUnmarked ? message("model.unmarked", model) : message("model.malformed", model, tries, read.fault);
      if (tries === MALFORMED_TRIES) throw errorSaying(why, Error);
      note = `\n\nYour last reply could not be used. ${read.fault} Reply again, with only the JSON object.`;
    }
  }

  relay(conversation: Conversation, caller: Caller): Promise<Completion> {
    return this.#call(() => this.#transport.relay(conversation, caller), caller);
  }

  async #call(send: () => Promise<Completion>, caller: Caller): Promise<Completion> {
    this.#budget.spendCall(caller);
    const completion = await send();
    const { inputTokens, outputTokens, cachedTokens = 0 } = completion;
    const price = this.#settings.prices[this.#settings.model];
    const cost =
      price &&
      ((inputTokens - cachedTokens) * price.input +
        cachedTokens * (price.cachedInput ?? price.input) +
        outputTokens * price.output) /
        1e6;
    caller.spend({ modelCalls: 0, inputTokens, outputTokens, cost });
    return completion;
  }
}
