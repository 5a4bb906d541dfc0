import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project, verdicts } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { elsewhere } from "../verdicts/scenarios.ts";
import { installed } from "./support/programs.mjs";

const program = installed("firefox", "firefox=157", "gtk3", "alsa-lib");
// It looks for GTK only in the system's folders, where there may be none.
const path = `${program}-with-libraries`;
const script = `#!/bin/sh\nLD_LIBRARY_PATH="${join(program, "../../lib")}" exec "${program}" "$@"\n`;
writeFileSync(path, script, { mode: 0o755 });
const firefox = ["--browser=firefox", `--browser-path=${path}`];
elsewhere.flags = [...firefox, "--max-concurrency=2"];
// Typing in a frame of another origin is not confirmed there, and a native drag drops nothing.
elsewhere.without = ["windows and frames (1)", "dragging"];

await import("../verdicts/seeing.test.ts");
await import("../verdicts/acting.test.ts");
await import("../verdicts/widgets.test.ts");
await import("../slow/requests.test.ts");
await import("../slow/downloaded-cells.test.ts");
await import("../slow/page-health.test.ts");

test.each([1, 3])("a page keeps the focus with %i scenarios at a time, and with a second person", async (atOnce) => {
  const server = await servePages({
    "/": `<label>Name <input onblur="document.querySelector('p').textContent = 'Checked'"></label><button>Go</button><p>`,
  });
  const steps = 'Given I open "/"\nWhen I enter "Ann" in "Name"\nAnd I click "Go"\nThen I should see "Checked"';
  const scenarios = ["A", "B", "C"].map((title) => `Scenario: ${title}\n${steps}\n`);
  const people = `Scenario: D\nGiven in Ann's browser, I open "/"\nAnd in Bob's browser, I open "/"\nAnd I switch to Ann's browser\n${steps}`;
  const app = project({ "a.feature": `Feature: F\n${scenarios.join("")}${people}` });
  const flags = ["--base-url", server.url, `--max-concurrency=${atOnce}`, ...firefox];
  const { json } = await app.sayso(["run", ".", "--json", "--no-report", ...flags]);
  server.close();
  expect(verdicts(json)).toEqual({ A: "passed", B: "passed", C: "passed", D: "passed" });
});
