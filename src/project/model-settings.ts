import * as z from "zod";
import { httpUrlSchema } from "../util/http-url.ts";

const price = z.number().nonnegative();

/** These take one value each, and so have a flag and a SAYSO_ variable. The API key is never a setting, since settings are stored. */
export const modelScalars = {
  model: z
    .string()
    .regex(/^(?:agent$|(?:openai-compatible|openai|anthropic|bedrock)\/.)/, "config.model")
    .optional()
    .describe(
      "The model for steps that the grammar cannot do, as PROVIDER/NAME, or agent for a coding agent. None is used unless one is named",
    ),
  modelBaseUrl: httpUrlSchema.optional().describe("The address of the model's API"),
  modelVision: z
    .enum(["auto", "on", "off"])
    .default("auto")
    .describe("Whether the model is sent screenshots. auto goes by its name"),
  modelTimeout: z.number().positive().max(1_000_000).default(120).describe("Seconds for one answer, retries included"),
  modelScreenTokens: z.int().min(200).default(6000).describe("About how many tokens of a request the screen may take"),
  maxModelCalls: z.int().min(0).optional().describe("The most model calls that a run may make"),
  assertionVotes: z
    .int()
    .min(1)
    .max(25)
    .default(1)
    .describe("How many times the model judges an expectation that no check can express"),
  judging: z.boolean().default(true).describe("Whether the model may judge such an expectation at all"),
  lock: z
    .enum(["update", "frozen", "off"])
    .optional()
    .describe("Replay and write lock files, only replay them, or ignore them (default: frozen in CI, else update)"),
  region: z.string().min(1).optional().describe("The AWS region"),
  profile: z.string().min(1).optional().describe("The AWS profile"),
};

export const pricesSchema = z
  .record(z.string(), z.strictObject({ input: price, output: price, cachedInput: price.optional() }))
  .default({})
  .describe("For each PROVIDER/NAME, the price of a million input tokens, output tokens and cached input tokens");

export const modelFieldsSchema = z
  .record(z.string(), z.unknown())
  .optional()
  .describe("Fields to add to each request to the model, such as enable_thinking. null takes a field out");
