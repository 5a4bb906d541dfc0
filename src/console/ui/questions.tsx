import { useState } from "preact/hooks";
import type { OpenQuestion } from "../../core/run/status.ts";
import { describeSource } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { message, render } from "../../locales/messages.ts";
import { questionIn } from "../../report/reasons.ts";
import { linkTo } from "../../report/ui/address.ts";
import { useWords } from "../../report/ui/shell.tsx";
import { Fault, post } from "./api.tsx";
import { useConsoleWords } from "./words.ts";

const NAMES_SHOWN = 8;

interface Asked {
  runId: string;
  question: OpenQuestion;
  unlike: string[];
  /** It is what the case that is open waits for. */
  isOwn?: boolean;
}

/** A run that the console wakes goes on in the console's environment. */
export function EnvironmentWarning({ unlike }: { unlike: string[] }) {
  const { language } = useWords();
  if (unlike.length === 0) return null;
  const names = unlike.slice(0, NAMES_SHOWN).join(", ") + (unlike.length > NAMES_SHOWN ? ", …" : "");
  return (
    <p class="warning unverifiable" role="note" title={unlike.join(", ")}>
      {render(message("run.otherEnvironment", names), language)}
    </p>
  );
}

function QuestionForm({ runId, question, unlike, isOwn }: Asked) {
  const { language } = useWords();
  const words = useConsoleWords();
  const [text, setText] = useState("");
  const [isSent, setSent] = useState(false);
  const [error, setError] = useState<unknown>();
  const send = (answer: string) =>
    post(`runs/${runId}/answer`, { questionId: question.id, text: answer }).then(() => setSent(true), setError);
  if (isSent)
    return (
      <p class={isOwn ? "notice own" : "notice"} role="status">
        {words.sent}
      </p>
    );
  return (
    <form
      class={`why asking question ${isOwn ? "own" : ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        void send(text);
      }}
    >
      <p>
        <span class="lead">{words.asks(titleOf(question.case))}</span> {questionIn(question, language)}
      </p>
      <p class="dim">
        <a href={linkTo({ run: runId, case: question.case.id })}>{`${words.run} ${runId}`}</a> ·{" "}
        {describeSource(question.case.source)}
      </p>
      <EnvironmentWarning unlike={unlike} />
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

export function Questions({ asked }: { asked: Asked[] }) {
  const words = useConsoleWords();
  if (asked.length === 0) return null;
  return (
    <section class="questions" aria-label={words.questions(asked.length)}>
      {asked.length > 1 && <h3>{words.questions(asked.length)}</h3>}
      <div>
        {asked
          .toSorted((one, other) => Number(other.isOwn ?? 0) - Number(one.isOwn ?? 0))
          .map((each) => (
            <QuestionForm key={each.runId + each.question.id} {...each} />
          ))}
      </div>
    </section>
  );
}
