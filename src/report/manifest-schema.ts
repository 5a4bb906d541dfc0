import * as z from "zod";
import type { Message, Param } from "../core/message.ts";
import { opSchema } from "../core/op/op-schema.ts";
import { GRADES, VERDICTS } from "../core/run/outcome.ts";
import { type CaseResult, FORMAT_VERSION, type RunResult, type StepResult } from "../core/run/result.ts";
import { MOMENT_KINDS } from "../core/run/timeline.ts";
import { DEVICES } from "../core/test/devices.ts";

// Fields may be added within a format version, so the published schema allows others everywhere but in an Op.
const text = z.string();
const texts = z.array(text);
const flag = z.boolean().optional();
const count = z.int().nonnegative();
const milliseconds = z.number();
const time = z.iso.datetime();
const verdict = z.enum(VERDICTS).meta({ id: "verdict" });
const op = opSchema.meta({ id: "op" });

const source = z
  .union([
    z.object({ file: text, line: count }),
    z.object({ file: text, sheet: text, row: count, cell: text.optional() }),
  ])
  .meta({ id: "source" });

const usage = z
  .object({ modelCalls: count, inputTokens: count, outputTokens: count, cost: z.number().optional() })
  .meta({ id: "usage" });

const param: z.ZodType<Param> = z
  .lazy(() =>
    z.union([
      text,
      z.number(),
      message,
      z.array(param),
      z.looseObject({}).describe("A Target or an Op, under a key that says which") as z.ZodType as z.ZodType<Param>,
    ]),
  )
  .meta({ id: "param" });

const message: z.ZodType<Message> = z
  .object({ code: text, params: z.array(param).optional() })
  .meta({ id: "message", description: "Something that Sayso says, as a code with parameters" });

const cause = { why: message.optional(), message: text.optional().describe("The cause, in English") };

const bound = z
  .object({
    thing: message,
    grade: z.enum(GRADES),
    sign: message,
    rivals: z.array(message).optional(),
    english: z.object({ thing: text, sign: text, rivals: texts.optional() }),
  })
  .meta({ id: "bound", description: "What the Op's words were taken to mean" });

const evidence = {
  status: verdict,
  ...cause,
  expected: text.optional(),
  seen: text.optional(),
  nearby: z.array(message).optional(),
  nearMisses: texts.optional(),
};

const receipt = z.object({
  dispatch: z.enum(["not-dispatched", "completed", "uncertain"]),
  target: text.optional(),
  thing: message.optional().describe("The target, as a message"),
  events: texts.optional().describe("The trusted events that the target received"),
  readBack: text.optional().describe("A field's value, or the URL reached"),
  sight: message.optional().describe("What was read back, as a message, unless it is the page's text"),
  confirmed: flag,
});

const pause = z
  .object({
    step: text,
    since: time,
    until: time.optional(),
    question: z.object({ id: text, text, prompt: message.optional(), variable: text, secret: z.boolean() }).optional(),
    resumedAt: time.optional(),
  })
  .meta({ id: "pause" });

const opResult = z.object({
  op,
  meaning: text,
  ...evidence,
  sight: message.optional(),
  bound: bound.optional(),
  receipts: z.array(receipt).optional(),
});

const step: z.ZodType<StepResult> = z
  .object({
    text,
    keyword: text.optional(),
    kind: z.enum(["precondition", "step", "expected"]).optional(),
    source,
    table: z.array(texts).optional(),
    docString: text.optional(),
    via: (text as z.ZodType<StepResult["via"]>).describe("custom, flow, lock, language, model or none"),
    person: text.optional(),
    definition: text.optional(),
    wait: text.optional(),
    ...evidence,
    durationMs: milliseconds,
    clauses: z.array(z.object({ text, ops: z.array(opResult) })).optional(),
    steps: z.array(z.lazy(() => step)).optional(),
    screenshot: text.optional().describe("Relative to the report's folder"),
    problems: texts.optional().describe("Console errors and failed requests"),
    usage: usage.optional(),
    judged: flag,
    noReceipts: flag,
    taught: flag,
    healed: flag,
    assumed: flag,
    skippedByRule: text.optional(),
    question: text.optional(),
    recording: z
      .object({ id: text, step: text, secrets: z.record(text, text).optional(), ops: z.array(op) })
      .optional(),
  })
  .meta({ id: "step" });

const testCase: z.ZodType<CaseResult> = z
  .object({
    id: text,
    jobId: text,
    caseId: text.optional(),
    ordinal: count.optional().describe("Its place, from 1, among the cases of its file that have its name"),
    repeat: count.optional().describe("Which time, from 2, that --repeat-each ran it"),
    title: text,
    group: text.optional(),
    tags: texts,
    source,
    skip: flag,
    fingerprint: text.optional().describe("A keyed digest of a workbook's case, by which its row is known again"),
    status: verdict,
    ...cause,
    attempt: count,
    durationMs: milliseconds,
    steps: z.array(step),
    setUp: z.array(step).optional(),
    cleanUp: z.array(step).optional(),
    timeline: z
      .array(z.object({ atMs: z.number(), kind: z.enum(MOMENT_KINDS), text, isProblem: flag }))
      .optional()
      .describe("For a miss: its steps, with the requests, console lines and messages of its pages"),
    earlierAttempts: z.array(z.lazy(() => testCase)).optional(),
    afterInterruption: flag,
    engineReport: text.optional(),
    pauses: z.array(pause).optional(),
    waiting: pause.optional(),
  })
  .meta({ id: "case" });

const job = z.object({
  id: text,
  scope: text.optional(),
  role: z.enum(["setUp", "cleanUp"]).optional(),
  engine: text,
  venue: z.object({ device: z.enum(DEVICES), app: text }).optional(),
  baseUrl: text.optional(),
  timeoutMs: milliseconds.optional(),
  after: texts,
  caseIds: texts,
});

const stop = z.object({
  reason: z.enum(["interrupted", "cancelled", "fail-fast", "broken", "unanswered"]),
  why: message.optional(),
  message: text,
});

export const manifestSchema: z.ZodType<RunResult> = z
  .object({
    formatVersion: z.literal(FORMAT_VERSION),
    runId: text,
    status: verdict,
    stopped: stop.optional(),
    startedAt: time,
    durationMs: milliseconds,
    totals: z.record(verdict, count),
    usage,
    notes: z.array(
      z.object({ level: z.enum(["info", "warning"]), text, why: message.optional(), source: source.optional() }),
    ),
    jobs: z.array(job),
    cases: z.array(testCase),
    shard: z
      .object({ index: count, total: count, suite: text, positions: z.array(count), workbooks: texts })
      .optional(),
    prunable: flag.describe("Whether the end of a later run may delete it"),
    artifacts: z.array(z.object({ path: text, kind: text, mediaType: text })).optional(),
  })
  .meta({ title: "A Sayso run: manifest.json" });
