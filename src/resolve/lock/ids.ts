import { createHash } from "node:crypto";
import { isOutcome } from "../../core/test/case.ts";
import { expandFlows, type PlannedCase, type PlannedStep } from "../../core/test/job.ts";
import { nameSecrets, type Wording } from "../wording.ts";

const ID_LENGTH = 12;

/** The way to a case's steps, as it is written. Nothing in it depends on what the phrases make of them. */
export interface Path {
  /** In a scope, a scenario starts wherever the one before it ended, so there its title counts. */
  title?: string | undefined;
  steps: (Wording & { isOutcome: boolean })[];
  /** Version 1 of the file hid nothing of a title, and left the wait out of a step. */
  isOld?: boolean;
}

export function pathOf({ tags, title, steps }: Pick<PlannedCase, "tags" | "title" | "steps">, isOld = false): Path {
  const wordingOf = (step: PlannedStep) => {
    const { text, table, docString, data, wait } = step;
    return { text: isOld ? text : (wait?.sentence ?? text), table, docString, data, isOutcome: isOutcome(step) };
  };
  const isInScope = tags.some((tag) => tag.startsWith("@scope:"));
  return { title: isInScope ? title : undefined, steps: expandFlows(steps).map(wordingOf), isOld };
}

export const textsOf = ({ text, table = [], docString, data = [] }: Wording): string[] => [
  text,
  ...table.flat(),
  ...(docString === undefined ? [] : [docString]),
  ...data.flatMap(({ name = "", value }) => [name, value]),
];

/** Each text on the way, by its place: "2" is the second step's sentence, and "2.1" the first cell of its table. */
export function placesOf({ title, steps }: Path): Map<string, string> {
  const places = steps.flatMap((step, index) =>
    textsOf(step).map((text, at) => [`${index + 1}${at > 0 ? `.${at}` : ""}`, text] as const),
  );
  return new Map(title === undefined ? places : [...places, ["title", title]]);
}

/**
 * Gives the id of each step, with names in place of some secrets so that none can be guessed from it. An id is a digest
 * of the step and of all before it, since "I delete it" means something else on another page or in another row of an
 * outline. Steps that are reached the same way, as a Background's are, share an entry.
 */
export function idMaker({ title, steps, isOld }: Path): (secrets: string[]) => string[] {
  const parts = steps.map((step) => ({ step, all: textsOf(step).join("\n"), written: new Map<string, string>() }));
  return (secrets) => {
    const digest = createHash("sha256");
    if (title !== undefined) digest.update(isOld ? title : nameSecrets({ text: title }, secrets).wording.text);
    return parts.map(({ step, all, written }) => {
      const own = secrets.filter((secret) => all.includes(secret));
      const key = JSON.stringify(own);
      if (!written.has(key)) {
        const { text, table, docString, data = [] } = own.length > 0 ? nameSecrets(step, own).wording : step;
        written.set(
          key,
          JSON.stringify([step.isOutcome, text, table, docString, data.map(({ name, value }) => [name, value])]),
        );
      }
      return digest
        .update(written.get(key) ?? "")
        .copy()
        .digest("hex")
        .slice(0, ID_LENGTH);
    });
  };
}
