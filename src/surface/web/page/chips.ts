// A field that takes several values shows each as a chip, in one box with the bare input that takes the next.
import { isShown, lineage, squeeze } from "./dom.ts";
import { isOutlined } from "./faces.ts";
import { listensForClicks } from "./listeners.ts";

const CROSS = /[×✕✖✗⨯]\s*$/;

const canBeRemoved = (chip: Element) =>
  CROSS.test(chip.textContent ?? "") ||
  [...chip.querySelectorAll("*")].some(
    (part) =>
      squeeze(part.textContent).length <= 1 &&
      (part.matches("button, a, [role=button]") ||
        listensForClicks(part) ||
        getComputedStyle(part).cursor === "pointer"),
  );

/** A prefix such as "https://" also stands before an input, but has nothing to remove it by. */
function chipsIn(element: Element): string[] {
  const text = element instanceof HTMLElement ? squeeze(element.innerText.replace(CROSS, "")) : "";
  if (!/[\p{L}\p{N}]/u.test(text) || !isShown(element) || element.matches("label, button, select")) return [];
  const inner = [...element.children].flatMap(chipsIn);
  return inner.length > 0 ? inner : canBeRemoved(element) ? [text] : [];
}

export function chipsBefore(input: Element): string[] {
  if (!(input instanceof HTMLInputElement) || isOutlined(input)) return [];
  const around = lineage(input, 4);
  const depth = around.findIndex((each) => each !== input && isOutlined(each));
  const box = around[depth];
  if (!box || box.querySelectorAll("input:not([type=hidden]), select, textarea").length > 1) return [];
  if (box.matches("form, tr, td, li, fieldset") || box.getBoundingClientRect().height > 160) return [];
  return around
    .slice(0, depth)
    .toReversed()
    .flatMap((each) => {
      const siblings = [...(each.parentElement?.children ?? [])];
      return siblings.slice(0, siblings.indexOf(each)).flatMap(chipsIn);
    });
}
