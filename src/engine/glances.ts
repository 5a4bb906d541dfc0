import type { Action } from "../core/op/action.ts";

/** Actions that change nothing count only for a step that asks for no more. */
export const GLANCES: Partial<Record<Action["do"], RegExp>> = {
  hover: /hover|mouse|point|悬停|鼠标|移[到至入]/i,
  wait: /wait|pause|等/i,
  scroll: /scroll|load|滚动|滑|翻|加载/i,
};
