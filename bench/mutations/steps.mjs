import { mutate } from "./mutate.mjs";

const KEYWORDS = { context: "Given ", action: "When ", outcome: "Then " };
const isCheck = (op) => "check" in op;

/** Takes the steps in the project at `cwd`, and gives their passing checks, each with the results of its mutations. */
export async function mutateSteps(sayso, url, cwd, steps, isVerbose) {
  const onlyChecks = (step) => step && sayso.opsOf(step)?.every(isCheck);
  const checks = [];
  if (!steps.some((step) => sayso.opsOf(step)?.some(isCheck))) return checks;
  const { launch } = await sayso.load("sdk/index.js");
  const page = await launch(url, { cwd });
  try {
    let standing = [];
    for (const [at, step] of steps.entries()) {
      const { text, intent, table, docString, source } = step;
      const place = `${source.file}:${source.line}`;
      const { ok, clauses = [] } = await page.step((KEYWORDS[intent] ?? "") + text, { table, docString });
      if (!ok && isVerbose) console.log(`stopped at ${place}: ${text}`);
      for (const { op, status } of clauses.flatMap(({ ops }) => ops)) {
        if (!isCheck(op)) standing = [];
        else if (status === "passed") standing.push({ place, text, op });
      }
      // The checks that follow may be about a message that is soon to go, so they come first.
      if (ok && onlyChecks(steps[at + 1])) continue;
      for (const check of standing.splice(0))
        checks.push({ ...check, results: await mutate(sayso, page.runner.host.surface, check.op) });
      if (!ok) break;
    }
    return checks;
  } finally {
    await page.close();
  }
}
