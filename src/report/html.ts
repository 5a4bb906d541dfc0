import type { RunResult } from "../core/run/result.ts";
import { stateOf } from "../core/run/status.ts";
import { isMiss } from "../core/run/verdict.ts";
import { titleOf } from "../core/test/case-name.ts";
import { render } from "../locales/messages.ts";
import { markup } from "./markup.ts";
import { describeModelUse } from "./model-use.ts";
import { renderPage } from "./page.ts";
import { describeTotals, explainCase, reportTitle } from "./wording.ts";

/** What only programs read. */
const NOT_SHOWN = new Set([
  "recording",
  "motion",
  "jobs",
  "jobId",
  "intent",
  "artifacts",
  "english",
  "ifLabelled",
  "opsIfLabelled",
]);
const MISSES_WITHOUT_SCRIPT = 100;

/** The page puts codes into words itself, and gives an Op's cause once, with its step. */
function isShown(key: string, holder: Record<string, unknown>): boolean {
  if (key === "why") return !holder.meaning;
  if (key === "message") return !holder.why;
  if (key === "nearMisses") return !holder.nearby;
  return !NOT_SHOWN.has(key);
}

export const jsonForPage = (data: unknown): string =>
  JSON.stringify(data, function (key, value) {
    return isShown(key, this) ? value : undefined;
  });

export function renderHtml(result: RunResult): string {
  const { runId, totals, stopped, cases } = result;
  const status = stateOf(result);
  const misses = cases
    .filter(isMiss)
    .slice(0, MISSES_WITHOUT_SCRIPT)
    .map((miss) => markup`<h2>${miss.status}: ${titleOf(miss)}</h2><pre>${explainCase(miss).join("\n")}</pre>`);
  const fallback = markup`<h1>Run ${runId}: ${status}</h1>
<p>${describeTotals(totals)}. ${stopped?.message}</p>
<p>The whole report needs scripts. If this site blocks them, download the folder and open this file.</p>${misses}
${describeModelUse(result, "en").map((line) => markup`<p>${line}</p>`)}`;
  return renderPage({ app: "report", title: render(reportTitle(result)), fallback, data: jsonForPage(result) });
}
