import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StepResult } from "../core/run/result.ts";
import type { Secrets } from "../core/secrets.ts";
import { type LaunchedPage, type LaunchOptions, launch } from "../sdk/index.ts";
import { Page } from "../surface/scripting/page.ts";
import { watchPasswords } from "../surface/web/watch-passwords.ts";
import { messageOf } from "../util/text.ts";
import type { Answer, Call } from "./contract.ts";
import { Draft } from "./draft.ts";
import { evaluate, secretsInCode } from "./evaluate.ts";
import { observe } from "./observe.ts";
import { watchStrays } from "./strays.ts";
import { Trace } from "./trace.ts";

export interface Opening {
  url: string;
  runDir: string;
  options: LaunchOptions;
}

const FEATURE_FILE = "authored.feature";

/** `redact` spares keys, and the values under Sayso's own keys such as `id`. In an author's data either may be secret. */
const asMaskedJson = (value: unknown, secrets: Secrets): Answer["value"] =>
  JSON.parse(JSON.stringify(value) ?? "null", (_, part) =>
    typeof part === "string"
      ? secrets.redact(part)
      : part?.constructor === Object
        ? Object.fromEntries(Object.entries(part).map(([key, each]) => [secrets.redact(key), each]))
        : part,
  );

const isMiss = (value: unknown) => typeof value === "object" && value !== null && "ok" in value && value.ok === false;

const hasActed = ({ clauses = [], steps = [], via }: StepResult): boolean =>
  via === "custom" || steps.some(hasActed) || clauses.some(({ ops }) => ops.some(({ receipts }) => receipts));

/** One live page, with the trace and the feature file that its author's commands leave in the run folder. */
export class Workbench {
  readonly #page: LaunchedPage;
  readonly #runDir: string;
  readonly #trace: Trace;
  readonly #draft: Draft;
  readonly #takePasswords: () => string[];
  readonly #takeStray = watchStrays();
  #checkpoints = 0;

  private constructor(page: LaunchedPage, { url, runDir }: Opening, trace: Trace, takePasswords: () => string[]) {
    [this.#page, this.#runDir, this.#trace, this.#takePasswords] = [page, runDir, trace, takePasswords];
    this.#draft = new Draft(url);
  }

  static async open(opening: Opening): Promise<Workbench> {
    let watching: [Trace, () => string[]] | undefined;
    const beforeNavigation = async (page: Page) => {
      const { surface, secrets } = Page.runnerOf(page).host;
      watching = [new Trace(join(opening.runDir, "trace.ndjson"), secrets), await watchPasswords(surface.context)];
      watching[0].follow(surface.context);
    };
    const page = await launch(opening.url, { ...opening.options, beforeNavigation });
    if (!watching) throw new Error("The browser opened unwatched.");
    const workbench = new Workbench(page, opening, ...watching);
    workbench.#save();
    return workbench;
  }

  get #runner() {
    return Page.runnerOf(this.#page);
  }

  async answer(call: Call): Promise<Answer> {
    this.#learnPasswords();
    this.#trace.note("command", call);
    const performed = await this.#perform(call).catch(
      (error: unknown): Answer => ({ ok: false, message: messageOf(error) }),
    );
    const stray = await this.#takeStray();
    const answer = stray && performed.ok ? { ...performed, ok: false, message: stray } : performed;
    this.#trace.note("answer", answer);
    this.#save();
    return this.#runner.host.secrets.redact(answer);
  }

  close(): Promise<void> {
    return this.#page.close();
  }

  async #perform({ method, params }: Call): Promise<Answer> {
    switch (method) {
      case "code":
        return this.#runCode(params.code, params.timeoutMs);
      case "step": {
        const result = await this.#page.step(params.text);
        if (result.ok) this.#draft.addStep(params.text, result);
        else if (hasActed(result))
          this.#draft.addComment(`Did not pass, but may have changed the page: ${params.text}`);
        return { ok: result.ok, value: JSON.parse(JSON.stringify(result)), message: result.message };
      }
      case "checkpoint":
        return { ok: true, value: await this.#checkpoint(params.label) };
      case "stop":
        await this.close();
        return { ok: true, value: join(this.#runDir, FEATURE_FILE) };
    }
  }

  async #runCode(code: string, timeoutMs: number): Promise<Answer> {
    const { host, ledger, unheeded } = this.#runner;
    host.secrets.addAll(secretsInCode(code));
    const actions = ledger.count;
    unheeded.clear();
    try {
      const value = await evaluate(code, this.#page, timeoutMs);
      // Taken first, since writing an effect as JSON reads its `ok`.
      const [miss] = unheeded;
      this.#learnPasswords();
      return { ok: !miss && !isMiss(value), value: asMaskedJson(value, host.secrets), message: miss?.message };
    } finally {
      // The steps after it may not run without it.
      if (ledger.count > actions || code.includes(".playwright")) this.#draft.addComment(`Done in code: ${code}`);
    }
  }

  async #checkpoint(label: string): Promise<string> {
    const { secrets } = this.#runner.host;
    const name = secrets
      .redact(label)
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60);
    const folder = join(this.#runDir, "checkpoints", `${String(++this.#checkpoints).padStart(2, "0")}-${name}`);
    mkdirSync(folder, { recursive: true });
    const { probe } = this.#page;
    const probes = {
      forms: await probe.forms(),
      links: await probe.links(),
      tables: await probe.tables(),
      frames: await probe.frames(),
    };
    writeFileSync(join(folder, "screen.txt"), `${await observe(this.#page)}\n`);
    writeFileSync(
      join(folder, "probes.json"),
      `${JSON.stringify({ label: secrets.redact(label), ...probes }, null, 2)}\n`,
    );
    const image = await this.#page.screenshot();
    if (image) writeFileSync(join(folder, "screenshot.jpg"), image);
    this.#draft.addComment(`Checkpoint: ${label}`);
    return folder;
  }

  /** Those that were typed through Playwright, or by hand in a window that is shown. */
  #learnPasswords(): void {
    this.#runner.host.secrets.addAll(this.#takePasswords());
  }

  #save(): void {
    const { secrets } = this.#runner.host;
    this.#learnPasswords();
    this.#trace.save();
    writeFileSync(join(this.#runDir, FEATURE_FILE), secrets.redact(this.#draft.write(secrets.list())));
  }
}
