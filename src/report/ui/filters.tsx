import { useMemo } from "preact/hooks";
import { groupBy } from "../../util/lists.ts";
import { MARKS } from "../marks.ts";
import { type Address, amend } from "./address.ts";
import { type ListedCase, ORDER } from "./filter.ts";
import { useWords } from "./shell.tsx";

const sorted = (values: string[]) => [...new Set(values)].sort(new Intl.Collator(undefined, { numeric: true }).compare);

/** A filter that changes starts again from the first case that fits. */
const refine = (changes: Address) => amend({ ...changes, case: "" });

function Chip(props: { look: string; label: string; count: number; isOn: boolean; sets: Address }) {
  return (
    <button type="button" class={`chip ${props.look}`} aria-pressed={props.isOn} onClick={() => refine(props.sets)}>
      {props.label} <b>{props.count}</b>
    </button>
  );
}

function Choice(props: { name: "tag" | "place"; any: string; values: string[]; chosen: string | undefined }) {
  const { name, any, values, chosen = "" } = props;
  const options = useMemo(
    () =>
      values.map((value) => (
        <option key={value} value={value}>
          {value}
        </option>
      )),
    [values],
  );
  return (
    <select
      aria-label={useWords()[name]}
      value={chosen}
      onChange={(event) => refine({ [name]: event.currentTarget.value })}
    >
      <option value="">{any}</option>
      {options}
    </select>
  );
}

export function Filters({ entries, address }: { entries: ListedCase[]; address: Address }) {
  const words = useWords();
  const { byStatus, marks, tags, places } = useMemo(
    () => ({
      byStatus: groupBy(entries, ({ status }) => status),
      marks: groupBy(
        entries.flatMap((entry) => entry.marks),
        String,
      ),
      tags: sorted(entries.flatMap(({ test }) => test.tags)),
      places: sorted(entries.map(({ place }) => place)),
    }),
    [entries],
  );
  const { verdict, mark } = address;
  return (
    <search class="filters">
      <div class="chips">
        <Chip
          look="any"
          label={words.all}
          count={entries.length}
          isOn={!verdict && !mark}
          sets={{ verdict: "", mark: "" }}
        />
        {ORDER.filter((status) => byStatus.has(status)).map((status) => (
          <Chip
            key={status}
            look={status}
            label={words.status[status]}
            count={byStatus.get(status)?.length ?? 0}
            isOn={verdict === status}
            sets={{ verdict: verdict === status ? "" : status, mark: "" }}
          />
        ))}
        {MARKS.filter((each) => marks.has(each)).map((each) => (
          <Chip
            key={each}
            look="marked"
            label={words.mark[each]}
            count={marks.get(each)?.length ?? 0}
            isOn={mark === each}
            sets={{ mark: mark === each ? "" : each, verdict: "" }}
          />
        ))}
      </div>
      <div class="fields">
        <input
          id="search"
          type="search"
          aria-label={words.search}
          placeholder={words.searchHint}
          value={address.q ?? ""}
          onInput={(event) => refine({ q: event.currentTarget.value })}
        />
        {tags.length > 0 && <Choice name="tag" any={words.anyTag} values={tags} chosen={address.tag} />}
        {places.length > 1 && <Choice name="place" any={words.anyPlace} values={places} chosen={address.place} />}
      </div>
    </search>
  );
}
