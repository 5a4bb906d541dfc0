// What a sentence would be bound to, by the resolvers and the binder of a run. Nothing is done to the page.

import { isCheck, type Op } from "../core/op/op.ts";
import { opsOfSteps, type PlannedStep } from "../core/test/job.ts";
import { targetOf, useOf } from "../engine/targets.ts";
import { PageReading } from "../execute/page-reading.ts";
import { fillVariables, type Variables } from "../project/variables.ts";
import { bind, boundOf } from "../screen/bind/bind.ts";
import type { Candidate } from "../screen/bind/candidate.ts";
import { evaluate } from "../screen/checks/evaluate.ts";
import { nameInPlace } from "../screen/describe.ts";
import type { PageState } from "../screen/page-state.ts";
import type { Thing } from "../screen/things.ts";
import type { Preview } from "./views.ts";

const MOST_OUTLINES = 30;

function bindingOf(
  op: Op,
  page: PageState,
): { things: Thing[]; candidates?: Candidate[] | undefined; isMissing: boolean } {
  if (isCheck(op)) {
    const { candidates = [], subject, miss, status } = evaluate(page, op);
    const things = candidates.length > 1 ? candidates.map(({ thing }) => thing) : subject ? [subject] : [];
    return {
      things: things.filter(({ role }) => role !== "page"),
      candidates,
      isMissing: !!miss && status !== "passed",
    };
  }
  const target = targetOf(op);
  const { things = [], candidates = undefined, miss = undefined } = target ? bind(page, target, useOf(op)) : {};
  return { things, candidates, isMissing: miss !== undefined };
}

export async function previewOf(
  planned: PlannedStep,
  variables: Variables,
  page: PageState | undefined,
): Promise<Preview> {
  const reading = new PageReading(planned, { glance: async () => page });
  const isOfPage = planned.via === "none" ? planned.isUnread : planned.via === "language";
  const isRead = isOfPage && (await reading.settle(0));
  const written = isRead ? reading.clauses.flatMap(({ ops }) => ops) : opsOfSteps([planned]);
  const ops = written.map((op, index) => {
    const {
      things = [],
      candidates = [],
      isMissing = false,
    } = page ? bindingOf(fillVariables(op, variables).filled, page) : {};
    const found = things.slice(0, MOST_OUTLINES).map((thing) => ({ thing: nameInPlace(thing), box: thing.box }));
    // What comes after the first action may be meant for another page.
    const isAhead = written.slice(0, index).some((earlier) => !isCheck(earlier) && earlier.do !== "fill");
    return isAhead ? { op, found: [], isMissing: false } : { op, found, bound: boundOf(candidates), isMissing };
  });
  return isRead || planned.via !== "none"
    ? { via: isRead ? "language" : planned.via, ops }
    : { via: "none", message: planned.message, ops };
}
