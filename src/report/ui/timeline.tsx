import type { Moment } from "../../core/run/timeline.ts";
import { useWords } from "./shell.tsx";

export function Timeline({ moments }: { moments: Moment[] }) {
  const words = useWords();
  return (
    <details class="timeline">
      <summary>{words.timeline}</summary>
      <table aria-label={words.timeline}>
        <tbody>
          {moments.map(({ atMs, kind, text, isProblem }, index) => (
            <tr key={index} class={isProblem ? "failed" : `of-${kind}`}>
              <td class="dim">{(atMs / 1000).toFixed(2)} s</td>
              <td class="dim">{words.moment[kind]}</td>
              <td>{text}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
