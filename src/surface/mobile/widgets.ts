// What the three phone platforms share in making ScreenNodes of their widgets.
import type { Box, Role, ScreenNode } from "../../core/screen.ts";
import { dotsFor, everyNode, showing, wordsOfId } from "../native/nodes.ts";
import { idOf, type Widget } from "./source.ts";

/** One widget's facts, in common words. */
interface Facts extends Pick<ScreenNode, "role" | "disabled" | "focused" | "selected" | "checked" | "clickable"> {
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

/** The on-screen keyboard is kept for its place alone: "I see 'Go'" must not find one of its keys. */
export const keyboardAt = (box: Box | undefined): ScreenNode => ({
  id: "keyboard",
  role: "group",
  box,
  hints: { type: "keyboard" },
  unseen: "hidden",
});
export const isKeyboard = ({ hints }: ScreenNode) => hints?.type === "keyboard";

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
