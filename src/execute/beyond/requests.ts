// Requests that the test itself sends, and checks of their answers.

import { isUtf8 } from "node:buffer";
import { isEveryday } from "../../core/masker.ts";
import type { Message } from "../../core/message.ts";
import type { ActionOf } from "../../core/op/action.ts";
import type { CheckOf } from "../../core/op/check.ts";
import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { failed, unverifiable } from "../../locales/results.ts";
import { accessOf, secretsOfHeaders } from "../../project/access.ts";
import { isSecretName } from "../../project/variables.ts";
import { type Finding, unknown } from "../../screen/checks/finding.ts";
import { excerpt } from "../../screen/text/words.ts";
import { NO_WARNING } from "../../surface/web/remote/through-tunnel.ts";
import { messageOf } from "../../util/text.ts";
import type { HttpResponse } from "../session/case-state.ts";
import { JobError } from "../session/errors.ts";
import { fullAddress } from "../session/session.ts";
import { compareText, type OpContext } from "./op-context.ts";
import { isOriginOfTest } from "./origins.ts";

/** Node's words for a server's certificate that it does not accept. A server that refuses the client's sends an alert. */
const UNTRUSTED = /^(?!.*alert).*certificate/i;

export const startsAsJson = (body: string): boolean => /^\s*(?:\{\s*["}]|\[)/.test(body);
export const typeOfBody = (body: string): string =>
  startsAsJson(body) ? "application/json" : "text/plain; charset=utf-8";

function parseJson(text: string): { value: unknown } | { fault: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export function faultOfBody(body = ""): Message | undefined {
  const json = startsAsJson(body) ? parseJson(body) : undefined;
  return json && "fault" in json ? message("http.badJson", json.fault) : undefined;
}

export function httpAddress(address: string, { session }: OpContext): URL | undefined {
  const url = URL.parse(fullAddress(address, session) ?? "");
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function headersFor({ body, fields, headers = [] }: ActionOf<"request">, url: URL, { session, test }: OpContext) {
  const { settings } = session.project;
  const access = accessOf(settings, session.job.baseUrl, test.variables);
  const own = Object.fromEntries(headers.map(({ name, value }) => [name, value]));
  session.secrets.addAll(secretsOfHeaders(own));
  const type = fields ? "application/x-www-form-urlencoded" : body && typeOfBody(body);
  const all = {
    ...(type && { "content-type": type }),
    ...(url.origin === settings.tunnel?.public && NO_WARNING),
    ...(url.origin === access.origin && access.headers),
    ...own,
  };
  return Object.fromEntries(Object.entries(all).map(([name, value]) => [name.toLowerCase(), value]));
}

/** The cookies that an answer sets, and what it gives under a secret's name. A miss would quote them. */
function secretsOfAnswer({ "set-cookie": cookies = "", ...headers }: HttpResponse["headers"], text = ""): string[] {
  const fields = [...text.matchAll(/"([\w-]+)"\s*:\s*"((?:[^"\\]|\\.)+)"/g)];
  const named = [...fields.map(([, ...pair]) => pair), ...Object.entries(headers)];
  return [
    ...(cookies.match(/(?<=^[^=\n]+=)[^;\n]+/gm) ?? []),
    ...named.flatMap(([name = "", value = ""]) => (isSecretName(name) ? value : [])),
  ].filter((value) => !isEveryday(value));
}

/** It follows no redirect, which could lead to another origin, or to a login page that answers 200. */
export async function sendRequest(action: ActionOf<"request">, context: OpContext): Promise<Outcome> {
  const { session, web, sequel } = context;
  const { method, body, fields } = action;
  session.caseState.response = undefined;
  const url = httpAddress(action.url, context);
  if (!url) return unverifiable(message("http.badAddress", action.url));
  const fault = isOriginOfTest(url, context) ? faultOfBody(body) : message("beyond.otherOrigin", url.origin);
  if (fault) return unverifiable(fault);
  const [target, reached] = [`${method} ${url.origin}${url.pathname}`, new URL(web.reachable(url.href))];
  const data = fields
    ? new URLSearchParams(fields.map(([name = "", value = ""]): [string, string] => [name, value])).toString()
    : body;
  const answer = await web.context.request
    .fetch(reached.href, {
      method,
      headers: headersFor(action, reached, context),
      data: data === undefined ? undefined : Buffer.from(data),
      maxRedirects: 0,
      timeout: session.project.settings.pageTimeout * 1000,
    })
    .catch((error: unknown) => {
      // The lines after the first list the request's headers, with its cookies.
      const reason = messageOf(error).replace(/^[\w.]+: |\n.*/gs, "");
      const code = /^Timeout/.test(reason) ? "ETIMEDOUT" : (/\bE[A-Z_]{4,}\b/.exec(reason)?.[0] ?? "");
      const cause = message("system", reason, code, "");
      throw new JobError(message(UNTRUSTED.test(reason) ? "http.untrusted" : "http.noAnswer", target, cause));
    });
  const [status, headers, bytes] = [answer.status(), answer.headers(), await answer.body()];
  await answer.dispose();
  const text = isUtf8(bytes) ? new TextDecoder().decode(bytes) : undefined;
  session.secrets.addAll(secretsOfAnswer(headers, text));
  web.traffic.note("request", `${target}: ${status}`);
  session.caseState.response = { status, headers, text };
  const receipts: Outcome["receipts"] = [{ dispatch: "completed", target, readBack: `HTTP ${status}` }];
  const isStatusChecked = sequel.expected.some((each) => each.check === "response" && each.part === "status");
  if (status < 300 || isStatusChecked) return { status: "passed", receipts };
  const why = message("http.unexpected", target, `${status} ${headers.location ?? excerpt(text ?? "")}`.trim());
  return { ...(status < 400 ? unverifiable(why) : failed(why)), receipts };
}

function valueAt(whole: unknown, path: string): unknown {
  const keys = path.replace(/^\$(?=[.[]|$)/, "").match(/[^.[\]]+/g) ?? [];
  return keys.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined,
    whole,
  );
}

/**
 * The body, or a field of its JSON; or else why there is none. JSON is written afresh, so that no escape hides a word.
 * A field that is null has no value, and is the word only to a step that asks for it.
 */
export function textOfResponse(
  answer: HttpResponse | undefined,
  field?: string,
  asksForNull = false,
): string | Finding {
  if (answer?.text === undefined) return unknown(message(answer ? "http.notText" : "http.noResponse"));
  const json = parseJson(answer.text);
  if ("fault" in json)
    return field === undefined ? answer.text : unknown(message("http.notJson"), undefined, excerpt(answer.text));
  if (field === undefined) return answer.text.replace(/"(?:[^"\\]|\\.)*"/g, (text) => JSON.stringify(JSON.parse(text)));
  const value = valueAt(json.value, field);
  if (value === undefined) return { truth: "missing", seen: message("http.noField", field, excerpt(answer.text)) };
  if (value === null && !asksForNull) return { truth: "missing", seen: "null" };
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return unknown(message("http.hugeNumber"));
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function examineResponse(check: CheckOf<"response">, { session }: OpContext): Finding {
  const { part, name = "", compare, value, not } = check;
  const { response } = session.caseState;
  if (!response) return unknown(message("http.noResponse"));
  if (part === "status") return compareText(String(response.status), compare, value);
  const text =
    part === "header"
      ? (response.headers[name.toLowerCase()] ?? { truth: "missing" as const, seen: message("http.noHeader", name) })
      : textOfResponse(response, part === "field" ? name : undefined, value === "null");
  return typeof text === "string" ? compareText(text, compare, value, not) : text;
}
