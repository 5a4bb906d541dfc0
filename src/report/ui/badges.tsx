import { VERDICTS } from "../../core/run/outcome.ts";
import type { Totals } from "../../core/run/result.ts";
import type { Mark } from "../marks.ts";
import { useWords } from "./shell.tsx";
import type { Status } from "./words.ts";

const PAUSE = "M6.2 5v6M9.8 5v6";
const STOP = "M5.8 5.8h4.4v4.4H5.8z";
const QUESTION = "M6 6.2a2 2 0 1 1 3 1.7c-.7.4-1 .7-1 1.3M8 11.6v.1";

/** Each has a shape of its own, so that colour is never the only sign. */
const SHAPES: Record<Status, string> = {
  passed: "M4.6 8.4l2.3 2.3 4.5-5",
  failed: "M5.4 5.4l5.2 5.2M10.6 5.4l-5.2 5.2",
  unverifiable: QUESTION,
  error: "M8 4.4v4.4M8 11.5v.1",
  skipped: "M5 8h6",
  running: "M8 4a4 4 0 1 1-4 4",
  pending: "M8 8v.1",
  paused: PAUSE,
  asking: QUESTION,
  stalled: PAUSE,
  cancelling: STOP,
  cancelled: STOP,
};

export function Icon({ status }: { status: Status }) {
  return (
    <svg class={`icon ${status}`} viewBox="0 0 16 16" role="img" aria-label={useWords().status[status]}>
      <circle cx="8" cy="8" r="8" />
      <path d={SHAPES[status]} />
    </svg>
  );
}

export const Badge = ({ status }: { status: Status }) => (
  <span class={`badge ${status}`}>{useWords().status[status]}</span>
);

export function Marks({ marks }: { marks: Mark[] }) {
  const words = useWords();
  return marks.map((mark) => (
    <span key={mark} class="badge marked" title={words.markMeans[mark]}>
      {words.mark[mark]}
    </span>
  ));
}

/** Each verdict's share of the cases. Those that have not ended are the empty part. */
export function Bar({ totals, of }: { totals: Totals; of: number }) {
  const words = useWords();
  const present = VERDICTS.filter((verdict) => totals[verdict] > 0);
  const label = present.map((verdict) => `${words.status[verdict]} ${totals[verdict]}`).join(", ");
  return (
    <div class="bar" role="img" aria-label={label} title={label}>
      {present.map((verdict) => (
        <span key={verdict} class={verdict} style={{ width: `${(100 * totals[verdict]) / of}%` }} />
      ))}
    </div>
  );
}
