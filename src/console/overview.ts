import { isOpen } from "../core/run/status.ts";
import { extractOf, type RunExtract } from "./run-extract.ts";
import type { RunSource } from "./source.ts";
import { trendsOf } from "./trends.ts";
import type { RunRow, RunView, Trends } from "./views.ts";

const RUNS_SHOWN = 50;

/** What the pages show, put together from the latest runs. */
export class Overview {
  readonly #source: RunSource;
  /** Of the runs that have ended, which never change. */
  #ended = new Map<string, RunExtract>();
  #trends: Trends = trendsOf([]);

  constructor(source: RunSource) {
    this.#source = source;
  }

  async list(): Promise<RunRow[]> {
    const extracts = await this.#refresh();
    const ended = new Map(this.#trends.runs.map((row) => [row.runId, row]));
    return extracts.map(
      ({ row }) => ended.get(row.runId) ?? { ...row, unlike: this.#source.unlikeVariables(row.runId) },
    );
  }

  async trends(): Promise<Trends> {
    await this.#refresh();
    return this.#trends;
  }

  async view(runId: string): Promise<RunView> {
    const { run, hasReport } = await this.#source.view(runId);
    if (isOpen(run)) return { run, hasReport, unlike: this.#source.unlikeVariables(runId) };
    const results = (await this.trends()).cases.flatMap((history) => history.results);
    const flaky = new Set(results.filter((past) => past.runId === runId && past.flaky).map(({ id }) => id));
    const cases = run.cases.map((test) => (flaky.has(test.id) ? { ...test, flipped: true } : test));
    return { run: { ...run, cases }, hasReport, unlike: [] };
  }

  /** Newest first. */
  async #refresh(): Promise<RunExtract[]> {
    const runIds = await this.#source.runIds(RUNS_SHOWN);
    const read = async (runId: string) => this.#ended.get(runId) ?? extractOf(await this.#source.status(runId));
    const extracts: RunExtract[] = [];
    // One at a time, as a result may be tens of megabytes.
    for (const runId of runIds) extracts.push(await read(runId));
    const ended = extracts.filter(({ row }) => !row.isOpen);
    if (ended.length !== this.#ended.size || ended.some(({ row }) => !this.#ended.has(row.runId))) {
      this.#ended = new Map(ended.map((extract) => [extract.row.runId, extract]));
      this.#trends = trendsOf(ended);
    }
    return extracts;
  }
}
