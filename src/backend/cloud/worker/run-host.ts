import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { InputError } from "../../../core/input-error.ts";
import type { Job } from "../../../core/job.ts";
import { VERSION } from "../../../core/peers.ts";
import { Secrets } from "../../../core/secrets.ts";
import type { Upload } from "../../../execute/uploads.ts";
import type { CustomCode, Project } from "../../../project/project.ts";
import type { Settings } from "../../../project/settings.ts";
import { Browsers } from "../../../surface/web/browsers.ts";
import { restoreFlows } from "../../snapshots.ts";
import { isNewer } from "../deployment.ts";
import { layoutOfRun } from "../names.ts";
import { LearntSecrets, type Submission } from "../records.ts";
import type { Store } from "../store.ts";
import { loadVariant, type Variant } from "../variants.ts";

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
  #folder: Promise<string> | undefined;

  /** `own` are the worker's settings, which have the say in all that is particular to its machine. */
  constructor(store: Store, submission: Submission, custom: Pick<Project, "steps" | "hooks" | "flows">, own: Settings) {
    const { cwd, stateDir, headed, profile } = own;
    const { region = own.region, remoteBrowser = own.remoteBrowser, browserName } = submission.settings;
    const browserPath = browserName === own.browserName ? own.browserPath : undefined;
    const settings = { ...submission.settings, cwd, stateDir, headed, profile, region, remoteBrowser, browserPath };
    [this.#store, this.submission] = [store, submission];
    this.project = { ...custom, settings, notes: [] };
    this.browsers = new Browsers(settings);
    this.jobs = new Map(submission.jobs.map((job) => [job.id, job]));
    for (const secret of submission.secrets) this.secrets.add(secret);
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
    if (this.#folder) await rm(await this.#folder, { recursive: true, force: true });
  }

  async #download(file: string, digest: string | undefined): Promise<string | undefined> {
    const bytes = digest && (await this.#store.getBytes(layoutOfRun(this.submission.runId).upload(digest)));
    if (!bytes) return undefined;
    this.#folder ??= mkdtemp(join(tmpdir(), "sayso-uploads-"));
    // The page sees the file's name.
    const path = join(await mkdtemp(join(await this.#folder, "file-")), basename(file.replaceAll("\\", "/")));
    await writeFile(path, bytes);
    return path;
  }
}

/** A host outlasts the gap between one job and the next, and not a pause. */
const IDLE_MS = 5000;

interface Stay {
  host: Promise<RunHost>;
  users: number;
  timer?: NodeJS.Timeout;
}

/** The runs that a worker is at. */
export class RunHosts {
  readonly #store: Store;
  readonly #own: Settings;
  readonly #stays = new Map<string, Stay>();
  readonly #closing = new Set<Promise<void>>();
  #loading: Promise<unknown> = Promise.resolve();

  constructor(store: Store, own: Settings) {
    [this.#store, this.#own] = [store, own];
  }

  async use<Result>(runId: string, work: (host: RunHost) => Promise<Result>): Promise<Result> {
    const stay = this.#stays.get(runId) ?? { host: this.#open(runId), users: 0 };
    this.#stays.set(runId, stay);
    clearTimeout(stay.timer);
    stay.users += 1;
    try {
      const host = await stay.host.catch((error: unknown) => {
        this.#leave(runId, stay);
        throw error;
      });
      return await work(host);
    } finally {
      stay.users -= 1;
      if (stay.users === 0) stay.timer = setTimeout(() => this.#leave(runId, stay), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    for (const [runId, stay] of this.#stays) this.#leave(runId, stay);
    await Promise.all(this.#closing);
  }

  async #open(runId: string): Promise<RunHost> {
    const submission = await this.#store.get<Submission>(layoutOfRun(runId).submission);
    if (!submission) throw new InputError("The run's tests are not in the bucket.");
    if (isNewer(submission.version, VERSION))
      throw new InputError(
        `The run is from Sayso ${submission.version}, and a worker has ${VERSION}. Upgrade them all.`,
      );
    const custom = { ...(await this.#load(submission.variant)), flows: await restoreFlows(submission.flowFiles) };
    return new RunHost(this.#store, submission, custom, this.#own);
  }

  /** One at a time, or a definition in one variant would be taken for one that another forgot to export. */
  #load(variant: Variant): Promise<CustomCode> {
    const loaded = this.#loading.then(() => loadVariant(this.#store, variant, this.#own));
    this.#loading = loaded.catch(() => {});
    return loaded;
  }

  #leave(runId: string, stay: Stay): void {
    if (this.#stays.get(runId) !== stay) return;
    this.#stays.delete(runId);
    const closing = stay.host.then((host) => host.close()).catch(() => {});
    this.#closing.add(closing);
    void closing.then(() => this.#closing.delete(closing));
  }
}
