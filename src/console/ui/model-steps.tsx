import { render } from "../../locales/messages.ts";
import { useWords } from "../../report/ui/shell.tsx";
import type { Trends } from "../views.ts";
import { Cost, Table } from "./table.tsx";
import { useConsoleWords } from "./words.ts";

export function ModelSteps({ trends: { runs, modelSteps } }: { trends: Trends }) {
  const { language } = useWords();
  const words = useConsoleWords();
  return (
    <main class="sheet">
      <div class="heading">
        <h1>{words.modelSteps}</h1> <span class="dim">{words.overRuns(runs.length)}</span>
      </div>
      <p>{modelSteps.length > 0 ? words.aboutModelSteps : words.noModelSteps}</p>
      {modelSteps.length > 0 && (
        <Table
          name={words.modelSteps}
          heads={[words.sentence, words.asked, words.replayed, words.notUnderstood, words.notReached, words.cost]}
        >
          {modelSteps.map(({ sentence, place, asked, replayed, notUnderstood, notReached, advice, usage }) => (
            <tr key={sentence}>
              <td class="wide">
                <p class="title">{sentence}</p>
                <p class="dim">{place}</p>
                <p class="message">{advice ? render(advice, language) : words.writeFlow}</p>
              </td>
              <td>{asked}</td>
              <td>{replayed}</td>
              <td>{notUnderstood}</td>
              <td>{notReached}</td>
              <Cost usage={usage} />
            </tr>
          ))}
        </Table>
      )}
    </main>
  );
}
