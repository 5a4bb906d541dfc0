import type { Secrets } from "../../core/secrets.ts";
import { describeSource } from "../../core/test/case.ts";
import type { Job } from "../../core/test/job.ts";
import { inputError } from "../../locales/input-errors.ts";
import type { Settings } from "../../project/settings.ts";
import { openEngines } from "./open-engines.ts";
import { platformOf } from "./platform-of.ts";

const willRun = ({ cases }: Job) => cases.some(({ skip }) => !skip);

export const needsBrowser = (jobs: Job[]): boolean => jobs.some((job) => !job.venue && willRun(job));

export async function requireEngines(jobs: Job[], settings: Settings, secrets: Secrets): Promise<void> {
  const engines = await openEngines(settings, secrets);
  for (const name of new Set(jobs.filter(willRun).map(({ engine }) => engine))) await engines.openAgent(name);
}

/** Refuses jobs whose device this machine cannot drive. */
export async function requireDevices(jobs: Job[], settings: Settings): Promise<void> {
  const checked = new Set<string>();
  for (const { venue, cases } of jobs.filter(willRun)) {
    if (!venue || !cases[0] || checked.has(JSON.stringify(venue))) continue;
    checked.add(JSON.stringify(venue));
    const lack = await platformOf(venue, settings).lack();
    if (lack) throw inputError("run.noDeviceAt", describeSource(cases[0].source), venue.device, lack);
  }
}
