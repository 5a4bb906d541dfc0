import { excerpt } from "../../../screen/text/words.ts";
import type { Stage, Task } from "../../engine.ts";
import { linesOf } from "../../task.ts";
import type { ShownScreen } from "./show-screen.ts";

const MOST_EARLIER = 20;
const MOST_NAMES = 60;
const LONGEST_STEP = 400;

export const section = (title: string, lines: string[] = []) =>
  lines.length > 0 ? `${title}\n${lines.join("\n")}` : "";

export const listOfSteps = (texts: string[], { redact }: Stage): string[] =>
  texts.map((text) => `- ${excerpt(redact(text), LONGEST_STEP)}`);

/** With what a model did for each, which later steps may speak of: "the product that I chose". */
export function earlierSteps({ earlier, deeds }: Task, stage: Stage, most = MOST_EARLIER): string {
  const told = earlier.map((text, index) => (deeds[index] ? `${text} ⇒ ${deeds[index]}` : text));
  return section("Earlier steps, already done:", listOfSteps(told.slice(-most), stage));
}

export const testData = ({ data }: Task): string =>
  section(
    "Test data, for values that the step leaves out:",
    data.map(({ name, value }) => `- ${name ? `${name}: ` : ""}${JSON.stringify(value)}`),
  );

/** A request's text: the setting, the screen, and last what is asked, so that the page never has the last word. */
export function briefing(task: Task, screen: ShownScreen, stage: Stage, ...asked: string[]): string {
  const variables = task.variables
    // A path needs no base, so the model has no use for it.
    .filter(({ name }) => name !== "BASE_URL")
    .slice(0, MOST_NAMES)
    .map(({ name, secret, value }) =>
      value === undefined
        ? `{{${name}}}${secret ? " (secret)" : ""}`
        : `{{${name}}} = ${JSON.stringify(excerpt(value))}`,
    );
  return [
    task.title && `The case: ${task.title}${task.group ? ` (in "${task.group}")` : ""}`,
    section("The tester's rule for this suite:", task.rule ? [task.rule] : []),
    earlierSteps(task, stage),
    testData(task),
    section("Variables, whose values the runner fills in:", variables.length > 0 ? [variables.join(", ")] : []),
    `<screen>\n${screen.text}\n</screen>`,
    ...asked,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const quoteStep = (title: string, { statement }: Task): string => section(title, linesOf(statement));
