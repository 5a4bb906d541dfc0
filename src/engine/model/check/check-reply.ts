import * as z from "zod";
import { type Check, checkSchema, comparison, numberComparison, state } from "../../../core/op/check.ts";
import { KINDS, type Target } from "../../../core/op/target.ts";
import type { Use } from "../../../screen/bind/query.ts";
import { remark, text } from "../client/read-reply.ts";
import type { Question } from "../client/transport.ts";
import { TRANSLATING } from "../prompt/instructions.ts";

const flag = z.boolean().optional();
const where = z.array(z.strictObject({ column: text, value: text })).min(1);
const simple = z
  .strictObject({
    kind: z.enum(KINDS).optional(),
    name: text.optional(),
    partial: flag,
    where: where.optional(),
    ordinal: z.int().optional(),
  })
  .meta({ id: "thing" });
const scope = simple.extend({ within: simple.optional() });
const target = simple.extend({ within: scope.optional(), near: simple.optional() }).meta({ id: "target" });
/** A thing that has a number on the screen may be given by that. */
const pointer = z.union([z.int(), target]);
const byText = comparison.extract(["is", "contains", "startsWith", "endsWith"]);
const texts = z.array(text).min(1);

const check = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({
    check: z.literal(name),
    ...shape,
    not: flag,
    or: flag,
    eventually: flag,
    seconds: z.number().positive().optional(),
  });

/** Sayso's Checks, with plain strings for their words, and without selectors. */
const proposalSchema = z.discriminatedUnion("check", [
  check("see", { text, within: target.optional(), near: target.optional() }),
  check("shown", { target: pointer }),
  check("reads", {
    target: pointer,
    compare: comparison,
    value: text,
    every: flag,
  }),
  check("state", { target: pointer, state }),
  check("count", {
    target,
    compare: numberComparison,
    count: z.int().min(0),
    extent: z.enum(["all", "shown"]).optional(),
  }),
  check("order", { texts: z.array(text).min(2), within: target.optional() }),
  check("sorted", { target, direction: z.enum(["ascending", "descending"]).optional() }),
  check("entries", { target, entries: texts, exactly: flag, ordered: flag }),
  check("table", { rows: z.array(texts).min(1), target: target.optional(), exactly: flag, ordered: flag }),
  check("page", { part: z.enum(["url", "title"]), compare: byText, value: text }),
  check("download", { name: text.optional(), contains: text.optional() }),
]);

export type Proposal = z.infer<typeof proposalSchema>;

const replySchema = z.object({
  thought: remark,
  answer: z.enum(["checks", "judge", "look", "cannot", "ask"]),
  to: z.union([z.int(), z.string()]).optional(),
  checks: z.array(proposalSchema).max(30).default([]),
  message: remark,
});

export const CHECKS: Question<z.infer<typeof replySchema>> = {
  name: "checks",
  instructions: TRANSLATING,
  schema: replySchema,
};

const USES: Partial<Record<Proposal["check"], Use>> = { shown: "look", reads: "read", state: "state" };

/** Puts a Target in place of a number, so that the check is guarded and replayed as if the model had written that. */
export function withoutNumber(proposal: Proposal, aim: (number: number, use: Use) => Target): Proposal {
  if (!("target" in proposal) || typeof proposal.target !== "number") return proposal;
  const found = aim(proposal.target, USES[proposal.check] ?? "look");
  const plain = JSON.parse(JSON.stringify(found), (key, value) => (key === "name" ? value.text : value));
  return { ...proposal, target: plain };
}

/** `isLiteral` says which words are to be taken as the page's own, so that a miss fails the step. */
export function toCheck({ seconds, ...proposal }: Proposal, isLiteral: (text: string) => boolean): Check {
  const words = (each: string) => ({ text: each, literal: isLiteral(each) });
  const convert = (key: string, value: unknown) => {
    if (value === false) return undefined;
    if (key === "texts" && Array.isArray(value)) return value.map(words);
    const isWords = ["text", "value", "column"].includes(key) || (key === "name" && proposal.check !== "download");
    if (key === "name" && value === "") return undefined;
    return isWords && typeof value === "string" ? words(value) : value;
  };
  return checkSchema.parse(JSON.parse(JSON.stringify({ ...proposal, timeoutMs: seconds && seconds * 1000 }), convert));
}
