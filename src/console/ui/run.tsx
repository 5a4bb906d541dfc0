import { useState } from "preact/hooks";
import { isOpen, type OpenRun, stateOf } from "../../core/run/status.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { fileOrSheetOf } from "../../report/result-parts.ts";
import { type Address, linkTo } from "../../report/ui/address.ts";
import { RunPage } from "../../report/ui/run-page.tsx";
import type { RunView } from "../views.ts";
import { Fault, Live, post } from "./api.tsx";
import { EnvironmentWarning, Questions } from "./questions.tsx";
import { historyKey } from "./trends.tsx";
import { useConsoleWords } from "./words.ts";

/** Only a worker can take up a cloud run. */
const canResume = ({ status, backend }: OpenRun) => status === "stalled" && !backend;

function Controls({ run }: { run: OpenRun }) {
  const words = useConsoleWords();
  const [isAsking, setAsking] = useState(false);
  const [error, setError] = useState<unknown>();
  const send = (action: string) => post(`runs/${run.runId}/${action}`).then(() => setAsking(false), setError);
  if (stateOf(run) === "cancelling") return null;
  return (
    <>
      {canResume(run) && (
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

function Needs({ run, unlike, chosen }: { run: OpenRun; unlike: string[]; chosen: string | undefined }) {
  const { runId, questions, cases } = run;
  const words = useConsoleWords();
  const awaited = cases.find(({ id }) => id === chosen)?.waiting?.question?.id;
  const asked = questions.map((question) => {
    return { runId, question, unlike, isOwn: question.id === awaited || question.case.id === chosen };
  });
  return (
    <>
      {run.status === "stalled" && run.backend && <p class="notice">{words.noWorker}</p>}
      {canResume(run) && asked.length === 0 && <EnvironmentWarning unlike={unlike} />}
      <Questions asked={asked} />
    </>
  );
}

export function Run({ runId, address }: { runId: string; address: Address }) {
  const words = useConsoleWords();
  const base = `reports/${encodeURIComponent(runId)}/`;
  return (
    <Live<RunView> key={runId} path={`runs/${encodeURIComponent(runId)}`} isFinal={({ run }) => !isOpen(run)}>
      {({ run, hasReport, unlike }) => (
        <RunPage
          run={run}
          address={address}
          base={base}
          actions={
            isOpen(run) ? (
              <Controls run={run} />
            ) : (
              hasReport && <a href={`${base}index.html${linkTo({})}`}>{words.report}</a>
            )
          }
          aboutCase={(test) => (
            <a
              href={linkTo({
                view: "trends",
                history: historyKey({ runId, id: test.id }),
                q: titleOf(test),
                place: fileOrSheetOf(test.source),
              })}
            >
              {words.history} ›
            </a>
          )}
        >
          {isOpen(run) && <Needs run={run} unlike={unlike} chosen={address.case} />}
        </RunPage>
      )}
    </Live>
  );
}
