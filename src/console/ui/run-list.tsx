import type { ComponentChildren } from "preact";
import type { Usage } from "../../core/usage.ts";
import { linkTo } from "../../report/ui/address.ts";
import { Badge, Bar, Marks } from "../../report/ui/badges.tsx";
import { cost, duration, time } from "../../report/ui/format.ts";
import { useWords } from "../../report/ui/shell.tsx";
import type { RunRow } from "../views.ts";
import { QuestionForm } from "./run.tsx";
import { useConsoleWords } from "./words.ts";

const WAITING_SHOWN = 5;

export const Table = (props: { name: string; heads: string[]; children: ComponentChildren }) => (
  <div class="scroller">
    <table class="grid" aria-label={props.name}>
      <thead>
        <tr>
          {props.heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  </div>
);

/** Without prices in the config, the calls stand in for the cost. */
export function Cost({ usage }: { usage: Usage }) {
  const words = useWords();
  if (usage.cost !== undefined) return <td class="time">{cost(usage.cost)}</td>;
  return <td class="time">{usage.modelCalls > 0 ? words.modelCalls(usage.modelCalls) : "–"}</td>;
}

function Row({ run }: { run: RunRow }) {
  const words = useWords();
  const { runId, totals, caseCount, files, waiting } = run;
  const ended = Object.values(totals).reduce((sum, count) => sum + count);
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
        <Badge status={run.status} /> {run.flaky > 0 && <Marks marks={["flaky"]} />}
      </td>
      <td class="progress">
        <p class="dim">
          {run.isOpen ? words.endedSoFar(ended, caseCount) : `${words.status.passed} ${totals.passed} / ${caseCount}`}
        </p>
        <Bar totals={totals} of={caseCount} />
      </td>
      <td class="time">{time(run.startedAt, words)}</td>
      <td class="time">{duration(run.durationMs)}</td>
      <Cost usage={run.usage} />
    </tr>
  );
}

export function RunList({ runs }: { runs: RunRow[] }) {
  const words = useConsoleWords();
  return (
    <main class="sheet">
      <h1>{words.runs}</h1>
      {runs.flatMap(({ runId, questions }) =>
        questions.map((question) => <QuestionForm key={runId + question.id} runId={runId} question={question} />),
      )}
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
