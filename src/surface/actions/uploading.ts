import { access } from "node:fs/promises";
import { basename } from "node:path";
import type { ActionOf } from "../../core/op/action.ts";
import { breakdown } from "../../locales/input-errors.ts";
import { message } from "../../locales/messages.ts";
import { complains } from "../../screen/checks/raised.ts";
import { nameThing } from "../../screen/describe.ts";
import {
  closest,
  collect,
  isField,
  isPressed,
  lineage,
  seenInside,
  type Thing,
  textOf,
  type View,
} from "../../screen/things.ts";
import { blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { requireOutcome, unproven } from "./outcomes.ts";
import { appeared, isSamePage, namesObstacle, newTexts, soundsWell } from "./reactions.ts";
import { type Evidence, notVouchedFor, reassures, weigh } from "./refusals.ts";

/** A hidden input is reached by its label or by what stands with it. If all of that is disabled, no person could use it. */
function isLockedAway(input: Thing): boolean {
  if (!input.unseen) return false;
  const waysIn = (area: Thing) => seenInside(area, isPressed);
  const area = lineage(input)
    .slice(1, 3)
    .find((around) => waysIn(around).length > 0);
  if (!area || collect(area, isField).length > 1 || ["form", "main", "page"].includes(area.role)) return false;
  const isLabelled = input.hints?.label !== undefined;
  return !isLabelled && waysIn(area).every((way) => closest(way, ({ disabled }) => disabled === true));
}

/** A field keeps a file that the page has refused. So what the page says must be good news, or only tell of the file. */
function remarkOn(names: string[], before: View, after: View): string | undefined {
  const notes = isSamePage(before, after) ? newTexts(before, after).filter((text) => !closest(text, isPressed)) : [];
  const said = [...after.messages.filter(({ progress }) => !progress).map(({ text }) => text), ...notes.map(textOf)];
  const isOfFile = (text: string) => names.some((name) => text.includes(name));
  const isSentence = (text: string) => /(\p{L}{2,} ){2}\p{L}{2}|\p{sc=Han}{5}/u.test(text);
  const objects = (text: string) => complains(text) || namesObstacle(text);
  if (said.some(objects)) return said.find(objects);
  const isTaken = said.some((text) => isOfFile(text) || soundsWell(text));
  return isTaken || reassures(after) ? undefined : said.find(isSentence);
}

/** Each file is in the field or named on the page. A page that names none may show them, or say that it has them. */
function receiptOf(act: Act, files: string[], field: Thing, before: View, after: View): Evidence {
  const held = collect(after.root, ({ role }) => role === "file").map(({ value }) => value ?? "");
  const inFields = appeared(before, after).map(({ value }) => value ?? "");
  const said = [...newTexts(before, after).map(textOf), ...inFields, ...after.messages.map(({ text }) => text)];
  const names = files.map((file) => basename(file));
  const missingFrom = (texts: string[]) => names.filter((name) => !texts.some((text) => text.includes(name)));
  const remark = act.isUntested ? remarkOn(names, before, after) : undefined;
  if (remark) return notVouchedFor(field, remark);
  if (missingFrom(held).length === 0) return "proof";
  const missing = missingFrom([...held, ...said]);
  const pictures = appeared(before, after).filter(({ role }) => role === "image");
  const isTakenUnnamed = missing.length === names.length && (reassures(after) || pictures.length >= names.length);
  return missing.length === 0 || isTakenUnnamed
    ? "sign"
    : unproven(message("act.fileNotShown", missing.join(", "), nameThing(field)));
}

export async function upload(act: Act, { files, target }: ActionOf<"upload">): Promise<void> {
  for (const file of files) {
    await access(file).catch(() => {
      throw breakdown("cli.uploadMissing", file);
    });
  }
  act.words.push(...files.map((file) => basename(file)));
  await act.on(target ?? { kind: "field" }, "upload", async (thing, { view: before }) => {
    const [input, other] = thing.role === "button" ? [] : collect(thing, ({ role }) => role === "file");
    const receiver = input && !other ? input : thing;
    if (receiver.disabled || isLockedAway(receiver)) return blockedBy("disabled");
    const attempt = await act.send(thing, () => act.surface.upload(receiver, files));
    if (attempt.dispatch === "not-dispatched") return attempt;
    await requireOutcome(act, ({ view }) =>
      weigh(act, thing, before, view, receiptOf(act, files, thing, before, view)),
    );
    return attempt;
  });
}
