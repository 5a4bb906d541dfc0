// If a form is sent without the case's test data, the case has not been tested, and must neither pass nor fail.
import { isAction, type Op } from "../core/op/op.ts";
import { opsOf, type PlannedStep } from "../core/test/job.ts";
import { FULL_ENDING } from "../locales/field-words.ts";
import { message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { labelOf } from "../screen/describe.ts";
import { isInFront } from "../screen/model/notices.ts";
import { read } from "../screen/model/values.ts";
import { containsWords, isSameText, nameKey } from "../screen/text/words.ts";
import { isEntry, seenInside } from "../screen/things.ts";
import type { Session } from "./session/session.ts";
import type { StepPart } from "./step-result.ts";

const maySend = (op: Op) => isAction(op, "click", "press", "submit", "answer");

/** Stops an action while the page has a field that left-over data names, and that holds something else. */
export async function doubtOfLeftOverData(step: PlannedStep, session: Session): Promise<StepPart | undefined> {
  if (!step.leftOver || (step.via !== "none" && !opsOf(step).some(maySend))) return undefined;
  const page = await session.driver.glance();
  if (!page) return undefined;
  const { view } = page;
  const data = step.data?.filter(({ name = "" }) => step.leftOver?.includes(name)) ?? [];
  for (const field of seenInside(view.root, (each) => isEntry(each) && !each.disabled && isInFront(view, each))) {
    const label = nameKey(labelOf(field)).replace(FULL_ENDING, "");
    const isLacking = data.some(({ name = "", value }) => {
      // In "Changes: Nickname: Al", the field's name is within the value.
      const [, inner = "", rest = ""] = /^([^:：]+)[:：](.*)$/s.exec(value) ?? [];
      const wanted = containsWords(name, label) ? value : containsWords(inner, label) ? rest : undefined;
      return wanted !== undefined && !isSameText(read(field).text, wanted);
    });
    if (isLacking) return unverifiable(message("doubt.dataNotEntered", labelOf(field)));
  }
  return undefined;
}
