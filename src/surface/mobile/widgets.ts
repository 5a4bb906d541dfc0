// What the three phone platforms share in making ScreenNodes of their widgets.
import type { Box, Role, ScreenNode } from "../../core/screen.ts";
import { dotsFor, everyNode, showing, wordsOfId } from "../native/nodes.ts";
import { BeyondSurface } from "../surface.ts";
import { idOf, type Widget } from "./source.ts";

/** One widget's facts, in common words. */
export interface Facts
  extends Pick<ScreenNode, "role" | "disabled" | "focused" | "selected" | "checked" | "clickable"> {
  box: Box | undefined;
  isShown: boolean;
  /** What it draws or, in a field, holds. */
  text?: string | undefined;
  /** What a screen reader calls it. */
  description?: string | undefined;
  placeholder?: string | undefined;
  identifier?: string | undefined;
  isPassword?: boolean;
}

export const roleBy = (patterns: [RegExp, Role][], type: string): Role =>
  patterns.find(([pattern]) => pattern.test(type))?.[1] ?? "group";

/** The home screen, or another app, would pass any "should not see". */
export const notOnScreen = (other?: string) =>
  new BeyondSurface(
    `The app is not on the screen${other ? `, and ${other} is` : ""}. It may have crashed, or been left.`,
  );

/** A phone leaves out the widgets that these cover. */
export function coverOf({ prompt, keyboard }: { prompt: boolean; keyboard: boolean }): string | undefined {
  if (prompt) return "the system's prompt over the app";
  return keyboard ? "the keyboard's time over the app" : undefined;
}

const VALUED: Role[] = ["textbox", "slider", "progress"];

export function nodeOf(widget: Widget, facts: Facts, children: ScreenNode[]): ScreenNode {
  const { isShown, text = "", description, placeholder, identifier, isPassword, ...states } = facts;
  const { role, box } = states;
  const holdsSeen = children.some(({ unseen }) => !unseen);
  const node: ScreenNode = {
    ...states,
    id: idOf(widget, VALUED.includes(role) ? identifier : text),
    name: description || undefined,
    breaks: "line",
    unseen: (isShown && box) || holdsSeen ? undefined : "hidden",
    modal: role === "dialog" ? 1 : undefined,
    hints: {
      placeholder: placeholder || undefined,
      ...(identifier && { ids: [identifier.replace(/^.*\//, "")], words: wordsOfId(identifier) }),
      type: isPassword ? "password" : role === "combobox" ? "select" : undefined,
    },
    children:
      role === "list" ? children.map((row) => (row.role === "group" ? { ...row, role: "listitem" } : row)) : children,
  };
  if (VALUED.includes(role)) return { ...node, value: isPassword ? dotsFor(text) : text };
  if (role !== "combobox") return showing(text, node);
  const shown = children.flatMap(everyNode).flatMap((part) => part.text ?? []);
  return showing(text, { ...node, value: text || shown.join(" ") });
}
