import { message } from "../../locales/messages.ts";
import { type Address, linkTo } from "../../report/ui/address.ts";
import { mount } from "../../report/ui/shell.tsx";
import type { RunRow, Trends } from "../views.ts";
import { Live } from "./api.tsx";
import { ModelSteps } from "./model-steps.tsx";
import { Run } from "./run.tsx";
import { RunList } from "./run-list.tsx";
import { StudioPage } from "./studio/studio.tsx";
import { TrendsPage } from "./trends.tsx";
import { useConsoleWords } from "./words.ts";

const { hasStudio }: { hasStudio: boolean } = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const VIEWS = [...(hasStudio ? (["studio"] as const) : []), "runs", "trends", "modelSteps"] as const;
const viewAt = ({ view, run }: Address) => view ?? (run ? "runs" : VIEWS[0]);

function Tabs({ address }: { address: Address }) {
  const [words, view] = [useConsoleWords(), viewAt(address)];
  return (
    <nav class="tabs">
      {VIEWS.map((each) => (
        <a key={each} href={linkTo({ view: each })} aria-current={each === view && "page"}>
          {words[each]}
        </a>
      ))}
    </nav>
  );
}

function content(address: Address) {
  const [{ run }, view] = [address, viewAt(address)];
  if (run) return <Run runId={run} address={address} />;
  if (view === "studio" && hasStudio) return <StudioPage />;
  if (view === "runs")
    return (
      <Live<RunRow[]> key="runs" path="runs">
        {(runs) => <RunList runs={runs} />}
      </Live>
    );
  return (
    <Live<Trends> key="trends" path="trends" everyMs={5000}>
      {(trends) =>
        view === "trends" ? <TrendsPage trends={trends} address={address} /> : <ModelSteps trends={trends} />
      }
    </Live>
  );
}

mount({
  title: message(hasStudio ? "title.studio" : "title.console"),
  navigation: (address) => <Tabs address={address} />,
  content,
});
