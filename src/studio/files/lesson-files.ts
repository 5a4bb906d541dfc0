// Puts lessons into lock files, and takes them out.

import { isDeepStrictEqual } from "node:util";
import { isEveryday } from "../../core/masker.ts";
import type { Op } from "../../core/op/op.ts";
import { expandFlows, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import { message } from "../../locales/messages.ts";
import { configuredSecrets, secretsOfCase } from "../../resolve/known-secrets.ts";
import { entryOf } from "../../resolve/lock/entry.ts";
import { pathOf } from "../../resolve/lock/ids.ts";
import { type Lesson, Lessons, lessonOf, partOf } from "../../resolve/lock/lessons.ts";
import { changeLockFile, updateLock } from "../../resolve/lock/lock-file.ts";
import { nameSecrets } from "../../resolve/wording.ts";
import { decline } from "../declined.ts";
import type { Scope } from "../views.ts";
import type { Workspace } from "./workspace.ts";

/** Ops for one step. They have its variables by name, and its other values as they are. */
export interface Taught {
  test: PlannedCase;
  step: PlannedStep;
  ops: Op[];
  /** All that are known by now. */
  secrets: string[];
}

const placeOf = ({ test, step }: Pick<Taught, "test" | "step">) =>
  expandFlows(test.steps).findIndex(({ lockId }) => lockId === step.lockId);

/** A secret that is also an everyday word may be in a lesson as that word, and never as a password. */
function spellsOutSecret(sentence: string, ops: Op[], { secrets }: Taught): boolean {
  const named = nameSecrets(
    { text: sentence, docString: JSON.stringify(ops) },
    secrets.filter((each) => !isEveryday(each)),
  );
  return Object.keys(named.values).length > 0 || ops.some((op) => "password" in op && /^(?!\{\{)./.test(op.password));
}

function isSound(lesson: Lesson, taught: Taught): boolean {
  const { test, step, ops } = taught;
  const isGiven = Object.keys(nameSecrets({ text: lesson.step }, secretsOfCase(test)).values).length > 0;
  const givesBack = isDeepStrictEqual(new Lessons([lesson]).find(step, test)?.ops, ops);
  return givesBack && !isGiven && !spellsOutSecret(lesson.step, lesson.ops, taught);
}

function lessonFor(taught: Taught, scope: Scope, workspace: Workspace): Lesson | undefined {
  const { test, step, ops } = taught;
  if (scope === "group" && !test.group) return undefined;
  // What a precondition sets up may be like this case's test data by chance, where other cases have no such data.
  const steps = partOf(step) === "precondition" ? [step, { ...step, data: [] }] : [step];
  const lessons = steps.flatMap((each) => lessonOf(each, ops, scope === "group" ? test.group : undefined) ?? []);
  const reach = (lesson: Lesson) => casesServedBy(lesson, workspace).length;
  return lessons.filter((lesson) => isSound(lesson, taught)).sort((one, other) => reach(other) - reach(one))[0];
}

function casesServedBy(lesson: Lesson, { cases }: Workspace): PlannedCase[] {
  const lessons = new Lessons([lesson]);
  return cases.filter((test) =>
    expandFlows(test.steps).some((step) => step.via !== "custom" && lessons.find(step, test)),
  );
}

const plain = (taught: Taught): Taught => ({ ...taught, ops: JSON.parse(JSON.stringify(taught.ops)) });

/** How many cases the lesson would serve, for each scope that it may have. */
export function reachOf(taught: Taught, workspace: Workspace): Partial<Record<Scope, number>> {
  const [everywhere, group] = (["everywhere", "group"] as const).map((scope) => {
    const lesson = lessonFor(plain(taught), scope, workspace);
    return lesson && casesServedBy(lesson, workspace).length;
  });
  return { everywhere, group: group === everywhere ? undefined : group, here: 1 };
}

export async function saveLesson(given: Taught, scope: Scope, workspace: Workspace): Promise<void> {
  const [taught, { settings }] = [plain(given), workspace];
  const { test, step, ops, secrets } = taught;
  if (settings.lock === "off") decline(message("lesson.lockOff"));
  if (scope === "here") {
    const configured = configuredSecrets(test.variables, settings);
    const own = [...secretsOfCase(test), ...secrets.filter((secret) => !configured.includes(secret))];
    const entry = entryOf(pathOf(test), placeOf(taught), ops, own, configured);
    if (spellsOutSecret("", entry.ops, taught)) decline(message("lesson.hasSecret"));
    return updateLock(test.source.file, settings.cwd, [{ ...entry, taught: true }]);
  }
  const lesson = lessonFor(taught, scope, workspace) ?? decline(message("lesson.onlyHere"));
  // An entry for this very step would come first. So would a narrower lesson, which is what has just missed.
  if (step.via === "lock")
    await forgetLesson(taught, workspace, (old) => old.in !== undefined && lesson.in === undefined);
  const served = casesServedBy(lesson, workspace);
  const isSubsumed = (others: PlannedCase[]) => others.length > 0 && others.every((each) => served.includes(each));
  const isReplaced = (old: Lesson) =>
    isDeepStrictEqual({ ...old, in: old.in, ops: [] }, { ...lesson, ops: [] }) &&
    (new Lessons([old]).find(step, test) || isSubsumed(casesServedBy(old, workspace)));
  for (const file of new Set(served.map(({ source }) => source.file)))
    await changeLockFile(file, settings.cwd, ({ lock, lessons }) => ({
      lock,
      lessons: [...lessons.filter((old) => !isReplaced(old)), lesson],
    }));
}

/** Removes what a step is replayed from: its own entry, or else its lesson, from every file that has that. */
export async function forgetLesson(
  place: Pick<Taught, "test" | "step">,
  { locks, files, settings }: Workspace,
  isUnwanted = (_lesson: Lesson) => true,
): Promise<void> {
  const { test, step } = place;
  const locked = locks.get(test.source.file);
  const id = locked?.matches.get(test.id)?.[placeOf(place)]?.entry.id;
  if (id)
    return updateLock(test.source.file, settings.cwd, [], (lock) =>
      [...lock.values()].filter((entry) => entry.id !== id),
    );
  const lesson = locked?.lessons?.find(step, test)?.lesson;
  for (const file of lesson && isUnwanted(lesson) ? files : [])
    await changeLockFile(file, settings.cwd, ({ lock, lessons }) => ({
      lock,
      lessons: lessons.filter((each) => !isDeepStrictEqual(each, lesson)),
    }));
}
