// Whose step each is, in a case that has several people.

import { isCheck } from "../core/op/op.ts";
import { isOutcome, type Step } from "../core/test/case.ts";
import type { PlannedStep } from "../core/test/job.ts";
import { opsOf, opsOfSteps } from "../core/test/job.ts";
import {
  ARRIVES,
  ARTICLE,
  AS_PERSON,
  BARE_LOGIN,
  IN_BROWSER_OF,
  JUST_LOOK,
  loginAs,
  PERCEIVES,
  withSubject,
} from "../locales/people-words.ts";
import type { Project } from "../project/project.ts";
import { escapeRegExp } from "../util/text.ts";
import { matchDefinition } from "./resolve-step.ts";

const keyOf = (name: string) => name.replace(/["“”]/g, "").toLowerCase();

const firstOf = (patterns: RegExp[], text: string) =>
  patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);

const isRead = ({ via }: PlannedStep) => via === "language";

/** A name that starts a sentence, with no more of a word after it. */
function subjectAmong(names: string[]): RegExp[] {
  const any = names
    .toSorted((one, other) => other.length - one.length)
    .map(escapeRegExp)
    .join("|");
  return any
    ? [new RegExp(`^${ARTICLE}["“]?(?<name>${any})["”]?(?: (?=[a-z])| ?(?=\\p{sc=Han})(?!的))(?<rest>.+)$`, "isu")]
    : [];
}

/**
 * Resolves steps without the words that say whose they are. There is nothing to do unless a case's `steps` have two
 * people, or one who logs in by an account's name. A sentence that the user has defined is left whole.
 */
export function personResolverOf(
  steps: Step[],
  project: Project,
): ((step: Step, resolve: (step: Step) => PlannedStep) => PlannedStep) | undefined {
  const accounts = Object.keys(project.settings.accounts);
  const isDefined = ({ text }: Step) =>
    [...project.steps, ...project.flows].some((each) => matchDefinition(each, text));
  const byAccount = subjectAmong(accounts);
  const acting = [...AS_PERSON, ...ARRIVES, ...byAccount];
  const naming = [...IN_BROWSER_OF, ...acting];
  // Few cases name anyone.
  if (!steps.some(({ text }) => naming.some((pattern) => pattern.test(text)))) return undefined;
  const namesOf = (patterns: RegExp[], among: Step[]) =>
    among.flatMap((step) => {
      const name = firstOf(patterns, step.text)?.name;
      return name && !isDefined(step) ? keyOf(name) : [];
    });
  const withBrowsers = namesOf(IN_BROWSER_OF, steps);
  const people = new Set([
    ...withBrowsers,
    ...namesOf(AS_PERSON, steps),
    ...namesOf(
      acting,
      steps.filter((step) => !isOutcome(step)),
    ),
  ]);
  const isAlone = people.size < 2 && withBrowsers.length === 0;
  const logsIn = ({ text }: Step) => BARE_LOGIN.test(firstOf(byAccount, text)?.rest ?? "");
  if (isAlone && !steps.some(logsIn)) return undefined;

  const asSubject = subjectAmong([...people]);
  return (step, resolve) => {
    const led = firstOf([...IN_BROWSER_OF, ...AS_PERSON], step.text);
    const { name, rest = JUST_LOOK } = led ?? firstOf(asSubject, step.text) ?? {};
    // In "Ann is listed", she is what is looked for, on the page of whoever is looking.
    if (!name || (!led && isOutcome(step) && !PERCEIVES.test(rest))) return resolve(step);
    const person = { name: keyOf(name), sentence: step.text };
    const account = BARE_LOGIN.test(rest) ? accounts.find((each) => keyOf(each) === person.name) : undefined;
    const text = isDefined(step) ? step.text : account ? loginAs(account) : led ? rest : withSubject(rest);
    const own = resolve({ ...step, text });
    // In "the admin panel is open", the name is part of another, and no one does anything.
    const isPartOfName =
      !led && !account && opsOf(own).length > 0 && opsOf(own).every(isCheck) && !PERCEIVES.test(rest);
    if (isPartOfName) return resolve(step);
    if (!isAlone) return { ...own, person };
    // One person needs no second browser. The grammar reads most of their steps, but takes one who sees for a place.
    const asWritten = resolve(step);
    return isRead(own) && (!isRead(asWritten) || PERCEIVES.test(rest)) ? { ...own, text: step.text } : asWritten;
  };
}

/**
 * The first who is named takes the browser that the case began in. That would hand a visitor the session of the steps before,
 * so those get a person of their own if they log in, or act before a browser is given, and do not mention the name.
 */
export function withUnnamedPerson(steps: PlannedStep[]): PlannedStep[] {
  const at = steps.findIndex(({ person }) => person);
  const [[first, ...rest], named] = [steps, steps[at]?.person];
  if (!first || !named) return steps;
  const before = steps.slice(0, at);
  const isGivenBrowser = firstOf(IN_BROWSER_OF, named.sentence) !== undefined;
  const leavesSession = opsOfSteps(before).some(
    (op) => !isCheck(op) && (op.do === "login" || (isGivenBrowser && op.do !== "goto")),
  );
  if (
    !leavesSession ||
    before.some(({ text }) => new RegExp(`(?<![a-z])${escapeRegExp(named.name)}(?![a-z])`).test(keyOf(text)))
  )
    return steps;
  return [{ ...first, person: { name: "me", sentence: first.text } }, ...rest];
}
