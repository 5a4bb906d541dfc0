// A reload empties a form. Were it left so, the case would go on to submit something other than what it had entered.

import type { Conclusion } from "../../core/run/verdict.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { isField, isTickable, seenInside, type Thing, type View } from "../../screen/things.ts";
import { setValue } from "../../surface/actions/filling.ts";
import { setTick } from "../../surface/actions/ticking.ts";
import { isPassword } from "../../surface/actions/typing.ts";
import type { Session } from "../session/session.ts";
import type { FieldValue } from "./checkpoint.ts";

/** The fields that a test could have set, each by a name that outlasts a reload. */
function fieldsOf({ root }: View): Map<string, Thing> {
  const counts = new Map<string, number>();
  const fields = seenInside(root, (each) => isField(each) && each.role !== "radiogroup");
  const named = fields.map((field): [string, Thing] => {
    const name = `${field.role} "${field.hints?.label ?? field.name ?? field.hints?.placeholder ?? ""}"`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return [count === 1 ? name : `${name} (${count})`, field];
  });
  return new Map(named.filter(([, { disabled }]) => !disabled));
}

export async function readEntries(view: View, { surface }: Session): Promise<FieldValue[]> {
  const entries: FieldValue[] = [];
  for (const [name, field] of fieldsOf(view)) {
    // Choosing one radio button clears the others.
    if ((field.role === "radio" && !field.checked) || (field.role === "textbox" && field.readonly)) continue;
    const value = isPassword(field) ? await surface.typedValue(field) : field.value;
    entries.push([name, isTickable(field) ? field.checked === true : (value ?? "")]);
  }
  return entries;
}

/** Those of `before` that `after` lacks. A blank field that has gone held nothing to lose. */
export function lostEntries(before: FieldValue[], after: FieldValue[]): FieldValue[] {
  const now = new Map(after);
  return before.filter(([name, value]) => (now.has(name) ? now.get(name) !== value : Boolean(value)));
}

/** In the page's order, as one choice may bring up the next field. It gives a conclusion only if one cannot be put back. */
export async function enterAgain(entries: FieldValue[], { driver }: Session): Promise<Conclusion | undefined> {
  for (const [name, value] of entries) {
    const { status } = await driver.run({ selectors: [] }, async (act) => {
      await act.persist(
        ({ view }) => fieldsOf(view).get(name) ?? { status: "unverifiable" },
        (field, page) =>
          typeof value === "boolean"
            ? setTick(act, field, value, page.view)
            : setValue(act, field, { value, whole: true }, page),
      );
      return {};
    });
    if (status !== "passed") return unverifiable(message("pause.notPutBack", name));
  }
  return undefined;
}
