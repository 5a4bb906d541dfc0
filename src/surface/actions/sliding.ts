import { message } from "../../locales/messages.ts";
import { nameThing } from "../../screen/describe.ts";
import { numberIn } from "../../screen/text/quantities.ts";
import type { Thing } from "../../screen/things.ts";
import { type Attempt, blockedBy } from "../surface.ts";
import type { Act } from "./act.ts";
import { sameControl } from "./same-control.ts";

const MOST_PRESSES = 300;

/** Drags a slider that the page draws itself to about the value, and makes up the rest with the arrow keys. */
export async function slide(act: Act, slider: Thing, value: string): Promise<Attempt> {
  const [from, wanted] = [numberIn(slider.value ?? ""), numberIn(value)];
  if (from === undefined || wanted === undefined)
    return act.halt("unverifiable", message("act.sliderNeedsNumbers", nameThing(slider)));
  if (slider.disabled) return blockedBy("disabled");
  const read = async () => numberIn(sameControl(await act.look(), slider)?.value ?? "") ?? from;
  const [least = 0, most = 0] = slider.hints?.range ?? [];
  const isLevel = most > least && (slider.box?.[3] ?? 0) < 60;
  const share = Math.min(1, Math.max(0, (wanted - least) / (most - least)));
  const attempt = await act.send(slider, () =>
    isLevel && from !== wanted ? act.surface.drag(slider, share) : act.surface.focus(slider),
  );
  if (attempt.dispatch === "not-dispatched") return attempt;

  let held = await read();
  const pressTowards = async (presses: number) => {
    const key = wanted > held ? "ArrowRight" : "ArrowLeft";
    await act.sendOnce(slider, async () => {
      await act.surface.focus(slider);
      for (let left = presses; left > 1; left--) await act.surface.press(key);
      return act.surface.press(key);
    });
    const before = held;
    held = await read();
    return Math.abs(held - before);
  };
  // The first press shows how far each goes.
  const step = held === wanted ? 0 : await pressTowards(1);
  const presses = step && Math.round(Math.abs(wanted - held) / step);
  if (presses > 0 && presses <= MOST_PRESSES) await pressTowards(presses);
  act.readBack(String(held));
  if (held === wanted) return attempt;
  const isRefused = (step > 0 && presses <= MOST_PRESSES) || (most > least && (wanted < least || wanted > most));
  return act.halt(isRefused ? "failed" : "unverifiable", message("act.sliderStops", nameThing(slider), held), {
    expected: value,
    seen: String(held),
  });
}
