import { describeSource } from "../core/case.ts";
import type { CaseResult, RunResult, StepResult } from "../core/result.ts";
import { counted } from "../core/text.ts";
import { isMiss } from "../core/verdict.ts";
import { type Markup, markup } from "./markup.ts";
import { describeModelUse, describeUsage } from "./model-use.ts";
import { decidingStep, describeDuration, describeTotals, explainStep, sentenceOf, titleOf } from "./wording.ts";

const STYLE = markup`
  :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
  body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; }
  details { border-top: 1px solid #8884; padding: 0.5rem 0; }
  summary { cursor: pointer; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
  img { max-width: 100%; border: 1px solid #8884; }
  small, .skipped { color: light-dark(#666, #aaa); }
  .passed { color: light-dark(#17692f, #6fd08c); }
  .failed, .error { color: light-dark(#b3261e, #ff8a80); }
  .unverifiable { color: light-dark(#8a5a00, #ffc95c); }
`;

const verdict = ({ status }: { status: string }) => markup`<b class="${status}">${status}</b>`;

function stepItem(step: StepResult): Markup {
  const meanings = [
    ...(step.wait ? [`wait: ${step.wait}`] : []),
    ...(step.clauses?.flatMap(({ ops }) => ops.map(({ meaning }) => meaning)) ?? []),
  ].join("; ");
  const evidence = markup`<pre>${explainStep(step).join("\n")}</pre>${
    step.screenshot && markup`<img src="${step.screenshot}" alt="The page after this step" loading="lazy">`
  }`;
  return markup`
<li>${verdict(step)} ${sentenceOf(step)}<br><small>${step.via}: ${meanings || step.definition || (step.via === "none" && "not understood")}${step.usage && ` (${describeUsage(step.usage)})`}</small>
${step.steps ? markup`<ol>${step.steps.map(stepItem)}</ol>` : step.message !== undefined && evidence}</li>`;
}

function caseSection(result: CaseResult): Markup {
  const { attempt, source, durationMs, message, steps } = result;
  return markup`
<details${isMiss(result) && " open"}>
<summary>${verdict(result)} ${titleOf(result)} <small>${describeSource(source)}, ${describeDuration(durationMs)}${attempt > 1 && `, attempt ${attempt}`}${result.afterInterruption && ", after an interruption"}${result.pauses && `, ${counted(result.pauses.length, "pause")}`}</small></summary>
${!decidingStep(result) && message && markup`<pre>${message}</pre>`}<ol>${steps.map(stepItem)}</ol>
</details>`;
}

export function renderHtml(result: RunResult): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Sayso run ${result.runId}</title>
<style>${STYLE}</style>
<h1>Run ${result.runId}: ${verdict(result)}</h1>
<p>${describeTotals(result.totals)} in ${describeDuration(result.durationMs)}. ${result.stopped?.message}</p>
${describeModelUse(result).map((line) => markup`<p>${line}</p>`)}${result.cases.map(caseSection)}
</html>
`.text;
}
