import { listPhrases } from "../language/parse.ts";
import { DEFAULT_ENGINE, ENGINES, requireEngine } from "../plan/engines.ts";
import { loadProject } from "../project/project.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { renderJson } from "../report/report-folder.ts";
import { printer, styled } from "../report/terminal.ts";
import type { Io } from "./io.ts";

export function listEngines({ json }: { json?: boolean }, { stdout }: Io): void {
  if (json) return void stdout.write(renderJson(ENGINES));
  for (const { name, available, about } of ENGINES) {
    printer(stdout)(name.padEnd(10), (available ? "available" : "unavailable").padEnd(13), about);
  }
}

export async function listDeterministic(flags: Overrides & { engine?: string; json?: boolean }, io: Io): Promise<void> {
  requireEngine(flags.engine ?? DEFAULT_ENGINE, "--engine");
  const { steps, flows } = await loadProject(await loadSettings(flags, io.env, io.cwd));
  const entries = [
    ...steps.map(({ pattern, place }) => ({
      via: "custom",
      group: "Custom steps",
      text: String(pattern),
      about: place,
    })),
    ...flows.map(({ pattern, place }) => ({ via: "flow", group: "Flows", text: pattern, about: place })),
    ...listPhrases().map(({ language, topic, example, meaning }) => ({
      via: "language",
      group: `${topic} (${language})`,
      text: example,
      about: meaning,
    })),
  ];
  if (flags.json) return void io.stdout.write(renderJson(entries));
  const print = printer(io.stdout);
  for (const [index, { group, text, about }] of entries.entries()) {
    if (group !== entries[index - 1]?.group) print(index > 0 ? "\n" : "", styled("bold", group));
    print(`  ${text}`, styled("dim", `  → ${about}`));
  }
}
