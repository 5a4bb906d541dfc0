import { stateOf } from "../../core/run/status.ts";
import { countEnded } from "../../report/result-parts.ts";
import { linkTo } from "../../report/ui/address.ts";
import { Badge, Bar, Marks } from "../../report/ui/badges.tsx";
import { time } from "../../report/ui/format.ts";
import { useWords } from "../../report/ui/shell.tsx";
import { describeDuration } from "../../report/wording.ts";
import type { RunRow } from "../views.ts";
import { Questions } from "./questions.tsx";
import { Cost, Table } from "./table.tsx";
import { useConsoleWords } from "./words.ts";

const WAITING_SHOWN = 5;

function Row({ run }: { run: RunRow }) {
  const words = useWords();
  const { runId, totals, caseCount, files, waiting } = run;
  const ended = countEnded(totals);
  return (
    <tr>
      <td class="wide">
        <a class="title" href={linkTo({ run: runId })}>
          {runId}
        </a>
        <p class="dim">{files.slice(0, 3).join(", ") + (files.length > 3 ? ` +${files.length - 3}` : "")}</p>
        {waiting.slice(0, WAITING_SHOWN).map(({ id, title, until }) => (
          <p key={id} class="dim">
            <a href={linkTo({ run: runId, case: id })}>{title}</a> {words.until(time(until, words))}
          </p>
        ))}
        {waiting.length > WAITING_SHOWN && <a href={linkTo({ run: runId, verdict: "paused" })}>{words.more}</a>}
      </td>
      <td class="time">
        <Badge status={stateOf(run)} /> {run.flaky > 0 && <Marks marks={["flaky"]} />}
      </td>
      <td class="progress">
        <p class="dim">
          {run.isOpen ? words.endedSoFar(ended, caseCount) : `${words.status.passed} ${totals.passed} / ${caseCount}`}
        </p>
        <Bar totals={totals} of={caseCount} />
      </td>
      <td class="time">{time(run.startedAt, words)}</td>
      <td class="time">{describeDuration(run.durationMs, words.language)}</td>
      <Cost usage={run.usage} />
    </tr>
  );
}

export function RunList({ runs }: { runs: RunRow[] }) {
  const words = useConsoleWords();
  return (
    <main class="sheet">
      <h1>{words.runs}</h1>
      <Questions
        asked={runs.flatMap(({ runId, questions, unlike }) =>
          questions.map((question) => ({ runId, question, unlike })),
        )}
      />
      {runs.length === 0 ? (
        <p class="dim">{words.noRuns}</p>
      ) : (
        <Table
          name={words.runs}
          heads={[words.run, words.result, words.progress, words.started, words.duration, words.cost]}
        >
          {runs.map((run) => (
            <Row key={run.runId} run={run} />
          ))}
        </Table>
      )}
    </main>
  );
}
