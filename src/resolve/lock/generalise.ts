import type { Op } from "../../core/op.ts";
import { STRUCTURE } from "../../core/secrets.ts";
import { mapStrings } from "../../core/text.ts";
import { fillVariables, type Variables } from "../../project/variables.ts";
import { literalsIn } from "../statement.ts";
import type { Wording } from "../wording.ts";

const variablesIn = (data: unknown) => fillVariables(data, {}).missing;

/**
 * Puts variables back by name into Ops that were made with their values. Gives nothing if the Ops would be wrong for
 * other values: where one of the step's variables left no trace in them, or has the same value as something else.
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
    if (rival !== undefined && rival !== written && variablesIn([rival, written]).length > 0) return undefined;
    writings.set(filled(written), written);
  }
  for (const written of earlier.flatMap(literalsIn))
    if (!writings.has(filled(written))) writings.set(filled(written), written);

  const restore = (each: string) => {
    const written = writings.get(each.toLowerCase()) ?? "";
    return variablesIn(written).length > 0 ? written : each;
  };
  // The app may be at another address next time.
  const base = variables.BASE_URL?.replace(/\/?$/, "/");
  const asPath = (op: Op): Op =>
    "url" in op && base && op.url.startsWith(base) ? { ...op, url: op.url.slice(base.length - 1) } : op;
  const general = mapStrings(ops, restore, STRUCTURE).map(asPath);
  const used = variablesIn(general);
  return variablesIn([text, table, docString]).every((name) => used.includes(name)) ? general : undefined;
}
