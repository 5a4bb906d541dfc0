import { useState } from "preact/hooks";
import { isOpen, type OpenQuestion, type OpenRun } from "../../core/run/status.ts";
import { placeOf } from "../../report/parts.ts";
import { questionIn } from "../../report/reasons.ts";
import { type Address, linkTo } from "../../report/ui/address.ts";
import { RunPage } from "../../report/ui/run-page.tsx";
import { useWords } from "../../report/ui/shell.tsx";
import { titleOf } from "../../report/wording.ts";
import type { RunView } from "../views.ts";
import { Fault, Live, post } from "./api.tsx";
import { useConsoleWords } from "./words.ts";

export function QuestionForm({ runId, question }: { runId: string; question: OpenQuestion }) {
  const { language } = useWords();
  const words = useConsoleWords();
  const [text, setText] = useState("");
  const [isSent, setSent] = useState(false);
  const [error, setError] = useState<unknown>();
  const send = (answer: string) =>
    post(`runs/${runId}/answer`, { questionId: question.id, text: answer }).then(() => setSent(true), setError);
  if (isSent)
    return (
      <p class="notice" role="status">
        {words.sent}
      </p>
    );
  return (
    <form
      class="why asking question"
      onSubmit={(event) => {
        event.preventDefault();
        void send(text);
      }}
    >
      <p>
        <span class="lead">{words.asks(titleOf(question.case))}</span> {questionIn(question, language)}
      </p>
      <div class="fields">
        <input
          {...(question.secret ? { type: "password" as const } : { type: "text" as const })}
          aria-label={words.answer}
          placeholder={question.variable}
          autocomplete="off"
          required
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {words.send}
        </button>
        <button type="button" onClick={() => send("")}>
          {words.decline}
        </button>
      </div>
      <Fault error={error} />
    </form>
  );
}

function Controls({ run }: { run: OpenRun }) {
  const words = useConsoleWords();
  const [isAsking, setAsking] = useState(false);
  const [error, setError] = useState<unknown>();
  const send = (action: string) => post(`runs/${run.runId}/${action}`).then(() => setAsking(false), setError);
  return (
    <>
      {run.status === "stalled" && (
        <button type="button" class="primary" onClick={() => send("resume")}>
          {words.resume}
        </button>
      )}
      <button type="button" onClick={() => setAsking(!isAsking)}>
        {isAsking ? words.keep : words.cancel}
      </button>
      {isAsking && (
        <button type="button" class="primary failed" onClick={() => send("cancel")}>
          {words.confirmCancel}
        </button>
      )}
      <Fault error={error} />
    </>
  );
}

export function Run({ runId, address }: { runId: string; address: Address }) {
  const words = useConsoleWords();
  const base = `reports/${encodeURIComponent(runId)}/`;
  return (
    <Live<RunView> key={runId} path={`runs/${encodeURIComponent(runId)}`} isFinal={({ run }) => !isOpen(run)}>
      {({ run, hasReport }) => (
        <RunPage
          run={run}
          address={address}
          base={base}
          actions={isOpen(run) ? <Controls run={run} /> : hasReport && <a href={`${base}index.html`}>{words.report}</a>}
          aboutCase={(test) => (
            <a href={linkTo({ view: "trends", q: titleOf(test), place: placeOf(test.source) })}>{words.history} ›</a>
          )}
        >
          {isOpen(run) &&
            run.questions.map((question) => <QuestionForm key={question.id} runId={runId} question={question} />)}
        </RunPage>
      )}
    </Live>
  );
}
