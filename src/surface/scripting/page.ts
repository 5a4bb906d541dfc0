import type { Page as PlaywrightPage } from "playwright-core";
import { probeForms, probeFrames, probeLinks, probeTables } from "../../screen/probes.ts";
import type { Thing } from "../../screen/things.ts";
import { inquire, onTheOne } from "./binding.ts";
import type { Effect } from "./effect.ts";
import { Gesture } from "./gesture.ts";
import { Scope } from "./locator.ts";
import type { Runner, StepArguments, StepEffect } from "./runner.ts";

/** A document: the page's own, or that of a frame, which is found again by its chain of selectors at each use. */
export class Frame extends Scope {
  readonly input = {
    gesture: ({ timeoutMs }: { timeoutMs?: number } = {}) => new Gesture(this.runner, this.chain, timeoutMs),
  };

  /** Summaries of what can be seen, to find one's way by. Secrets are masked. */
  readonly probe = {
    forms: () => this.#probe(probeForms),
    links: () => this.#probe(probeLinks),
    tables: () => this.#probe(probeTables),
    frames: () => this.#probe(probeFrames),
  };

  frame(selector: string): Frame {
    return new Frame(this.runner, [...this.chain, { frame: selector }]);
  }

  #probe<Summary>(summarise: (root: Thing) => Summary): Promise<Summary> {
    const { runner, chain } = this;
    return inquire(runner, chain, undefined, async (act) =>
      runner.host.secrets.redact(summarise(await onTheOne(act, chain))),
    );
  }
}

/** The tab that is in front. A tab or window that an action opens takes its place. */
export class Page extends Frame {
  constructor(runner: Runner) {
    super(runner, []);
  }

  static runnerOf(page: Page): Runner {
    return page.runner;
  }

  /** For all else. What is done through it has no receipt. */
  get playwright(): PlaywrightPage {
    return this.runner.host.surface.page;
  }

  url(): string {
    return this.playwright.url();
  }

  title(): Promise<string> {
    return inquire(this.runner, [], undefined, async (act) => (await act.look()).view.title);
  }

  /** Takes a URL, or a path under the base URL. */
  goto(url: string): Promise<Effect> {
    return this.runner.perform({ do: "goto", url });
  }

  /** Runs one plain-language step, as a feature file would. A leading Given, When or Then counts as it does there. */
  step(text: string, more: StepArguments = {}): Promise<StepEffect> {
    return this.runner.step(text, more);
  }

  /** A JPEG of the window, with secrets painted over. Absent under one of the browser's own dialogs. */
  screenshot(): Promise<Uint8Array | undefined> {
    const { surface, secrets } = this.runner.host;
    return this.runner.inTurn(() => surface.screenshot({ secrets: secrets.toPaint() }));
  }
}
