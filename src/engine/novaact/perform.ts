// Nova Act points at pixels. Here each of its calls becomes an action of the surface's, with the usual checks and receipt.

import type { Outcome } from "../../core/run/outcome.ts";
import { message } from "../../locales/messages.ts";
import { unverifiable } from "../../locales/results.ts";
import { describeThing, nameThing } from "../../screen/describe.ts";
import { closest, isControl, isField, seenInside, type Thing, textOf, type View } from "../../screen/things.ts";
import type { Act } from "../../surface/actions/act.ts";
import { setValue } from "../../surface/actions/filling.ts";
import { isOver } from "../../surface/native/nodes.ts";
import { blockedBy } from "../../surface/surface.ts";
import { typeKeys } from "../../surface/web/keys.ts";
import type { Stroke } from "../../surface/web/pointer.ts";
import type { WebSurface } from "../../surface/web/web-surface.ts";
import type { Stage } from "../engine.ts";
import { isNamedOrigin } from "../task.ts";
import { centreOf, type NovaCall } from "./calls.ts";

const GESTURE_MS = 5000;
const LONGEST_WAIT_S = 30;
const HOW = { left: undefined, "left-double": "double", right: "right" } as const;

type Point = { x: number; y: number };

const controlAround = (thing: Thing | undefined) => closest(thing, isControl);

function outermostFrame(thing: Thing): Thing | undefined {
  const frame = closest(thing, ({ role }) => role === "frame");
  return frame && ((frame.parent && outermostFrame(frame.parent)) ?? frame);
}

/** The innermost thing that a press there would reach, and any control that is there only beneath it. */
async function thingsAt({ modal, root }: View, point: Point, surface: WebSurface) {
  const there = seenInside(modal ?? root, (thing) => isOver(thing, [point.x, point.y])).reverse();
  const beneath = there.map(controlAround).find(Boolean);
  for (const thing of there)
    if (await surface.ask("isOnTop", (outermostFrame(thing) ?? thing).id, point)) return { under: thing, beneath };
  return { beneath };
}

/** On a slider, a canvas or a map, the place matters. */
const isPressedAnywhere = (control: Thing) =>
  control.role !== "slider" &&
  (isField(control) || ["button", "link"].includes(control.role) || textOf(control) !== "");

function strokesOf(to: Point, how: "click" | "double" | "right" | "hover"): Stroke[] {
  const button = how === "right" ? "right" : "left";
  const presses = { hover: 0, click: 1, right: 1, double: 2 }[how];
  return [{ to }, ...Array.from({ length: presses }, (): Stroke[] => [{ down: button }, { up: button }]).flat()];
}

/** Gives nothing for a call that is no action. */
export async function performCall(
  call: NovaCall,
  origins: string[],
  surface: WebSurface,
  stage: Stage,
): Promise<Outcome | undefined> {
  const aim = async (box: string) => {
    const page = await stage.look();
    const point = centreOf(box, surface.page.viewportSize() ?? { width: 0, height: 0 });
    const { under, beneath } = await thingsAt(page.view, point, surface);
    const control = controlAround(under);
    const text = control ? describeThing(control) : `the point ${Math.round(point.x)}, ${Math.round(point.y)}`;
    const pointAt = (act: Act, how: Parameters<typeof strokesOf>[1]) =>
      act.sendOnce(control ?? beneath, async () => {
        if (!control && beneath) return blockedBy("hiddenFromPointer");
        if (control && (control.disabled || isPressedAnywhere(control))) return surface.point(control, how);
        return surface.gesture(strokesOf(point, how), GESTURE_MS);
      });
    return { page, under, control, pointAt, target: { name: { text, literal: false } } };
  };

  switch (call.name) {
    case "agentClick": {
      const { target, pointAt } = await aim(call.input[0]);
      const how = HOW[call.input[1] ?? "left"];
      return stage.performAs({ do: "click", target, how }, (act) => pointAt(act, how ?? "click"));
    }
    case "agentHover": {
      const { target, pointAt } = await aim(call.input[0]);
      return stage.performAs({ do: "hover", target }, (act) => pointAt(act, "hover"));
    }
    case "agentType": {
      const [value, box, pressEnter] = call.input;
      const { target, control, page, pointAt } = await aim(box);
      const typed = await stage.performAs({ do: "fill", target, value }, async (act) => {
        if (control && isField(control)) {
          const attempt = await setValue(act, control, { value }, page);
          if (attempt?.obstacle) act.halt("failed", message("act.blocked", nameThing(control), attempt.obstacle));
          return;
        }
        await pointAt(act, "click");
        await act.sendOnce(undefined, async () => {
          await surface.unlessBlocked(typeKeys(surface.page.keyboard, value, () => surface.ask("catchUp")));
          return { dispatch: "completed", confirmed: false };
        });
      });
      return pressEnter && typed.status === "passed" ? stage.perform({ do: "press", key: "Enter" }) : typed;
    }
    case "agentScroll": {
      const [to, box] = call.input;
      if (to === "left" || to === "right") return unverifiable(message("engine.sideways"));
      const { under } = await aim(box);
      const scroll = async () => ({
        dispatch: "completed" as const,
        readBack: (await surface.scroll(to, under)) ? "moved" : "at its end",
      });
      return stage.performAs({ do: "scroll", to }, (act) => act.sendOnce(undefined, scroll, { glance: true }));
    }
    case "goToUrl": {
      const [url] = call.input;
      if (isNamedOrigin(url, origins)) return stage.perform({ do: "goto", url });
      return unverifiable(message("engine.strayed", "Nova Act", url));
    }
    case "wait":
      await stage.perform({ do: "wait", ms: Math.min(call.input[0], LONGEST_WAIT_S) * 1000 });
      return undefined;
    default:
      return undefined;
  }
}
