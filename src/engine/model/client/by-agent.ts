import { setTimeout as sleep } from "node:timers/promises";
import { breakdown } from "../../../locales/input-errors.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Transport } from "./transport.ts";

const LOOK_MS = 100;

/** A coding agent takes as long as it likes, so the job's clock stands still. Its tokens are not known. */
export const byAgent = (mailbox: Mailbox): Transport => ({
  send: ({ question: { name, instructions }, prompt, image }, { offClock, signal, caseName }) =>
    offClock(async () => {
      const id = mailbox.post({ kind: name, caseName, instructions, prompt }, image);
      try {
        for (;;) {
          const text = mailbox.answerTo(id);
          if (text !== undefined) return { text, inputTokens: 0, outputTokens: 0 };
          await sleep(LOOK_MS);
          signal.throwIfAborted();
        }
      } finally {
        mailbox.withdraw(id);
      }
    }),
  relay: () => Promise.reject(breakdown("run.midsceneNeedsModel")),
});
