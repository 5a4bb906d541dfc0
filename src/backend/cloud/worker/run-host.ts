import { mkdtemp, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { Secrets } from "../../../core/secrets.ts";
import type { Job } from "../../../core/test/job.ts";
import type { Upload } from "../../../execute/session/uploads.ts";
import { configSchema } from "../../../project/config.ts";
import type { Project } from "../../../project/project.ts";
import type { Settings } from "../../../project/settings.ts";
import { Browsers } from "../../../surface/web/browsers.ts";
import { TemporaryFolder } from "../../../util/temporary.ts";
import { LearntSecrets } from "../learnt-secrets.ts";
import { layoutOfRun } from "../names.ts";
import type { Submission } from "../records.ts";
import type { Store } from "../store.ts";

/** What the jobs of one run share on one worker. */
export class RunHost {
  readonly submission: Submission;
  readonly project: Project;
  readonly browsers: Browsers;
  readonly secrets = new Secrets();
  readonly learnt: LearntSecrets;
  readonly jobs: Map<string, Job>;
  readonly #store: Store;
  readonly #uploads = new Map<string, Promise<string | undefined>>();
  #folder: TemporaryFolder | undefined;

  /** `own` are the worker's settings, which have the say in all that is particular to its machine. */
  constructor(store: Store, submission: Submission, custom: Pick<Project, "steps" | "hooks" | "flows">, own: Settings) {
    const { cwd, stateDir, headed, profile } = own;
    const { region = own.region, remoteBrowser = own.remoteBrowser, browserName } = submission.settings;
    const browserPath = browserName === own.browserName ? own.browserPath : undefined;
    // The run may come from an older release, which had fewer settings.
    const settings = {
      ...configSchema.parse({}),
      ...submission.settings,
      cwd,
      stateDir,
      headed,
      profile,
      region,
      remoteBrowser,
      browserPath,
    };
    [this.#store, this.submission] = [store, submission];
    this.project = { ...custom, settings, notes: [] };
    this.browsers = new Browsers(settings);
    this.jobs = new Map(submission.jobs.map((job) => [job.id, job]));
    this.secrets.addAll(submission.secrets);
    this.learnt = new LearntSecrets(store, submission.runId, this.secrets);
  }

  /** Only a file that came with the run is found, and never one of the worker's own. */
  findUpload(upload: Upload): Promise<string | undefined> {
    const key = JSON.stringify(upload);
    const found = this.#uploads.get(key) ?? this.#download(upload[0], this.submission.uploads[key]);
    this.#uploads.set(key, found);
    found.catch(() => this.#uploads.delete(key));
    return found;
  }

  async close(): Promise<void> {
    await this.browsers.close(this.project.settings.grace * 1000);
    this.#folder?.remove();
  }

  async #download(file: string, digest: string | undefined): Promise<string | undefined> {
    const bytes = digest && (await this.#store.getBytes(layoutOfRun(this.submission.runId).upload(digest)));
    if (!bytes) return undefined;
    this.#folder ??= new TemporaryFolder();
    // The page sees the file's name.
    const path = join(await mkdtemp(join(this.#folder.path, "file-")), basename(file.replaceAll("\\", "/")));
    await writeFile(path, bytes);
    return path;
  }
}
