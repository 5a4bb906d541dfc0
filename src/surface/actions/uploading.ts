import { access } from "node:fs/promises";
import { basename } from "node:path";
import type { ActionOf } from "../../core/op/action.ts";
import { closest, collect, isField, isPressable, lineage, seenInside, type Thing } from "../../screen/things.ts";
import { blockedBy } from "../surface.ts";
import { ignored, refused } from "./effects.ts";
import { requireOutcome } from "./outcomes.ts";
import type { Act } from "./reach.ts";

/** A hidden input is reached by its label or by what stands with it. If all of that is disabled, no person could use it. */
function isLockedAway(input: Thing): boolean {
  if (!input.unseen) return false;
  const waysIn = (area: Thing) => seenInside(area, (part) => isPressable(part) || part.clickable === true);
  const area = lineage(input)
    .slice(1, 3)
    .find((around) => waysIn(around).length > 0);
  if (!area || collect(area, isField).length > 1 || ["form", "main", "page"].includes(area.role)) return false;
  const isLabelled = input.hints?.label !== undefined;
  return !isLabelled && waysIn(area).every((way) => closest(way, ({ disabled }) => disabled === true));
}

export async function upload(act: Act, { files, target }: ActionOf<"upload">): Promise<void> {
  for (const file of files) {
    await access(file).catch(() => {
      throw new Error(`The file to upload is missing: ${file}`);
    });
  }
  await act.on(target ?? { kind: "field" }, "upload", async (thing, { view: before }) => {
    const [input, other] = thing.role === "button" ? [] : collect(thing, ({ role }) => role === "file");
    const receiver = input && !other ? input : thing;
    if (receiver.disabled || isLockedAway(receiver)) return blockedBy("disabled");
    const attempt = await act.send(thing, () => act.surface.upload(receiver, files));
    if (attempt.dispatch === "not-dispatched") return attempt;
    const holdsFiles = ({ role, value }: Thing) =>
      role === "file" && files.every((file) => value?.includes(basename(file)));
    // A page that takes the files out of the field shows them in some other way.
    await requireOutcome(
      act,
      ({ view }) =>
        refused(act, thing, before, view) ??
        (collect(view.root, holdsFiles).length > 0 ? undefined : ignored(thing, before, view)),
    );
    return attempt;
  });
}
