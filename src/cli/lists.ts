import { parseStep } from "../language/parse.ts";
import { listPhrases, meaningIn } from "../language/reference.ts";
import { message, render } from "../locales/messages.ts";
import { DEFAULT_ENGINE, requireEngine } from "../plan/engines.ts";
import { loadProject } from "../project/project.ts";
import { loadSettings, type Overrides } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { LOCALE, say } from "../report/say.ts";
import { indent, printer, styled } from "../report/terminal.ts";
import { staysWithGrammar } from "../resolve/stays-with-grammar.ts";
import type { Io } from "./io.ts";
import { readiness } from "./readiness.ts";

export async function listEngines({ json }: { json?: boolean }, { stdout, env, cwd }: Io): Promise<void> {
  const all = await readiness(await loadSettings({}, env, cwd), env, json ? "en" : LOCALE);
  if (json) return void stdout.write(renderJson(all));
  const print = printer(stdout);
  for (const { kind, name, available, about, remedy } of all) {
    print(`@${kind}:${name}`.padEnd(18), say(available ? "cli.available" : "cli.unavailable").padEnd(13), about);
    if (remedy) print(styled("dim", indent(remedy, 31)));
  }
}

export async function listDeterministic(flags: Overrides & { engine?: string; json?: boolean }, io: Io): Promise<void> {
  const settings = await loadSettings(flags, io.env, io.cwd);
  const isOurs = requireEngine(flags.engine ?? settings.defaultEngine, "--engine") === DEFAULT_ENGINE;
  const { steps, flows } = await loadProject(settings);
  const isDeterministic = (text: string) => {
    const ops = parseStep({ text })?.clauses.flatMap((clause) => clause.ops);
    return ops !== undefined && staysWithGrammar({ text }, ops, settings);
  };
  const phrases = listPhrases().filter(({ example }) => isOurs || isDeterministic(example));
  const locale = flags.json ? "en" : LOCALE;
  const entries = [
    ...steps.map(({ pattern, place }) => ({
      via: "custom",
      group: render(message("cli.customSteps"), locale),
      text: String(pattern),
      about: place,
    })),
    ...flows.map(({ pattern, place }) => ({
      via: "flow",
      group: render(message("cli.flows"), locale),
      text: pattern,
      about: place,
    })),
    ...phrases.map((phrase) => ({
      via: "language",
      group: `${phrase.topic} (${phrase.language})`,
      text: phrase.example,
      about: flags.json ? phrase.meaning : meaningIn(phrase, locale),
    })),
  ];
  if (flags.json) return void io.stdout.write(renderJson(entries));
  const print = printer(io.stdout);
  for (const [index, { group, text, about }] of entries.entries()) {
    if (group !== entries[index - 1]?.group) print(index > 0 ? "\n" : "", styled("bold", group));
    print(`  ${text}`, styled("dim", `  → ${about}`));
  }
}
