// The meanings of what is not on the screen.

import type { BeyondCheck } from "../../core/op/beyond.ts";
import type { CheckOf } from "../../core/op/check.ts";
import type { Words } from "../../core/op/target.ts";
import type { Meaning, Phrase } from "../language.ts";
import type { Parts } from "../parts.ts";
import { acts } from "./actions.ts";
import { claims } from "./checks.ts";
import { variableName } from "./values.ts";

/** Their words could also be read as the name of something on the page, which is the less likely. */
export const preferred = (topics: Record<string, Phrase[]>): Record<string, Phrase[]> =>
  Object.fromEntries(
    Object.entries(topics).map(([topic, phrases]) => [topic, phrases.map((phrase) => ({ ...phrase, cost: -2 }))]),
  );

export const METHODS: Phrase[] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"].map((method) => ({
  says: method.toLowerCase(),
  gives: { method },
}));

/** These are judged once, so a sentence that says when or for how long has no reading. */
const claimsOnce = (build: (parts: Parts) => BeyondCheck | undefined): Meaning =>
  claims((parts) => (parts.lasts || parts.immediately || parts.timeoutMs ? undefined : build(parts)));

/** `values` are the headers' names and values in turn. */
export const request = acts(({ method, address, body, rows, values }) => {
  if (!method || !address || (body && rows) || rows?.some((row) => row.length !== 2)) return undefined;
  const headers = values?.flatMap(({ text }, at) => (at % 2 ? [] : { name: text, value: values[at + 1]?.text ?? "" }));
  return { do: "request", method, url: address.text, body: body?.text, fields: rows, headers };
});

export const stub = acts(
  ({ method, address, count = 200, body }) =>
    address && { do: "stub", method, url: address.text, status: count, body: body?.text },
);

export const failRequests = acts(({ method, address }) => address && { do: "stub", method, url: address.text });
export const unstub = acts(() => ({ do: "unstub" }));

export const response = (part: CheckOf<"response">["part"]) =>
  claimsOnce(({ path, compare = "is", value, count }) => {
    const text = value?.text ?? count?.toString();
    return text === undefined ? undefined : { check: "response", part, name: path?.text, compare, value: text };
  });

export const rememberOfResponse = acts(({ path, name, piece }) => ({
  do: "remember",
  from: "response",
  field: path?.text,
  as: variableName(name?.text),
  ...piece,
}));

const textsOf = (values?: Words[]) => values?.map(({ text }) => text);

export const fileCell = claimsOnce(
  ({ name, sheet, compare = "is", value }) =>
    name && value && { check: "fileCell", cell: name.text, sheet: sheet?.text, compare, value: value.text },
);

export const fileRows = claimsOnce(({ rows, values, sheet, not }) => {
  if (values) return { check: "fileRows", rows: [values.map(({ text }) => text)], sheet: sheet?.text };
  // "Not these rows" could mean none of them, or not all.
  const fits = rows && rows.length > 1 && !(not && rows.length > 2);
  return fits ? { check: "fileRows", rows, headed: true, sheet: sheet?.text } : undefined;
});

export const fileLength = claimsOnce(({ count, sheet }) =>
  count !== undefined && Number.isInteger(count)
    ? { check: "fileLength", compare: "is", count, sheet: sheet?.text }
    : undefined,
);

export const noProblems = (of: CheckOf<"noProblems">["of"]) =>
  claimsOnce(({ values }) => ({ check: "noProblems", of, except: textsOf(values) }));
export const accessible = claimsOnce(({ values }) => ({ check: "accessible", except: textsOf(values) }));
export const looks = claimsOnce(({ name, targets }) => name && { check: "looks", name: name.text, masks: targets });

export const email = claims(({ address, name, body, lasts, immediately }) =>
  address && !lasts && !immediately
    ? { check: "email", to: address.text, subject: name?.text, says: body?.text }
    : undefined,
);

export const emailReads = (part: CheckOf<"emailReads">["part"]) =>
  claimsOnce(({ compare = "is", value }) => value && { check: "emailReads", part, compare, value: value.text });

export const followLink = acts(({ name }) => ({ do: "followLink", name: name?.text }));

export const rememberOfEmail = acts(({ name, piece }) => ({
  do: "remember",
  from: "email",
  as: variableName(name?.text),
  ...(piece ?? { code: true }),
}));
