import { useEffect, useRef, useState } from "preact/hooks";
import { innermost } from "../../../core/run/innermost.ts";
import type { StepResult } from "../../../core/run/result.ts";
import { causeIn, nearMissesIn, reasonsOf } from "../../../report/reasons.ts";
import { Icon, Marks } from "../../../report/ui/badges.tsx";
import { useWords } from "../../../report/ui/shell.tsx";
import { BoundLine, Comparison } from "../../../report/ui/steps.tsx";
import type { CaseView, StepView } from "../../../studio/views.ts";
import { AskForm } from "./ask-form.tsx";
import { useStudioActions } from "./client.ts";
import { Binding, Clashes, SentenceBox } from "./sentence.tsx";
import { useStudioWords } from "./words.ts";

function Done({ result }: { result: StepResult }) {
  const words = useWords();
  const ops = innermost([result]).flatMap(({ clauses = [] }) => clauses.flatMap((clause) => clause.ops));
  return ops.map((op, index) => (
    <div key={index}>
      <p class="meaning">{words.meaningOf(op)}</p>
      {op.bound && <BoundLine bound={op.bound} />}
    </div>
  ));
}

function Missed({ result, test: { remedies, logins, group = "" } }: { result: StepResult; test: CaseView }) {
  const [words, { language, nearMisses }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const [isLeaving, setIsLeaving] = useState(false);
  const [{ expected, seen, rest }, near] = [reasonsOf(result, language), nearMissesIn(result, language)];
  if (isLeaving)
    return (
      <AskForm
        label={words.whyLeaveOut}
        submit={words.leaveOut}
        onSubmit={(reason) => actions.tell({ is: "leaveOut", reason, scope: "everywhere" })}
        onCancel={() => setIsLeaving(false)}
      >
        <p class="dim">{words.aboutLeaveOut}</p>
      </AskForm>
    );
  return (
    <div class={`why ${result.status}`}>
      {expected !== undefined && <Comparison expected={expected} seen={seen} />}
      {rest && <p class="message">{rest}</p>}
      {near.length > 0 && <p class="dim near">{`${nearMisses}: ${near.join(" · ")}`}</p>}
      {logins.map((account) => (
        <button key={account} type="button" onClick={() => actions.tell({ is: "loginFirst", account })}>
          {words.loginFirst(group, account)}
        </button>
      ))}
      {remedies.length > 0 && (
        <div class="buttons">
          <button type="button" class="primary" onClick={() => actions.tell({ is: "teach", locale: language })}>
            {words.teach}
          </button>
          {remedies.includes("assume") && (
            <button type="button" onClick={() => actions.tell({ is: "assume" })}>
              {words.assume}
            </button>
          )}
          {remedies.includes("leaveOut") && (
            <button type="button" onClick={() => setIsLeaving(true)}>
              {words.leaveOut}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

interface StepProps {
  test: CaseView;
  step: StepView;
  index: number;
  isRunning: boolean;
  isChosen: boolean;
  /** While it is being edited, the sentence as it was when that began. */
  editedFrom: string | undefined;
  /** Only one sentence at a time is outlined on the app. */
  mayOutline: boolean;
  onChoose(): void;
  onEdit(isEdited: boolean): void;
}

function StepRow({ test, step, index, isRunning, isChosen, editedFrom, mayOutline, onChoose, onEdit }: StepProps) {
  const [words, { kind: kinds, language }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const { plan, result, isShown, isBlocker, saved } = step;
  const [isNext, row] = [index === test.next, useRef<HTMLLIElement>(null)];
  useEffect(() => {
    if (isNext) row.current?.scrollIntoView({ block: "nearest" });
  }, [isNext, result?.status]);
  const status = isNext && isRunning ? "running" : isShown ? "passed" : (result?.status ?? "pending");
  const marks = (["assumed", "skippedByRule"] as const).filter((mark) => result?.[mark]);
  const isMiss = result && result.status !== "passed" && !isRunning;
  const isEdited = editedFrom !== undefined;
  const tryIt = (text: string) => {
    onEdit(false);
    return actions.tell({ is: "try", index, from: editedFrom ?? plan.text, text });
  };
  return (
    <li ref={row} class={`line ${status}`} aria-current={isNext && "step"}>
      <Icon status={status} />
      {isEdited ? (
        <SentenceBox
          label={words.sentence}
          value={plan.text}
          index={index}
          submit={words.tryIt}
          onSubmit={tryIt}
          onCancel={() => onEdit(false)}
        />
      ) : (
        <button type="button" class="words" aria-expanded={isChosen} onClick={onChoose} onDblClick={() => onEdit(true)}>
          <span class="keyword">{plan.keyword ?? (plan.kind && kinds[plan.kind])}</span> {plan.text}{" "}
          {isBlocker && !result && !isShown && <span class="flag" title={words.blocked} />}
          <Marks marks={plan.taught && marks.length === 0 ? ["taught"] : marks} />
          {saved !== undefined && <span class="badge running">{words.unsaved}</span>}
        </button>
      )}
      {!isEdited && !isRunning && (isChosen || isNext) && (
        <div class="details">
          {plan.table && <pre>{plan.table.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}</pre>}
          {plan.docString && <pre>{plan.docString}</pre>}
          {saved !== undefined && <p class="dim">{words.was(saved)}</p>}
          {isShown && <p class="dim">{words.shown}</p>}
          {result && !isMiss && <Done result={result} />}
          {isMiss && <Missed result={result} test={test} />}
          {mayOutline && !isShown && (!result || isMiss) && (
            <Binding text={plan.text} index={index} onlyRivals={isMiss} />
          )}
          <div class="buttons small">
            <button type="button" onClick={() => onEdit(true)}>
              {words.edit}
            </button>
            {!isNext && (
              <button type="button" onClick={() => actions.tell({ is: "run", to: index })}>
                {words.runToHere}
              </button>
            )}
            {step.mayCorrect && (
              <button type="button" onClick={() => actions.tell({ is: "teach", index, locale: language })}>
                {words.correct}
              </button>
            )}
            {plan.taught && (
              <button type="button" onClick={() => actions.tell({ is: "forget", index })}>
                {words.forget}
              </button>
            )}
          </div>
        </div>
      )}
    </li>
  );
}

function Verdict({ test: { verdict, isHelped, steps } }: { test: CaseView }) {
  const [words, { status: names, verdictMeans, language }] = [useStudioWords(), useWords()];
  if (!verdict) return null;
  const { status } = verdict;
  const isAtStep = steps.some(({ result }) => result?.status === status);
  const means =
    status === "passed" ? isHelped && words.helped : isAtStep ? verdictMeans[status] : causeIn(verdict, language);
  return (
    <p class={`verdict ${status}`} role="status">
      <Icon status={status} /> <b>{names[status]}</b> {means}
    </p>
  );
}

interface Props {
  test: CaseView;
  isRunning: boolean;
  chosen: number | undefined;
  onChoose(index: number | undefined): void;
}

export function CasePanel({ test, isRunning, chosen, onChoose }: Props) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const [edited, setEdited] = useState<{ index: number; from: string }>();
  const button = (is: "run" | "step" | "stop" | "restart" | "save" | "discard", look?: string) => (
    <button key={is} type="button" class={look} onClick={() => actions.tell({ is })}>
      {words[is]}
    </button>
  );
  return (
    <>
      <div class="head">
        <button type="button" class="link" onClick={() => actions.tell({ is: "open" })}>
          ‹ {words.allCases}
        </button>
        <h2 title={test.place}>{test.title}</h2>
        <div class="buttons">
          {isRunning ? button("stop") : [button("run", "primary"), button("step"), button("restart")]}
        </div>
      </div>
      <ol class="list lines">
        {test.steps.map((step, index) => (
          <StepRow
            key={index}
            {...{ test, step, index, isRunning }}
            isChosen={index === chosen}
            editedFrom={index === edited?.index ? edited.from : undefined}
            mayOutline={edited === undefined && index === (chosen ?? test.next)}
            onChoose={() => onChoose(index === chosen ? undefined : index)}
            onEdit={(isEdited) => {
              onChoose(undefined);
              setEdited(isEdited ? { index, from: step.plan.text } : undefined);
            }}
          />
        ))}
      </ol>
      <div class="foot">
        {!isRunning && <Verdict test={test} />}
        <Clashes sentences={test.clashes} />
        {test.steps.some(({ saved }) => saved !== undefined) ? (
          <div class="buttons">
            <span class="grow dim">{words.hasEdits}</span>
            {[button("save", "primary"), button("discard")]}
          </div>
        ) : (
          test.clashes.length > 0 && button("discard")
        )}
      </div>
    </>
  );
}
