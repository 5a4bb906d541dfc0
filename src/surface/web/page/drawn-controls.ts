// Controls that a page builds from plain boxes, with no role, and that only their class names give away.
import type { Role } from "../../../core/screen.ts";
import { classesOf, classWords, stateClass } from "./dom.ts";
import { isTickInput } from "./faces.ts";
import { labelsOf } from "./naming.ts";

const DROPDOWN =
  /(^|[\s_-])(?<!(un|no|user|text|row|all)[_-]?)(multi)?select(\s|$)|\bselection\b.*\bdropdown\b|\bdropdown\b.*\bselection\b/;
const SWITCH = /(^|[\s_-])switch(\s|$)/;
const IS_ON = stateClass("checked|on|active");
const HAS_OWN_ROLE =
  "select, button:not([class*=clear]), [role=combobox], [role=switch], [aria-haspopup=listbox], input:is([readonly], [type=checkbox], [type=radio])";

/** The undisplayed input just before an element that is drawn in its place, and that has taken over its role. */
function tickInputBehind(element: Element): HTMLInputElement | undefined {
  const input = element.previousElementSibling;
  if (!input || !isTickInput(input) || !/\b(checkbox|radio|switch|toggle)\b/.test(classWords(element)))
    return undefined;
  const isNamedElsewhere = labelsOf(input).length > 0 || element.closest("[aria-checked]");
  return !isNamedElsewhere && getComputedStyle(input).display === "none" ? input : undefined;
}

export function drawnRole(element: Element): Role | undefined {
  const classes = classesOf(element);
  const input = tickInputBehind(element);
  if (input)
    return /\b(switch|toggle)\b/.test(classWords(element)) ? "switch" : input.type === "radio" ? "radio" : "checkbox";
  const role = DROPDOWN.test(classes) ? "combobox" : SWITCH.test(classes) ? "switch" : undefined;
  if (
    !role ||
    element.querySelector(HAS_OWN_ROLE) ||
    element.parentElement?.closest("label, [role=combobox], [role=switch]")
  )
    return undefined;
  const { width, height } = element.getBoundingClientRect();
  if (role === "switch") return width < 100 && width > height * 1.3 && height > 8 ? role : undefined;
  return width > 40 && height > 16 && height < 90 ? role : undefined;
}

/** Absent where the page does not show it in a way that can be trusted. */
export function isDrawnOn(element: Element): boolean | undefined {
  const input = tickInputBehind(element);
  if (input) return input.checked;
  if (IS_ON.test(classesOf(element))) return true;
  const [track, knob] = [element.getBoundingClientRect(), element.firstElementChild?.getBoundingClientRect()];
  const isKnobAtLeft = knob && knob.width > 0 && knob.right < track.left + track.width * 0.65;
  return isKnobAtLeft || element.querySelector("input")?.value === "false" ? false : undefined;
}
