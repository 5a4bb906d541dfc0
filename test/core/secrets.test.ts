import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets } from "../../src/core/secrets.ts";
import { message, render, sentences } from "../../src/locales/messages.ts";

function knowing(...values) {
  const secrets = new Secrets();
  for (const value of values) secrets.add(value);
  return secrets;
}

test("a secret is masked however it was encoded", () => {
  const encoders = [
    String,
    encodeURIComponent,
    encodeURI,
    (text) => encodeURIComponent(encodeURIComponent(text)).replaceAll("%2520", "%20"),
    (text) => new URLSearchParams({ "": text }).toString().slice(1),
    (text) => JSON.stringify(text).slice(1, -1),
  ];
  const secret = fc
    .string({ unit: fc.constantFrom(..."aZ7 &%+\"\\/'<密🔑"), maxLength: 12 })
    .map((text) => `k${text}k`);
  fc.assert(
    fc.property(secret, fc.constantFrom(...encoders), (value, encode) => {
      expect(knowing(value).redact(`?p=${encode(value)}; next`)).toBe("?p=***; next");
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a short secret is masked where it stands alone, and leaves other words whole", () => {
  expect(knowing("a").redact('Save a draft as "a"')).toBe('Save *** draft as "***"');
  expect(knowing("admin").redact("administration x%20admin 密码admin")).toBe("administration x%20*** 密码***");
});

test("a secret is masked in the letter case that a page gives it, unless it is a plain word", () => {
  expect(knowing("Hunter-2").redact("HUNTER-2")).toBe("***");
  expect(knowing("password").redact('set "Password" to "password"')).toBe('set "Password" to "***"');
});

test("the start of a secret is masked where a field or an excerpt has cut it short", () => {
  const secrets = knowing("sk-live-0123456789", "Password1");
  expect(secrets.redact(['It holds "sk-live-0123".', "sk-live-0", "Key: sk-l…", 'set "Password"', "sk-live"])).toEqual([
    'It holds "***".',
    "***",
    "Key: ***…",
    'set "Password"',
    "sk-live",
  ]);
});

test("a secret that holds another is masked whole", () => {
  expect(knowing("open", "open sesame").redact("open sesame")).toBe("***");
});

test("a secret as long as a private key is masked", () => {
  const key = "Ab3+dEf7hIjK1mN0pQrS/uVwXyZ456789\n".repeat(300).trim();
  expect(knowing(key).redact(JSON.stringify({ key }))).toBe('{"key":"***"}');
});

test("ids, statuses and sources stay whole", () => {
  const result = { id: "failed.feature:3", status: "failed", source: { file: "failed.feature" }, title: "failed" };
  expect(knowing("failed").redact(result)).toEqual({ ...result, title: "***" });
});

test("a secret is masked in a message's parameters, and in a target inside them, and the codes stay whole", () => {
  const target = { name: { text: "left", literal: true }, near: { kind: "row" }, side: "left" };
  const why = sentences(message("run.inFlow", "I type left", message("text", { target })), message("text", ["text"]));
  const bound = { thing: message("text", "shown"), grade: "shown", sign: why, rivals: [message("text", "text")] };
  const masked = knowing("left", "text", "shown").redact({ why, bound });
  expect(masked.why.params[0].params[1].params[0].target).toEqual({ ...target, name: { text: "***", literal: true } });
  expect(render(masked.why)).toMatch(/^In its flow, at "I type \*{3}": "\*{3}".* \*{3}$/);
  expect(masked.bound).toEqual({
    thing: message("text", "***"),
    grade: "shown",
    sign: masked.why,
    rivals: [message("text", "***")],
  });
});

test("an app's data gets no shelter from keys that Sayso uses too", () => {
  const keys = ["code", "grade", "side", "extent", "outcome"];
  const data = {
    ...Object.fromEntries(keys.map((key) => [key, "hunter2"])),
    params: { code: "fill(hunter2)" },
    state: { token: "hunter2" },
    events: [{ code: "hunter2" }],
    why: { code: { inner: "hunter2" } },
  };
  expect(JSON.stringify(knowing("hunter2").redact(data))).not.toContain("hunter2");
});

test("a secret that is an ordinary word leaves a variable's name whole, in either spelling", () => {
  const names = `{{password}} {{new password}} \${password} \${new password}`;
  expect(knowing("password").redact(`${names} {password} password`)).toBe(`${names} {***} ***`);
});
