import type { ComponentChildren } from "preact";
import type { Usage } from "../../core/run/usage.ts";
import { describeCost } from "../../report/model-use.ts";
import { useWords } from "../../report/ui/shell.tsx";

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
  if (usage.cost !== undefined) return <td class="time">{describeCost(usage.cost)}</td>;
  return <td class="time">{usage.modelCalls > 0 ? words.modelCalls(usage.modelCalls) : "–"}</td>;
}
