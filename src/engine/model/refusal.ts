import type { Message } from "../../core/message.ts";
import { causeOf, render } from "../../locales/messages.ts";

/** Why a proposal is not taken. A model is told the `message`, and may try again. A tester is told `why`. */
export class Refusal extends Error {
  readonly why: Message;

  constructor(told: string, why?: Message) {
    super(told);
    this.why = causeOf({ why, message: told });
  }
}

/** A reason is a Message wherever a taught check can meet it. The `advice` is in the terms of a model's reply. */
export function refuse(reason: Message | string, advice?: string): never {
  if (typeof reason === "string") throw new Refusal(reason);
  throw new Refusal(advice ? `${render(reason)} ${advice}` : render(reason), reason);
}

/** For `catch`: any other error goes on. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Why a guard refuses, if it does. */
export function refusalOf(guard: () => void): Refusal | undefined {
  try {
    guard();
    return undefined;
  } catch (error) {
    return asRefusal(error);
  }
}
