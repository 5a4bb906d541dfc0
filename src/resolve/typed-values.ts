// A value that no word calls a password may still go into a password field.

import { isEveryday } from "../core/masker.ts";
import type { ActionOf } from "../core/op/action.ts";
import { isAction, isCheck, type Op } from "../core/op/op.ts";
import {
  casesOf,
  expandFlows,
  type Job,
  opsOf,
  type PlannedCase,
  type PlannedStep,
  withSetUpAndCleanUp,
} from "../core/test/job.ts";
import { labelsSecret, WHERE_TO } from "../language/secrets/words.ts";
import { LOGIN_BUTTON, USERNAME_WORDS } from "../locales/action-words.ts";
import { fillVariables } from "../project/variables.ts";
import { flatMap } from "../util/lists.ts";

type Fill = ActionOf<"fill">;

const PLACE = new RegExp(WHERE_TO, "i");
const isFill = (op: Op | undefined): op is Fill => isAction(op, "fill");
const likelyOps = (step: PlannedStep) =>
  step.via === "none" ? flatMap(step.ifLabelled ?? [], ({ ops }) => ops) : opsOf(step);
const nameOf = ({ target }: Fill) => target.name?.text ?? target.phrase ?? target.css ?? "";
const saysWhatItIs = (fill: Fill) => USERNAME_WORDS.test(nameOf(fill)) || PLACE.test(nameOf(fill));

/** What is typed straight after an account's name, in a form that is then sent with "Log in" and has no other password. */
export function passwordsOfLoginForms(steps: PlannedStep[]): string[] {
  const found: string[] = [];
  let fills: Fill[] = [];
  for (const op of flatMap(steps, likelyOps)) {
    if (isFill(op)) fills.push(op);
    if (isFill(op) || isCheck(op) || (op.do !== "click" && op.do !== "goto")) continue;
    const logsIn =
      fills.length > 1 &&
      op.do === "click" &&
      LOGIN_BUTTON.test(op.target.name?.text.toLowerCase().replace(/[\s-]/g, "") ?? "");
    if (logsIn && !fills.some((fill) => labelsSecret(nameOf(fill)))) {
      const account = fills.findIndex((fill) => USERNAME_WORDS.test(nameOf(fill)));
      const next = account < 0 ? undefined : fills.slice(account).find((fill) => !saysWhatItIs(fill));
      if (next) found.push(next.value);
    }
    fills = [];
  }
  return found;
}

export function fillsOf(test: PlannedCase, isWanted: (written: Fill) => boolean = () => true): Fill[] {
  const fills: Fill[] = [];
  for (const step of expandFlows(withSetUpAndCleanUp(test)))
    for (const op of likelyOps(step)) if (isFill(op) && isWanted(op)) fills.push(op);
  return fills.length > 0 ? fillVariables(fills, test.variables).filled : fills;
}

/** One word that mixes small letters with digits or signs, and is no address. */
const looksLikePassword = (value: string) =>
  !isEveryday(value) && /^(?=.*[a-z])(?=.*[\d!@#$%^&*_-])\S+$/.test(value) && !/\w@[\w-]+\.|\/|\{/.test(value);

/** The value would meet a usual policy for passwords, and its field is not named as something else's. */
export const typesLikelyPassword = (fill: Fill): boolean =>
  /^(?=.*\d)(?=.*[A-Z!@#$%^&*]).{8,}$/.test(fill.value) && looksLikePassword(fill.value) && !saysWhatItIs(fill);

/** What the jobs will type that may turn out to be a password. */
export const suspectsOf = (jobs: Job[]): string[] =>
  flatMap(
    casesOf(jobs).filter(({ skip }) => !skip),
    (test) => fillsOf(test),
  )
    .filter((fill) => looksLikePassword(fill.value) && !saysWhatItIs(fill))
    .map(({ value }) => value);
