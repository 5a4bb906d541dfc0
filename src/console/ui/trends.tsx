import { stateOf } from "../../core/run/status.ts";
import { sumUsage } from "../../core/run/usage.ts";
import { type Address, amend, linkTo } from "../../report/ui/address.ts";
import { Badge, Icon, Marks } from "../../report/ui/badges.tsx";
import { joined, time } from "../../report/ui/format.ts";
import { useWords } from "../../report/ui/shell.tsx";
import { describeDuration } from "../../report/wording.ts";
import type { CaseHistory, PastResult, RunRow, Trends } from "../views.ts";
import { Charts, type Point, percent } from "./charts.tsx";
import { Cost, Table } from "./table.tsx";
import { useConsoleWords } from "./words.ts";

const CASES_SHOWN = 200;
const RESULTS_IN_ROW = 15;

/** Any result of a case names its history. */
export const historyKey = ({ runId, id }: Pick<PastResult, "runId" | "id">): string => `${runId} ${id}`;
const keyOf = ({ results }: CaseHistory) => results.slice(-1).map(historyKey).join();

const linkOf = ({ runId, id }: PastResult) => linkTo({ run: runId, case: id });
const pointOfCase = (past: PastResult): Point => ({
  ...past,
  link: linkOf(past),
  passRate: Number(past.status === "passed"),
  flaky: Number(past.flaky),
});
const pointOfRun = (run: RunRow): Point => ({
  ...run,
  link: linkTo({ run: run.runId }),
  passRate: run.totals.passed / (run.caseCount - run.markedSkipped || 1),
  isCancelled: stateOf(run) === "cancelled",
});

function CaseRow({ history }: { history: CaseHistory }) {
  const { title, place, results } = history;
  const words = useWords();
  const mean = (of: (past: PastResult) => number | boolean) =>
    results.reduce((sum, past) => sum + Number(of(past)), 0) / results.length;
  return (
    <tr>
      <td class="wide">
        <a class="title" href={linkTo({ view: "trends", history: keyOf(history) })}>
          {title}
        </a>
        <p class="dim">{place}</p>
      </td>
      <td class="time strip">
        {results.slice(-RESULTS_IN_ROW).map((past) => (
          <a
            key={past.runId}
            href={linkOf(past)}
            class={past.flaky ? "flaky" : ""}
            tabIndex={-1}
            title={joined(time(past.startedAt, words), past.flaky && words.mark.flaky)}
          >
            <Icon status={past.status} />
          </a>
        ))}
      </td>
      <td class="time">{percent(mean(({ status }) => status === "passed"))}</td>
      <td class="time">{percent(mean(({ flaky }) => flaky))}</td>
      <td class="time">
        {describeDuration(
          mean(({ durationMs }) => durationMs),
          words.language,
        )}
      </td>
      <Cost usage={sumUsage(results.map(({ usage }) => usage))} />
    </tr>
  );
}

function History({ history: { title, place, results } }: { history: CaseHistory }) {
  const [words, own] = [useWords(), useConsoleWords()];
  return (
    <main class="sheet">
      <div class="heading">
        <h1>{title}</h1> <span class="dim">{place}</span>
      </div>
      <Charts points={results.map(pointOfCase)} />
      <Table name={own.history} heads={[own.run, own.result, own.started, own.duration, own.cost]}>
        {results.toReversed().map((past) => (
          <tr key={past.runId}>
            <td class="wide">
              <a href={linkOf(past)}>{past.runId}</a>
            </td>
            <td class="time">
              <Badge status={past.status} /> {past.flaky && <Marks marks={["flaky"]} />}
            </td>
            <td class="time">{time(past.startedAt, words)}</td>
            <td class="time">{describeDuration(past.durationMs, words.language)}</td>
            <Cost usage={past.usage} />
          </tr>
        ))}
      </Table>
    </main>
  );
}

export function TrendsPage({ trends: { runs, cases }, address }: { trends: Trends; address: Address }) {
  const [{ shown }, words] = [useWords(), useConsoleWords()];
  const { q = "", place } = address;
  if (runs.length === 0) return <main class="empty">{words.noEndedRuns}</main>;
  const keyed = cases.filter(({ results }) => results.some((past) => historyKey(past) === address.history));
  // A case that has no result in these runs is looked for by its name.
  const [named, namesake] = keyed[0] ? keyed : cases.filter((each) => each.place === place && each.title === q);
  if (named && !namesake) return <History history={named} />;
  const matching = cases.filter((each) => `${each.title}\n${each.place}`.toLowerCase().includes(q.toLowerCase()));
  return (
    <main class="sheet">
      <div class="heading">
        <h1>{words.trends}</h1> <span class="dim">{words.overRuns(runs.length)}</span>
      </div>
      <Charts points={runs.map(pointOfRun)} />
      <div class="heading">
        <input
          type="search"
          aria-label={words.filter}
          placeholder={words.filter}
          value={q}
          onInput={(event) => amend({ q: event.currentTarget.value, place: "", history: "" })}
        />
        <span class="dim">{shown(Math.min(matching.length, CASES_SHOWN), cases.length)}</span>
      </div>
      <Table
        name={words.history}
        heads={[words.case, words.history, words.passRate, words.flakiness, words.duration, words.cost]}
      >
        {matching.slice(0, CASES_SHOWN).map((history) => (
          <CaseRow key={keyOf(history)} history={history} />
        ))}
      </Table>
    </main>
  );
}
