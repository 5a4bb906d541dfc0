// This also runs in the page, so it takes only the types of the texts.
import type { Message, Param } from "../core/message.ts";
import type { WORK } from "../locales/en/messages/waiting.ts";

type WorkName = keyof typeof WORK extends `work.${infer Name}` ? Name : never;

/** Names something that an app has under way. */
export const work = (name: WorkName, ...params: Param[]): Message => ({ code: `work.${name}`, params });
