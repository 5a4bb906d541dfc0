import { useState } from "preact/hooks";
import { Icon } from "../../../report/ui/badges.tsx";
import { useWords } from "../../../report/ui/shell.tsx";
import type { CaseRow, SuiteView } from "../../../studio/views.ts";
import { groupBy } from "../../../util/lists.ts";
import { AskForm } from "./ask-form.tsx";
import { useStudioActions } from "./client.ts";
import { Clashes } from "./sentence.tsx";
import { useStudioWords } from "./words.ts";

export type ListName = "cases" | "worklist";

/** A long suite is reached through the filter, and the worklist through its first lines. */
const MOST_ROWS = 300;

export function Meter({ cases }: { cases: CaseRow[] }) {
  const runnable = cases.filter(({ isBlocked }) => !isBlocked).length;
  const said = useStudioWords().runnable(runnable, cases.length);
  return (
    <div class="meter" role="status">
      <b>{said}</b>
      <div class="bar">
        <span class="running" style={{ width: `${(100 * runnable) / cases.length}%` }} />
      </div>
    </div>
  );
}

function Cases({ cases }: { cases: CaseRow[] }) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const [filter, setFilter] = useState("");
  const shown = cases.filter(({ title, group }) => `${title} ${group}`.toLowerCase().includes(filter.toLowerCase()));
  if (cases.length === 0) return <p class="hint">{words.noCases}</p>;
  return (
    <>
      <input
        type="search"
        aria-label={words.filter}
        placeholder={words.filter}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {[...groupBy(shown.slice(0, MOST_ROWS), ({ group }) => group)].map(([group, rows]) => (
        <section key={group}>
          <h3>{group}</h3>
          {rows.map(({ key, title, status, isBlocked, isEdited }) => (
            <button key={key} type="button" class="entry" onClick={() => actions.tell({ is: "open", key })}>
              <Icon status={status ?? "pending"} />
              <span class="grow">{title}</span>
              {isEdited && <span class="badge running">{words.unsaved}</span>}
              {isBlocked && !status && <span class="flag" title={words.blocked} />}
            </button>
          ))}
        </section>
      ))}
      {shown.length > MOST_ROWS && <p class="hint">+{shown.length - MOST_ROWS}</p>}
    </>
  );
}

function Worklist({ worklist }: Pick<SuiteView, "worklist">) {
  const [words, actions] = [useStudioWords(), useStudioActions()];
  return (
    <>
      <p class="hint">{worklist.length > 0 ? words.aboutWorklist : words.nothingBlocks}</p>
      <section>
        {worklist.slice(0, MOST_ROWS).map(({ sentence, frees, cases, first: { key, index } }) => (
          <button
            key={`${index} ${key}`}
            type="button"
            class="entry blocker"
            onClick={() => actions.tell({ is: "open", key, through: index })}
          >
            <span class="grow">
              <b>{sentence}</b>
              <span class="dim">{words.inCases(cases)}</span>
            </span>
            {frees > 0 && <span class="badge passed">{words.frees(frees)}</span>}
          </button>
        ))}
      </section>
    </>
  );
}

/** The next recording most likely goes where the last one went, and as the same account. */
let last: { file: string; account: string | undefined } | undefined;

function NewRecording({ suite: { files, accounts }, onCancel }: { suite: SuiteView; onCancel(): void }) {
  const [words, { language: locale }, actions] = [useStudioWords(), useWords(), useStudioActions()];
  const start = (title: string, form: FormData) => {
    last = { file: String(form.get("file")), account: String(form.get("account") ?? "") || undefined };
    return actions.tell({ is: "record", title, ...last, locale });
  };
  const usual = last?.file ?? (files.length === 1 ? files[0] : words.newFile);
  return (
    <AskForm label={words.title} submit={words.start} onSubmit={start} onCancel={onCancel}>
      <label>
        <span class="dim">{words.file}</span>
        <input name="file" list="test-files" defaultValue={usual} required />
      </label>
      {accounts.length > 0 && (
        <label>
          <span class="dim">{words.startAs}</span>
          <select name="account">
            <option value="">{words.noOne}</option>
            {accounts.map((account) => (
              <option key={account} selected={account === last?.account}>
                {account}
              </option>
            ))}
          </select>
        </label>
      )}
      <datalist id="test-files">
        {files.map((file) => (
          <option key={file} value={file} />
        ))}
      </datalist>
    </AskForm>
  );
}

interface Props {
  suite: SuiteView;
  list: ListName;
  onList(list: ListName): void;
}

export function SuitePanel({ suite, list, onList }: Props) {
  const { cases, worklist, clashes } = suite;
  const [words, actions] = [useStudioWords(), useStudioActions()];
  const [isNaming, setIsNaming] = useState(false);
  const counts = { cases: cases.length, worklist: worklist.length };
  return (
    <>
      <div class="head">
        <div class="buttons">
          <div class="switch">
            {(["cases", "worklist"] as const).map((each) => (
              <button key={each} type="button" aria-pressed={each === list} onClick={() => onList(each)}>
                {words[each]} <span class="dim">{counts[each]}</span>
              </button>
            ))}
          </div>
          <span class="grow" />
          <button type="button" disabled={cases.length === 0} onClick={() => actions.tell({ is: "runAll" })}>
            {words.runAll}
          </button>
        </div>
      </div>
      <div class="list">{list === "cases" ? <Cases cases={cases} /> : <Worklist worklist={worklist} />}</div>
      <div class="foot">
        <Clashes sentences={clashes} />
        {clashes.length > 0 && (
          <button type="button" onClick={() => actions.tell({ is: "discard" })}>
            {words.discard}
          </button>
        )}
        {isNaming ? (
          <NewRecording suite={suite} onCancel={() => setIsNaming(false)} />
        ) : (
          <button type="button" onClick={() => setIsNaming(true)}>
            <span class="dot" /> {words.record}
          </button>
        )}
      </div>
    </>
  );
}
