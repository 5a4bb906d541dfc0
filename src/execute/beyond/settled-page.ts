import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import { failureOf } from "../../screen/model/coverage.ts";
import { nativeDialogIn } from "../../surface/session.ts";
import { work } from "../../surface/work.ts";
import { stepTimeoutMs } from "../session/session.ts";
import type { OpContext } from "./op-context.ts";

const POLL_MS = 50;

/** Waits, as for any negative, until the page has nothing under way. Says why, if it is then not fit to be judged. */
export async function doubtOfPage({ session, web }: OpContext, driver = session.driver): Promise<Message | undefined> {
  const { signal } = session;
  const deadline = Date.now() + 2 * stepTimeoutMs(session);
  for (;;) {
    const page = await driver.glance();
    if (!page) return message("act.noPage");
    const { view, acknowledged = [] } = page;
    if (nativeDialogIn(view)) return message("beyond.behindDialog");
    const asset = web.traffic.awaited;
    const unfinished = view.pending ?? view.awaited ?? (asset === undefined ? undefined : work("loadOf", asset));
    if (!unfinished) return failureOf(view, acknowledged);
    if (Date.now() >= deadline) return message("wait.unsettled", unfinished);
    await sleep(POLL_MS, undefined, { signal });
  }
}
