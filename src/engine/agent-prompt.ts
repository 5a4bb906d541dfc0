import { variablesIn } from "../core/test/placeholder.ts";
import { message } from "../locales/messages.ts";
import { unverifiable } from "../locales/results.ts";
import { containsWords } from "../screen/text/words.ts";
import { holds, seenInside, textOf, type View } from "../screen/things.ts";
import { isPassword } from "../surface/actions/typing.ts";
import { escapeRegExp } from "../util/text.ts";
import type { Ending, Stage, Task } from "./engine.ts";
import { linesOf } from "./task.ts";

/** A step in words for another maker's agent, or why it cannot be given one. */
export function promptOf({ statement, data, rule, variables }: Task, stage: Stage): string | Ending {
  const prompt = [
    ...linesOf(statement),
    ...data.map(({ name, value }) => `Test data: ${name ? `${name}: ` : ""}${value}`),
    ...(rule ? [`Keep to this rule: ${rule}`] : []),
  ].join("\n");
  const named = variablesIn(prompt);
  const hasSecret =
    variables.some(({ name, secret }) => secret && named.includes(name)) || stage.redact(prompt) !== prompt;
  if (!hasSecret) return prompt;
  return unverifiable(message("engine.holdsSecret"));
}

/** A step as an agent is told it, and what turns the agent's words back into the step's. */
export interface Prompt {
  text: string;
  reveal(said: string): string;
  /** For an agent that repeats to its model what it has done. */
  conceal(text: string): string;
}

/** Up to a space, a quote, a bracket or the end of a clause. */
const WORD = /[\w!#$%^&*+=?@~./-]*[\w!#$%^&*+=?@~/-]/g;
const MAY_BE_PASSWORD = /^(?=.*[a-z])(?=.*[\d!#$%^&*])(?!.*(?:\w@\w+\.|\/)).{6,}$/i;

/** A word that the step gives as a value, whatever it looks like: in quotes, as test data, or in a table. */
const GIVEN = /(?<=["“「]|^Test data: (?:.*: )?|\| )[A-Za-z\d]{4,}(?=["”」]|$| \|)/gm;

/** Also after a line break that JSON has escaped. */
const wholeWord = (word: string) => new RegExp(`(?<=^|\\W|\\\\[nrt])${escapeRegExp(word)}(?!\\w)`, "g");

/**
 * A value is known to be a password only once it is typed. So where the page asks for one, the agent is given a name for
 * each word that looks like one or is given as a value, and that the page does not show.
 */
export function withholdingPasswords(prompt: string, { root }: View): Prompt {
  const withheld: string[] = [];
  const nameOf = (index: number) => `HIDDEN_${index + 1}_VALUE`;
  const given = new Set(prompt.match(GIVEN));
  const isShown = (word: string) =>
    containsWords(textOf(root), word) ||
    holds(root, ({ name = "", hints }) => containsWords(`${name} ${hints?.placeholder ?? ""}`, word));
  const withhold = (word: string) =>
    (given.has(word) || MAY_BE_PASSWORD.test(word)) && !isShown(word) ? nameOf(withheld.push(word) - 1) : word;
  const text = seenInside(root, isPassword).length > 0 ? prompt.replace(WORD, withhold) : prompt;
  if (withheld.length === 0) return { text, reveal: String, conceal: String };
  return {
    text: `${text}\nType each ${nameOf(0)} or the like just as it is written. The page will show other text in its place.`,
    conceal: (sent) =>
      sent.startsWith("data:")
        ? sent
        : withheld.reduce((rest, word, index) => rest.replace(wholeWord(word), nameOf(index)), sent),
    reveal: (said) => said.replace(/HIDDEN_(\d+)_VALUE/g, (name, number) => withheld[number - 1] ?? name),
  };
}
