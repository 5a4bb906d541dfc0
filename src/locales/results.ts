// The parts of results and plans that carry a Message together with its English.

import type { Message } from "../core/message.ts";
import type { Source } from "../core/test/case.ts";
import type { Note } from "../core/test/job.ts";
import { because, render } from "./messages.ts";

export const unverifiable = (why: Message) => ({ status: "unverifiable" as const, ...because(why) });

export const failed = (why: Message) => ({ status: "failed" as const, ...because(why) });

const note =
  (level: Note["level"]) =>
  (why: Message, source?: Source): Note => ({ level, why, text: render(why), ...(source && { source }) });

export const warningNote = note("warning");

export const infoNote = note("info");
