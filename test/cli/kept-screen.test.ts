import { expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";

test("a check does not rest on the look of the step before, if anything has come between", async () => {
  const server = await servePages({
    "/": `<h1>Shop</h1><p id="out"></p><script>onresize = () => out.textContent = "Broken"</script>`,
  });
  const between = { code: "code breaks it", resizing: "I resize the window to 800x600" };
  const scenarios = Object.entries(between).map(
    ([title, step]) => `Scenario: ${title}\n* I should see "Shop"\n* ${step}\n* I should not see "Broken"\n`,
  );
  const { json } = await project({
    "a.feature": `Feature: F\n${scenarios.join("")}`,
    "steps/a.mjs": `import { step } from "sayso";
      export const it = step("code breaks it", ({ page }) => page.evaluate("onresize()"));`,
  }).sayso(["run", ".", "--json", "--no-report", "--base-url", server.url]);
  server.close();
  expect(verdicts(json)).toEqual({ code: "failed", resizing: "failed" });
});
