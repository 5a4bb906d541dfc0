import { type Case, describeSource } from "../core/test/case.ts";
import type { Job, PlannedCase } from "../core/test/job.ts";
import { inputError } from "../locales/input-errors.ts";
import { parseInput } from "../locales/parse-input.ts";
import type { Settings } from "../project/settings.ts";
import { httpUrlSchema } from "../util/http-url.ts";
import { groupBy } from "../util/lists.ts";
import { chooseApp } from "./choose-app.ts";
import { DEFAULT_ENGINE, requireEngine } from "./engines.ts";

const UNIT_MS: Record<string, number> = { ms: 1, "": 1000, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };
/** Beyond this a timer overflows, and fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The one value that the cases give a tag such as `@engine:`. */
function tagValue<Value>(cases: Case[], name: string, read: (text: string, place: string) => Value): Value | undefined {
  const prefix = `@${name}:`;
  // Most cases have no such tag, and a suite may have thousands.
  if (!cases.some(({ tags }) => tags.some((tag) => tag.startsWith(prefix)))) return undefined;
  const [first, ...others] = cases.flatMap(({ tags, source }) =>
    tags.filter((tag) => tag.startsWith(prefix)).map((tag) => ({ tag, place: describeSource(source) })),
  );
  if (!first) return undefined;
  const readTag = ({ tag, place }: typeof first) => {
    if (tag === prefix) throw inputError("plan.emptyTag", place, prefix);
    return read(tag.slice(prefix.length), place);
  };
  const value = readTag(first);
  const rival = others.find((other) => readTag(other) !== value);
  if (!rival) return value;
  throw inputError("plan.rivalTags", rival.place, rival.tag, first.tag, first.place);
}

function readTimeout(text: string, place: string): number {
  const [, amount, unit = ""] = /^(-?\d+(?:\.\d+)?)([a-z]*)$/i.exec(text) ?? [];
  const ms = Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? Number.NaN);
  if (ms <= LONGEST_TIMER_MS) return ms;
  throw inputError("plan.badTimeout", place, text);
}

const scopeOf = (test: Case) => tagValue([test], "scope", String);

const engineOf = (cases: Case[], { defaultEngine }: Settings) =>
  tagValue(cases, "engine", requireEngine) ?? defaultEngine;

/** Gives each case's engine, which a tag on any case of its scope decides. */
export function enginesOf(cases: Case[], settings: Settings): (test: Case) => string {
  const scopes = groupBy(cases.filter(scopeOf), scopeOf);
  const ofScope = new Map([...scopes].map(([scope, members]) => [scope, engineOf(members, settings)]));
  return (test) => ofScope.get(scopeOf(test)) ?? engineOf([test], settings);
}

function makeJob(id: string, cases: [PlannedCase, ...PlannedCase[]], settings: Settings): Omit<Job, "after"> {
  const [{ source, variables }] = cases;
  const place = describeSource(source);
  const engine = engineOf(cases, settings);
  const venue = chooseApp(
    { device: tagValue(cases, "device", String), app: tagValue(cases, "app", String) },
    settings,
    place,
  );
  if (venue && engine !== DEFAULT_ENGINE) throw inputError("plan.browserOnly", place, engine, DEFAULT_ENGINE);
  if ((venue || engine !== DEFAULT_ENGINE) && cases.some(({ steps }) => steps.some(({ person }) => person)))
    throw inputError("people.needBrowser", place);
  const timeoutMs = tagValue(cases, "timeout", readTimeout) ?? settings.defaultJobTimeout * 1000;
  return {
    id,
    scope: tagValue(cases, "scope", String),
    engine,
    venue,
    baseUrl: variables.BASE_URL ? parseInput(httpUrlSchema, variables.BASE_URL, `${place}: BASE_URL`) : undefined,
    timeoutMs: timeoutMs > 0 ? timeoutMs : undefined,
    cases,
  };
}

/** The cases of one `@scope:` make one job, in order. Any other case is a job of its own. */
export function groupIntoJobs(cases: PlannedCase[], settings: Settings): Job[] {
  const groups = groupBy(cases, (test) => {
    const scope = scopeOf(test);
    return scope ? `@scope:${scope}` : test.id;
  });
  const jobIds = new Map([...groups].flatMap(([id, members]) => members.map((test) => [test.id, id])));

  const prerequisitesOf = ({ after = [], source }: Case) =>
    after.map((id) => {
      const jobId = jobIds.get(id);
      if (jobId) return jobId;
      throw inputError("plan.unselected", describeSource(source), id);
    });
  const jobs = [...groups].map(([id, members]) => ({
    ...makeJob(id, members, settings),
    after: [...new Set(members.flatMap(prerequisitesOf))].filter((other) => other !== id),
  }));
  refuseCycles(jobs);
  return jobs;
}

/** With the jobs that they must run after. */
export function withPrerequisites(chosen: Job[], jobs: Job[]): Job[] {
  const byId = new Map(jobs.map((job) => [job.id, job]));
  const needed = new Set(chosen.map(({ id }) => id));
  for (const id of needed) for (const other of byId.get(id)?.after ?? []) needed.add(other);
  return jobs.filter(({ id }) => needed.has(id));
}

function refuseCycles(jobs: Job[]): void {
  const unmet = new Map(jobs.map(({ id, after }) => [id, after]));
  for (let before = Number.POSITIVE_INFINITY; unmet.size < before; ) {
    before = unmet.size;
    for (const [id, after] of unmet) if (!after.some((other) => unmet.has(other))) unmet.delete(id);
  }
  if (unmet.size === 0) return;
  throw inputError("plan.deadlock", [...unmet.keys()].slice(0, 10).join(", "));
}
