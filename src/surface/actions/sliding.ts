import { describeThing } from "../../screen/near-misses.ts";
import { numberIn } from "../../screen/quantities.ts";
import type { Thing } from "../../screen/things.ts";
import type { Attempt } from "../surface.ts";
import type { Act } from "./reach.ts";
import { sameControl } from "./ticking.ts";

const MOST_PRESSES = 300;

/** Moves a slider that the page draws itself with the arrow keys, the first of which shows how far each goes. */
export async function slide(act: Act, slider: Thing, value: string): Promise<Attempt> {
  const [from, wanted] = [numberIn(slider.value ?? ""), numberIn(value)];
  if (from === undefined || wanted === undefined)
    return act.halt("unverifiable", `The ${describeThing(slider)} can be set only from one number to another.`);
  if (slider.disabled) return { dispatch: "not-dispatched", obstacle: "is disabled" };
  const attempt = await act.send(slider, () => act.surface.focus(slider));
  if (attempt.dispatch === "not-dispatched" || from === wanted) return attempt;

  const key = wanted > from ? "ArrowRight" : "ArrowLeft";
  const moved = async (presses: number) => {
    const pressAll = async () => {
      for (let left = presses; left > 1; left--) await act.surface.press(key);
      return act.surface.press(key);
    };
    await act.sendOnce(slider, pressAll);
    return numberIn(sameControl(await act.look(), slider)?.value ?? "") ?? from;
  };
  let held = await moved(1);
  const presses = Math.round((wanted - held) / (held - from));
  if (held === from || presses > MOST_PRESSES)
    return act.halt("unverifiable", `The arrow keys do not bring the ${describeThing(slider)} to ${value}.`);
  if (presses > 0) held = await moved(presses);
  act.readBack(String(held));
  if (held === wanted) return attempt;
  return act.halt("failed", `The ${describeThing(slider)} stops at ${held}.`, { expected: value, seen: String(held) });
}
