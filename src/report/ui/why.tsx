import { innermost } from "../../core/run/innermost.ts";
import type { CaseResult, StepResult } from "../../core/run/result.ts";
import { decidingOp } from "../../core/run/verdict.ts";
import { describeSource } from "../../core/test/case.ts";
import { marksOf } from "../marks.ts";
import { causeIn, nearMissesIn, reasonsOf } from "../reasons.ts";
import { rewordings } from "../rewordings.ts";
import { decidingStep } from "../wording.ts";
import { joined } from "./format.ts";
import { CloseUp } from "./pictures.tsx";
import { useWords } from "./shell.tsx";
import { BoundLine, Comparison, Sentence } from "./steps.tsx";

/** The last ones, which are what a case was for. All are among its steps. */
const CHECKS_SHOWN = 6;

function Facts({ title, lines, look }: { title: string; lines: string[] | undefined; look: string }) {
  if (!lines?.length) return null;
  return (
    <div class={`facts ${look}`}>
      <h4>{title}</h4>
      <ul>
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}

function Evidence({ step }: { step: StepResult }) {
  const words = useWords();
  const { expected, seen, rest } = reasonsOf(step, words.language);
  const miss = decidingOp(step);
  return (
    <div class="evidence">
      <div>
        {expected !== undefined && <Comparison expected={expected} seen={seen} />}
        {miss?.bound && <BoundLine bound={miss.bound} />}
        {step.via === "none" ? (
          <Facts title={words.whatToWrite} lines={[rest]} look="advice" />
        ) : (
          rest && <p class="message">{rest}</p>
        )}
        <Facts title={words.nearMisses} lines={nearMissesIn(step, words.language)} look="near" />
        <Facts title={words.ifMeant} lines={rewordings(step)} look="advice" />
        <Facts title={words.problems} lines={step.problems} look="problems" />
      </div>
      {step.screenshot && <CloseUp step={step} box={miss?.box} />}
    </div>
  );
}

/** What a pass rests on, and whatever weakens it. */
function Proof({ test }: { test: CaseResult }) {
  const words = useWords();
  const steps = innermost(test.steps);
  const ops = steps.flatMap(({ clauses = [] }) => clauses.flatMap((clause) => clause.ops));
  const checks = ops.filter(({ status, expected }) => status === "passed" && expected !== undefined);
  const actions = ops.filter(({ receipts }) => receipts?.some(({ dispatch }) => dispatch === "completed")).length;
  const custom = steps.filter(({ via }) => via === "custom").length;
  const marks = marksOf(test);
  return (
    <section class="why passed">
      <p class="lead">{words.proof(checks.length, actions)}</p>
      {custom > 0 && <p>{words.ownCode(custom)}</p>}
      {checks.length + custom === 0 && !marks.includes("judged") && <p>{words.noChecks}</p>}
      {marks.map((mark) => (
        <p key={mark}>
          <span class="badge marked">{words.mark[mark]}</span> {words.markMeans[mark]}
        </p>
      ))}
      {checks.length > 0 && (
        <table class="checks">
          <thead>
            <tr>
              <th>{words.expected}</th>
              <th>{words.seen}</th>
            </tr>
          </thead>
          <tbody>
            {checks.slice(-CHECKS_SHOWN).map((check, index) => (
              <tr key={index}>
                <td>{words.expectationOf(check)}</td>
                <td>
                  {words.seenIn(check) || words.nothing}
                  {check.bound && <BoundLine bound={check.bound} />}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

/** The one thing to read of a case: why it ended as it did. */
export function Why({ test }: { test: CaseResult }) {
  const words = useWords();
  if (test.status === "passed") return <Proof test={test} />;
  const outer = decidingStep(test);
  const step = (outer?.steps && decidingStep({ steps: innermost(outer.steps) })) ?? outer;
  const where =
    outer &&
    (test.steps.includes(outer)
      ? words.atStep(test.steps.indexOf(outer) + 1, test.steps.length)
      : words[test.setUp?.includes(outer) ? "setUp" : "cleanUp"]);
  return (
    <section class={`why ${test.status}`}>
      <p class="lead">
        {words.verdictMeans[test.status]} <span class="dim">{joined(where, step && describeSource(step.source))}</span>
      </p>
      {outer && step !== outer && (
        <p class="dim">
          <Sentence step={outer} /> ›
        </p>
      )}
      {step && (
        <p class="deciding">
          <Sentence step={step} />
        </p>
      )}
      {step ? <Evidence step={step} /> : <p class="message">{causeIn(test, words.language)}</p>}
    </section>
  );
}
