// The words that say whose a control is, where it is in no record that Sayso knows.
import { rowAround } from "../../../screen/model/collections.ts";
import {
  holds,
  isControl,
  lineage,
  rootOf,
  seenInside,
  siblingsBefore,
  type Thing,
  textOf,
  textsIn,
} from "../../../screen/things.ts";
import { namesOf } from "../prompt/controls.ts";
import { isSameName } from "../words.ts";

const isList = ({ role }: Thing) => role === "list";

/** Where a page repeats a control, each one's record is the widest area that has no other. */
export function textsBeside(control: Thing): Thing[] {
  const [name = ""] = namesOf(control);
  const isTwin = (each: Thing) => each !== control && isControl(each) && isSameName(namesOf(each)[0] ?? "", name);
  const row = rowAround(control);
  // A record may be a list, with an item for each control. A menu is one too, and a page may have it twice.
  if (row && (textOf(row) !== textOf(control) || seenInside(rootOf(control), isTwin).length < 2)) return [];
  const around = lineage(control);
  const area = around[around.findIndex((each) => holds(each, isTwin)) - 1];
  // A toolbar's button may have a twin in the footer, and the page between them is no record.
  if (!area || holds(area, ({ role }) => role === "main")) return [];
  return textsIn(area).filter((text) => [undefined, row?.parent].includes(rowAround(text)?.parent));
}

/** The line over each list that it is in, as a folder's name is over its files. */
export function captionsOver(control: Thing): Thing[] {
  return lineage(control)
    .filter(isList)
    .flatMap((list) => siblingsBefore(list).slice(0, 1))
    .filter((line) => !holds(line, isList) && !textOf(line).includes("\n"))
    .flatMap(textsIn);
}
