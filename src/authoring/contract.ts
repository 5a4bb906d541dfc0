import * as z from "zod";
import { sha256 } from "../util/digest.ts";

const text = z.string().min(1);
const answer = z.strictObject({ ok: z.boolean(), value: z.json().optional(), message: z.string().optional() });
export type Answer = z.infer<typeof answer>;

/** What a client may ask of a controller. */
export const METHODS = {
  code: { params: z.strictObject({ code: text, timeoutMs: z.int().positive() }), result: answer },
  step: { params: z.strictObject({ text }), result: answer },
  checkpoint: { params: z.strictObject({ label: text }), result: answer },
  stop: { params: z.strictObject({}), result: answer },
};
export type Method = keyof typeof METHODS;
export type Call = { [Name in Method]: { method: Name; params: z.infer<(typeof METHODS)[Name]["params"]> } }[Method];

const described = {
  protocolVersion: 1,
  methods: Object.keys(METHODS).sort(),
  schemas: Object.fromEntries(
    Object.entries(METHODS).map(([name, { params, result }]) => [
      name,
      { params: z.toJSONSchema(params), result: z.toJSONSchema(result) },
    ]),
  ),
};

export const CONTRACT = { ...described, hash: sha256(JSON.stringify(described)) };

const PARTS = {
  protocolVersion: "protocol versions",
  methods: "methods",
  schemas: "schemas",
  hash: "contract hashes",
} as const;

/** Each side holds the other's contract against its own, and neither makes do with a near match. */
export function mismatchWith(theirs: unknown): string | undefined {
  const other = z.record(z.string(), z.unknown()).catch({}).parse(theirs);
  const part = (Object.keys(PARTS) as (keyof typeof PARTS)[]).find(
    (key) => JSON.stringify(other[key]) !== JSON.stringify(CONTRACT[key]),
  );
  return (
    part &&
    `The client and the controller have different ${PARTS[part]}. Use the Sayso that started it, or end it and start again.`
  );
}
