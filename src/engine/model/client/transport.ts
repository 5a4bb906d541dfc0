import type { ModelMessage } from "ai";
import type * as z from "zod";
import type { Stage } from "../../engine.ts";

export interface Question<Reply> {
  /** What kind of question it is: `actions`, `checks`, `reading` or `judgement`. */
  name: string;
  instructions: string;
  schema: z.ZodType<Reply>;
}

/** What a transport needs of the step that asks. */
export type Caller = Pick<Stage, "signal" | "redact" | "spend" | "offClock" | "caseName">;

/** A question as it is sent. Its secrets are masked. */
export interface Request {
  question: Question<unknown>;
  prompt: string;
  image?: Buffer | undefined;
}

export interface Completion {
  text: string;
  inputTokens: number;
  outputTokens: number;
  /** Those of the input that the provider had cached. */
  cachedTokens?: number | undefined;
  /** It lacks the sign that the request was read from its start. */
  isUnmarked?: boolean;
}

/** Another engine's own conversation, with the fields that it adds to an OpenAI request. */
export interface Conversation {
  messages: ModelMessage[];
  temperature?: number | undefined;
  fields: Record<string, unknown>;
}

/** The way to whatever answers: a provider's API, or a coding agent. Each method throws if it cannot be had. */
export interface Transport {
  send(request: Request, caller: Caller): Promise<Completion>;
  relay(conversation: Conversation, caller: Caller): Promise<Completion>;
}
