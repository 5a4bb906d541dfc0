import { setTimeout as sleep } from "node:timers/promises";
import { APICallError } from "ai";
import { breakdown } from "../../../locales/input-errors.ts";
import { excerpt } from "../../../screen/text/words.ts";
import { messageOf } from "../../../util/text.ts";
import type { Caller } from "./transport.ts";

const WAITS_MS = [2000, 4000, 8000];

export const isBadRequest = (error: unknown): error is APICallError =>
  APICallError.isInstance(error) && (error.statusCode === 400 || error.statusCode === 422);

/** DashScope's open Qwen3 models think only in a reply that streams. */
export const asksForNoThinking = (error: unknown): boolean =>
  isBadRequest(error) && /enable_thinking must be set to false/.test(error.responseBody ?? "");

/** `Retry-After` gives seconds or a date. */
function waitAskedFor({ responseHeaders = {} }: APICallError): number | undefined {
  const { "retry-after-ms": ms = "", "retry-after": after = "" } = responseHeaders;
  return [Number.parseFloat(ms), Number(after || Number.NaN) * 1000, Date.parse(after) - Date.now()].find(
    (wait) => wait >= 0,
  );
}

/** The SDK keeps the words of an error only where its body has OpenAI's shape. */
function describeFault(error: unknown, { redact }: Caller): string {
  const said = messageOf(error);
  const { statusCode, responseBody = "" } = APICallError.isInstance(error) ? error : {};
  const body = responseBody.includes(JSON.stringify(said).slice(1, -1)) && said ? "" : responseBody;
  return `${statusCode ? `HTTP ${statusCode}: ` : ""}${excerpt(redact(`${said} ${body}`), 400)}`;
}

/** Tries again after a rate limit or an outage, within the time for one answer. */
export async function withRetries<Result>(
  { model, modelTimeout }: { model: string; modelTimeout: number },
  caller: Caller,
  send: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const limitMs = Math.ceil(modelTimeout * 1000);
  const [timeout, deadline] = [AbortSignal.timeout(limitMs), Date.now() + limitMs];
  const signal = AbortSignal.any([caller.signal, timeout]);
  for (let tries = 1; ; tries++) {
    try {
      return await send(signal);
    } catch (error) {
      caller.signal.throwIfAborted();
      if (timeout.aborted) throw breakdown("model.slow", model, modelTimeout);
      const fault = describeFault(error, caller);
      const usual = WAITS_MS[tries - 1];
      if (!APICallError.isInstance(error) || !error.isRetryable || usual === undefined)
        throw breakdown("model.unusable", model, tries, fault);
      const wait = waitAskedFor(error) ?? usual;
      if (Date.now() + wait >= deadline) throw breakdown("model.longWait", model, fault, Math.ceil(wait / 1000));
      await sleep(wait, undefined, { signal: caller.signal }).catch(() => caller.signal.throwIfAborted());
    }
  }
}
