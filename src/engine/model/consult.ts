import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { excerpt } from "../../screen/text/words.ts";
import type { Ending } from "../engine.ts";
import type { ModelClient } from "./client/client.ts";

export interface Model {
  client: ModelClient;
  settings: { modelScreenTokens: number; assertionVotes: number; judging: boolean };
}

/** A model's word is never enough to fail a step. */
export function declined(answer: "cannot" | "ask", reason = ""): Ending {
  const said = excerpt(reason, 500);
  return answer === "ask"
    ? { ...unverifiable(message("model.asks", said)), question: said }
    : unverifiable(message("model.cannot", said));
}
