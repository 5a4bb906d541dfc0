import type { Bound, Receipt } from "../../core/run/outcome.ts";
import type { OpResult, StepResult } from "../../core/run/result.ts";
import type { Pause } from "../../core/run/waiting.ts";
import { describeSource } from "../../core/test/case.ts";
import { message, render } from "../../locales/messages.ts";
import { causeIn, questionIn, receiptIn } from "../reasons.ts";
import { describeDuration } from "../wording.ts";
import { Icon, Marks } from "./badges.tsx";
import { joined, spending, time } from "./format.ts";
import { useWords } from "./shell.tsx";

export function Sentence({ step: { keyword, kind, text } }: { step: StepResult }) {
  const words = useWords();
  return (
    <>
      <span class="keyword">{keyword ?? (kind && words.kind[kind])}</span> {text}
    </>
  );
}

export function Comparison({ expected, seen }: { expected: string; seen: string | undefined }) {
  const words = useWords();
  return (
    <dl class="comparison">
      <div>
        <dt>{words.expected}</dt>
        <dd>{expected}</dd>
      </div>
      {seen !== undefined && (
        <div class="seen">
          <dt>{words.seen}</dt>
          <dd>{seen || words.nothing}</dd>
        </div>
      )}
    </dl>
  );
}

function ReceiptLine({ receipt }: { receipt: Receipt }) {
  const words = useWords();
  const { target, events, readBack } = receiptIn(receipt, words.language);
  const received = events.length > 0 && `${words.received} ${[...new Set(events)].join(", ")}`;
  const facts = joined(target, received, readBack !== undefined && `${words.readBack} ${JSON.stringify(readBack)}`);
  return (
    <p class="receipt">
      <b>{words.dispatch[receipt.dispatch]}</b> {facts}
    </p>
  );
}

export function BoundLine({ bound: { thing, grade, sign, rivals = [] } }: { bound: Bound }) {
  const { language, gradeMeans } = useWords();
  const others = rivals.length > 0 && message("bound.rivals", rivals);
  const facts = [thing, message("bound.by", sign), others].map((fact) => fact && render(fact, language));
  return (
    <p class="bound">
      <b class={`grade ${grade}`} title={gradeMeans[grade]}>
        {render(message(`grade.${grade}`), language)}
      </b>{" "}
      {joined(...facts)}
    </p>
  );
}

function Meaning({ op }: { op: OpResult }) {
  const words = useWords();
  const expected = words.expectationOf(op);
  return (
    <div class={`op ${op.status}`}>
      <p class="meaning">{words.meaningOf(op)}</p>
      {op.bound && <BoundLine bound={op.bound} />}
      {op.receipts?.map((receipt, index) => (
        <ReceiptLine key={index} receipt={receipt} />
      ))}
      {expected !== undefined && op.seen !== undefined && <Comparison expected={expected} seen={words.seenIn(op)} />}
    </div>
  );
}

export function PauseLine({ pause: { since, until, resumedAt, question } }: { pause: Pause }) {
  const words = useWords();
  const ends = [until && words.until(time(until, words)), resumedAt && words.resumed(time(resumedAt, words))];
  return (
    <p class="receipt">
      {joined(words.pausedSince(time(since, words)), question && questionIn(question, words.language), ...ends)}
    </p>
  );
}

function Step({ step, pauses }: { step: StepResult; pauses: Pause[] }) {
  const words = useWords();
  const { status, via, clauses = [], table, docString, definition, wait, steps } = step;
  const ran = status !== "skipped";
  const own = ran ? pauses.filter((pause) => pause.step === step.text) : [];
  const marks = (["taught", "healed", "judged", "noReceipts", "assumed", "skippedByRule", "paused"] as const).filter(
    (mark) => (mark === "paused" ? own[0] : step[mark]),
  );
  const cause = causeIn(step, words.language);
  const ops = clauses.flatMap((clause) => clause.ops);
  return (
    <li class={`step ${status}`}>
      <Icon status={status} />
      <p class="sentence" title={describeSource(step.source)}>
        <Sentence step={step} /> <Marks marks={marks} />
      </p>
      <p class="dim about">
        <span class="via" title={words.via[via]}>
          {render(message(`via.${via}`), words.language)}
        </span>
        <span class="time">{ran ? describeDuration(step.durationMs, words.language) : words.notRun}</span>
      </p>
      <div class="body">
        {table && (
          <table class="data">
            <tbody>
              {table.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {docString && <pre>{docString}</pre>}
        {wait && <p class="meaning">{`${words.wait}: ${wait}`}</p>}
        {own.map((pause) => (
          <PauseLine key={pause.since} pause={pause} />
        ))}
        {ran && ops.map((op, index) => <Meaning key={index} op={op} />)}
        {ran && definition && <p class="meaning">{joined(words.via[via], definition)}</p>}
        {status === "passed" && via === "custom" && <p class="receipt">{words.noReceipt}</p>}
        {step.judged && !steps && step.seen && <Comparison expected={step.expected ?? step.text} seen={step.seen} />}
        {ran && !steps && cause && !ops.some(({ seen }) => seen && seen === step.seen) && (
          <p class="message">{cause}</p>
        )}
        {step.usage && <p class="receipt">{spending(step.usage, words)}</p>}
        {ran && steps && <Steps steps={steps} pauses={pauses} />}
      </div>
    </li>
  );
}

export const Steps = ({ steps, pauses = [] }: { steps: StepResult[]; pauses?: Pause[] | undefined }) => (
  <ol class="steps">
    {steps.map((step, index) => (
      <Step key={index} step={step} pauses={pauses} />
    ))}
  </ol>
);
