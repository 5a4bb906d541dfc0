import { expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { scenarios } from "./scenarios.ts";

scenarios("A page that clears every timer", {
  "still comes to rest": [
    `<form onsubmit="o.textContent = 'Found'; for (let id = setTimeout(() => {}); id > 0; id--) clearTimeout(id); return false">
     <input aria-label=Name></form><p id=o>Tea</p>`,
    'I type "a" into "Name"; I press Enter; I should not see "Tea"',
  ],
});

test("alerts without end stop the step, with their text", async () => {
  const server = await servePages({ "/": `<button onclick="for (;;) alert('Again')">Go</button>` });
  const steps = ['I open "/"', 'I click "Go"', "I accept the dialog", 'I should see "Welcome"'];
  const folder = project({ "a.feature": `Feature: F\nScenario: S\n${steps.map((step) => `* ${step}\n`).join("")}` });
  const { json } = await folder.sayso(["run", ".", "--json", "--no-report", "--base-url", server.url]);
  server.close();
  expect(json.cases[0].steps.at(-1)).toMatchObject({
    status: "error",
    message: expect.stringContaining("20 alerts in a row"),
  });
});
