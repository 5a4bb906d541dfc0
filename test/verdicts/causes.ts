import { beforeAll, describe, expect, test } from "vitest";
import { causeOf, render } from "../../src/locales/messages.ts";
import { decidingStep } from "../../src/report/wording.ts";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { englishIn } from "../support/wording.ts";

/**
 * Runs each row on its own page, through the real CLI. A row is `[verdict, words, html, ...steps]`, and its case must end
 * so, with those words in its cause or in what it saw. Steps that start with "@" are its tags.
 */
export function causes(topic, rows, { pages = {}, files = {}, config = {}, env = {} } = {}) {
  const scenarioOf = ([, , , ...lines], index) => {
    const [tags, steps] = [true, false].map((isTag) => lines.filter((line) => line.startsWith("@") === isTag));
    const written = [`I open "/${index}"`, ...steps].map((step) => (step.startsWith("Then ") ? step : `* ${step}`));
    return [tags.join(" "), `Scenario: ${index}`, ...written].join("\n");
  };
  const cases = [];

  describe(topic, () => {
    beforeAll(async () => {
      const server = await servePages({
        ...pages,
        ...Object.fromEntries(rows.map(([, , html], at) => [`/${at}`, html])),
      });
      const folder = project({
        ...files,
        "a.feature": `Feature: Causes\n${rows.map(scenarioOf).join("\n")}\n`,
        "sayso.config.json": { baseUrl: server.url, maxConcurrency: 4, stepTimeout: 2, ...config },
      });
      const { json, stderr } = await folder.sayso(["run", "a.feature", "--json", "--no-report"], env);
      server.close();
      expect(json, stderr).toBeDefined();
      cases.push(...json.cases);
    }, 240_000);

    test.each(rows.map(([verdict, words], index) => [verdict, words, index]))("%s: %s", (verdict, words, index) => {
      const result = cases.find(({ title }) => title === String(index));
      const step = decidingStep(result) ?? result.steps.at(-1);
      const said = [causeOf(verdict === "passed" ? step : result), step?.clauses?.at(-1).ops.at(-1)?.sight ?? ""];
      expect([result.status, render(said)]).toEqual([verdict, expect.stringContaining(words)]);
      expect(englishIn(render(said, "zh").replace(/“.*?”/g, ""))).toEqual([]);
    });
  });
}
