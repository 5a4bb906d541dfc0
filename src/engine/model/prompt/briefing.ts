import { excerpt } from "../../../screen/text/words.ts";
import type { Stage, Task } from "../../engine.ts";
import { linesOf } from "../../task.ts";
import type { ShownScreen } from "./show-screen.ts";

const MOST_EARLIER = 20;
const MOST_NAMES = 60;

export const section = (title: string, lines: string[] = []) =>
  lines.length > 0 ? `${title}\n${lines.join("\n")}` : "";

/** A request's text: the setting, the screen, and last what is asked, so that the page never has the last word. */
export function briefing(task: Task, screen: ShownScreen, { redact }: Stage, ...asked: string[]): string {
  const variables = task.variables
    // A path needs no base, so the model has no use for it.
    .filter(({ name }) => name !== "BASE_URL")
    .slice(0, MOST_NAMES)
    .map(({ name, secret }) => `{{${name}}}${secret ? " (secret)" : ""}`);
  return [
    section("The tester's rule for this suite:", task.rule ? [task.rule] : []),
    section(
      "Earlier steps, already done:",
      task.earlier.slice(-MOST_EARLIER).map((text) => `- ${excerpt(redact(text), 400)}`),
    ),
    section(
      "Test data, for values that the step leaves out:",
      task.data.map(({ name, value }) => `- ${name ? `${name}: ` : ""}${JSON.stringify(value)}`),
    ),
    section("Variables, whose values the runner fills in:", variables.length > 0 ? [variables.join(", ")] : []),
    `<screen>\n${screen.text}\n</screen>`,
    ...asked,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export const quoteStep = (title: string, { statement }: Task): string => section(title, linesOf(statement));
