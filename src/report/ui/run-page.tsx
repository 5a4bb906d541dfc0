import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { isOpen, type RunStatus, stateOf } from "../../core/run/status.ts";
import { causeIn } from "../reasons.ts";
import { type AnyCase, countEnded } from "../result-parts.ts";
import { describeDuration, describeNote } from "../wording.ts";
import type { Address } from "./address.ts";
import { Bar, Icon } from "./badges.tsx";
import { CaseList } from "./case-list.tsx";
import { CaseView } from "./case-view.tsx";
import { entriesOf, filtered } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { joined, spending, time } from "./format.ts";
import { useWords } from "./shell.tsx";
import type { Words } from "./words.ts";

interface Props {
  run: RunStatus;
  address: Address;
  /** The URL of the report's folder. */
  base: string;
  /** What the console adds: beside the heading, under it, and to a case. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
  aboutCase?: (test: AnyCase) => ComponentChildren;
}

function headline(run: RunStatus, words: Words): string {
  const { totals, cases } = run;
  const status = stateOf(run);
  const ended = countEnded(totals);
  if (isOpen(run)) return joined(words.status[status], words.endedSoFar(ended, cases.length));
  const misses = cases.length - totals.passed - run.cases.filter(({ skip }) => skip).length;
  if (status === "cancelled") return joined(words.status[status], words.notPassed(misses, cases.length));
  if (status !== "passed") return misses > 0 ? words.notPassed(misses, cases.length) : words.cutShort;
  return totals.skipped > 0 ? words.somePassed(totals.passed, totals.skipped) : words.allPassed(totals.passed);
}

export function RunPage({ run, address, base, actions, children, aboutCase }: Props) {
  const words = useWords();
  const { verdict, mark, tag, place, q } = address;
  const entries = useMemo(() => entriesOf(run.cases, isOpen(run)), [run]);
  const shown = useMemo(() => filtered(entries, address), [entries, verdict, mark, tag, place, q]);
  const named = address.case ? entries.find(({ test }) => test.id === address.case) : undefined;
  const chosen = named ?? shown[0];
  return (
    <main class={`run ${named ? "has-case" : ""} ${isOpen(run) ? "live" : ""}`}>
      <section class="summary">
        <div class="heading">
          <Icon status={stateOf(run)} />
          <h1>{headline(run, words)}</h1>
          <span class="dim grow">
            {joined(
              run.runId,
              time(run.startedAt, words),
              describeDuration(run.durationMs, words.language),
              spending(run.usage, words),
            )}
          </span>
          {actions}
        </div>
        <Bar totals={run.totals} of={run.cases.length} />
        {run.stopped && <p class="notice">{causeIn(run.stopped, words.language)}</p>}
        {children}
        {run.notes.length > 0 && (
          <details class="notes">
            <summary>{words.notes(run.notes.length)}</summary>
            <ul>
              {run.notes.map((note, index) => (
                <li key={index}>{describeNote(note, words.language)}</li>
              ))}
            </ul>
          </details>
        )}
        <Filters entries={entries} address={address} />
      </section>
      <CaseList entries={shown} total={entries.length} chosen={chosen} />
      {chosen && (
        <CaseView key={chosen.test.id} entry={chosen} base={base}>
          {aboutCase?.(chosen.test)}
        </CaseView>
      )}
    </main>
  );
}
