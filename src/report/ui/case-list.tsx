import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeSource } from "../../core/test/case.ts";
import { titleOf } from "../../core/test/case-name.ts";
import { causeIn } from "../reasons.ts";
import { describeDuration } from "../wording.ts";
import { amend, linkWith } from "./address.ts";
import { Icon, Marks } from "./badges.tsx";
import type { ListedCase } from "./filter.ts";
import { time } from "./format.ts";
import { useWords } from "./shell.tsx";

/** Only so many rows are drawn at a time, which is what keeps a huge report quick. */
const PAGE = 30;
const LETTERS: Record<string, number> = { j: 1, k: -1 };
const ARROWS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const NO_FILTERS = { verdict: "", mark: "", tag: "", place: "", q: "" };

/** Tab stops at one row only, and the arrow keys go on from there. */
function Row({ entry, isChosen, isStop }: { entry: ListedCase; isChosen: boolean; isStop: boolean }) {
  const { test, status, marks } = entry;
  const words = useWords();
  const due = status === "paused" && test.waiting?.until;
  const reason = due
    ? words.until(time(due, words))
    : status === "running"
      ? test.steps.at(-1)?.text
      : causeIn(test, words.language);
  return (
    <li>
      <a class="row" href={linkWith({ case: test.id })} aria-current={isChosen} tabIndex={isStop ? 0 : -1}>
        <Icon status={status} />
        <span class="title">
          {titleOf(test)} <Marks marks={marks} />
        </span>
        <span class="dim time">{test.durationMs > 0 && describeDuration(test.durationMs, words.language)}</span>
        <span class="dim reason">{reason ?? describeSource(test.source)}</span>
      </a>
    </li>
  );
}

export function CaseList({
  entries,
  total,
  chosen,
}: {
  entries: ListedCase[];
  total: number;
  chosen: ListedCase | undefined;
}) {
  const words = useWords();
  const list = useRef<HTMLUListElement>(null);
  const [more, setMore] = useState({ total: entries.length, rows: PAGE });
  const rows = more.total === entries.length ? more.rows : PAGE;
  const at = chosen ? entries.indexOf(chosen) : -1;
  // A case far down is shown among its neighbours, without the thousands above it.
  const from = at < rows ? 0 : at - (at % PAGE);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as HTMLElement;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, textarea, dialog")) return;
      const move = LETTERS[event.key] ?? (list.current?.contains(target) ? ARROWS[event.key] : undefined);
      if (event.key === "/") document.getElementById("search")?.focus();
      else if (move) amend({ case: (entries[at + move] ?? chosen)?.test.id });
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const hadFocus = list.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (hadFocus) row?.focus();
    else if (at > 0) row?.scrollIntoView({ block: "nearest" });
  }, [chosen?.test.id]);

  return (
    <nav class="cases" aria-label={words.cases}>
      <p class="count dim">
        <output>{words.shown(entries.length, total)}</output>
        <span class="keys">{words.keys}</span>
      </p>
      <ul ref={list}>
        {entries.slice(from, from + rows).map((entry) => (
          <Row
            key={entry.test.id}
            entry={entry}
            isChosen={entry === chosen}
            isStop={entry === entries[Math.max(at, 0)]}
          />
        ))}
      </ul>
      {entries.length === 0 && (
        <p class="empty">
          {words.noMatch} <a href={linkWith(NO_FILTERS)}>{words.clear}</a>
        </p>
      )}
      {entries.length > rows && (
        <button type="button" class="more" onClick={() => setMore({ total: entries.length, rows: rows + 10 * PAGE })}>
          {words.more}
        </button>
      )}
    </nav>
  );
}
