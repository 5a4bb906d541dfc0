import type { Usage } from "../../core/run/usage.ts";
import { describeCost } from "../../report/model-use.ts";
import { Badge } from "../../report/ui/badges.tsx";
import { joined, time } from "../../report/ui/format.ts";
import { useWords } from "../../report/ui/shell.tsx";
import { describeDuration } from "../../report/wording.ts";
import { useConsoleWords } from "./words.ts";

/** One run, of the whole suite or of one case. */
export interface Point {
  link: string;
  startedAt: string;
  /** From 0 to 1. */
  passRate: number;
  flaky: number;
  durationMs: number;
  usage: Usage;
  isCancelled?: boolean;
}

interface Measure {
  name: string;
  look: string;
  of(point: Point): number;
  say(value: number): string;
  /** The least value that fills the chart. */
  top?: number;
}

export const percent = (share: number): string => `${Math.floor(share * 100 + 1e-9)}%`;

function Chart({ measure: { name, look, of, say, top = 0 }, points }: { measure: Measure; points: Point[] }) {
  const [words, { latest }] = [useWords(), useConsoleWords()];
  const values = points.map(of);
  const most = Math.max(top, ...values) || 1;
  return (
    <section class={`chart ${look}`} aria-label={name}>
      <h3>{name}</h3>
      <p class="figure">
        {say(values.at(-1) ?? 0)} <span class="dim">{latest}</span>{" "}
        {points.at(-1)?.isCancelled && <Badge status="cancelled" />}
      </p>
      <div class="columns">
        {points.map((point) => {
          const label = joined(
            `${time(point.startedAt, words)}: ${say(of(point))}`,
            point.isCancelled && words.status.cancelled,
          );
          return (
            <a
              key={point.link}
              href={point.link}
              class={point.isCancelled ? "cancelled" : ""}
              title={label}
              aria-label={label}
              tabIndex={-1}
            >
              <span style={{ height: `${(100 * of(point)) / most}%` }} />
            </a>
          );
        })}
      </div>
    </section>
  );
}

export function Charts({ points }: { points: Point[] }) {
  const [words, { language }] = [useConsoleWords(), useWords()];
  const measures: Measure[] = [
    { name: words.passRate, look: "passed", of: (point) => point.passRate, say: percent, top: 1 },
    { name: words.flakyCases, look: "marked", of: (point) => point.flaky, say: String },
    {
      name: words.duration,
      look: "paused",
      of: (point) => point.durationMs,
      say: (ms) => describeDuration(ms, language),
    },
    points.some(({ usage }) => usage.cost !== undefined)
      ? { name: words.cost, look: "skipped", of: ({ usage }) => usage.cost ?? 0, say: describeCost }
      : { name: words.modelCalls, look: "skipped", of: ({ usage }) => usage.modelCalls, say: String },
  ];
  return (
    <div class="charts">
      {measures.map((measure) => (
        <Chart key={measure.name} measure={measure} points={points} />
      ))}
    </div>
  );
}
