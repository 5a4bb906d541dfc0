import type { Op } from "../../core/op/op.ts";
import { isStructure } from "../../core/secrets.ts";
import { variablesUsedBy } from "../../core/test/placeholder.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { mapStrings } from "../../util/text.ts";
import { literalsIn } from "../statement.ts";
import type { Wording } from "../wording.ts";

const RELATIVE_TIME =
  /\b(?:today|tonight|tomorrow|yesterday|ago|from now|(?:next|last|this|coming|current) (?:week(?:end)?|month|year|date|time|\w+day)|in \w+ (?:hour|day|week|month|year)s?)\b|[今明昨后前][天日]|[今明去]年|[本上下这]个?(?:周|月|星期)|当[天日]|当前(?:日期|时间)|[天周月][前后]/i;

const IDENTIFIER = /^(?=.*\d)\S{4,}$/;

/** The date that "tomorrow" came to is wrong on any other day. A "Tomorrow" button is not. */
function hasDateOfItsOwn(ops: Op[], said: string): boolean {
  const numbersIn = (text: string): string[] => text.match(/\d+/g) ?? [];
  return RELATIVE_TIME.test(said) && numbersIn(JSON.stringify(ops)).some((number) => !numbersIn(said).includes(number));
}

/**
 * Puts variables back by name into Ops that were made with their values. Gives nothing if the Ops would be wrong for
 * other values: where one of the step's variables left no trace in them, or has the same value as something else.
 * Nor if they would be wrong on another day.
 */
export function generalise(
  ops: Op[],
  { text, table = [], docString, data = [] }: Wording,
  earlier: string[],
  variables: Variables,
): Op[] | undefined {
  const own = [...literalsIn(text), ...table.flat(), docString ?? "", ...data.map(({ value }) => value)];
  const filled = (written: string) => fillVariables(written, variables).filled.toLowerCase();
  const writings = new Map<string, string>();
  for (const written of own) {
    const rival = writings.get(filled(written));
    if (rival !== undefined && rival !== written && variablesUsedBy([rival, written]).length > 0) return undefined;
    writings.set(filled(written), written);
  }
  for (const written of earlier.flatMap(literalsIn))
    if (!writings.has(filled(written))) writings.set(filled(written), written);
  // "That order" is the one whose number was remembered, and the next run will have another.
  const said = earlier.join("\n").toLowerCase();
  for (const [name, value] of Object.entries(variables))
    if (IDENTIFIER.test(value) && said.includes(name.toLowerCase()) && !writings.has(value.toLowerCase()))
      writings.set(value.toLowerCase(), `{{${name}}}`);

  const restore = (each: string) => {
    const written = writings.get(each.toLowerCase()) ?? "";
    return variablesUsedBy(written).length > 0 ? written : each;
  };
  // The app may be at another address next time.
  const base = variables.BASE_URL?.replace(/\/?$/, "/");
  const asPath = (op: Op): Op =>
    "url" in op && base && op.url.startsWith(base) ? { ...op, url: op.url.slice(base.length - 1) } : op;
  const general = mapStrings(ops, restore, isStructure).map(asPath);
  if (hasDateOfItsOwn(general, [text, ...own].join("\n"))) return undefined;
  const used = variablesUsedBy(general);
  return variablesUsedBy([text, table, docString]).every((name) => used.includes(name)) ? general : undefined;
}
