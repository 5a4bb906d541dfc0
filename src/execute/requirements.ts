import { describeSource } from "../core/case.ts";
import { InputError } from "../core/input-error.ts";
import type { Job } from "../core/job.ts";
import type { Secrets } from "../core/secrets.ts";
import type { Settings } from "../project/settings.ts";
import { PLATFORMS } from "../surface/native/platforms.ts";
import { openEngines } from "./open-engines.ts";

const willRun = ({ cases }: Job) => cases.some(({ skip }) => !skip);

export const needsBrowser = (jobs: Job[]): boolean => jobs.some((job) => !job.venue && willRun(job));

export async function requireEngines(jobs: Job[], settings: Settings, secrets: Secrets): Promise<void> {
  const engines = await openEngines(settings, secrets);
  for (const name of new Set(jobs.filter(willRun).map(({ engine }) => engine))) await engines.openAgent(name);
}

/** Refuses jobs whose device this machine cannot drive. */
export function requireDevices(jobs: Job[]): void {
  const firstOn = new Map(
    jobs
      .filter(willRun)
      .reverse()
      .map(({ venue, cases: [first] }) => [venue?.device, first]),
  );
  for (const [device, first] of firstOn) {
    const lack = device && PLATFORMS[device].lack();
    if (lack && first)
      throw new InputError(`${describeSource(first.source)}: this machine cannot run @device:${device}. ${lack}`);
  }
}
