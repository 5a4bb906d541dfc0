import { excerpt } from "../../screen/text/words.ts";
import { type Ending, undecided } from "../engine.ts";
import type { ModelClient } from "./client/client.ts";

export interface Model {
  client: ModelClient;
  settings: { modelScreenTokens: number; assertionVotes: number; judging: boolean };
}

/** A model's word is never enough to fail a step. */
export function declined(answer: "cannot" | "ask", message = "It gave no reason."): Ending {
  const said = excerpt(message, 500);
  return answer === "ask"
    ? { ...undecided(`The model needs to know: ${said}`), question: said }
    : undecided(`The model cannot do this step: ${said}`);
}
