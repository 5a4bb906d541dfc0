import type { Message } from "./message.ts";

/** Left, top, width and height, in CSS pixels from the window's corner. */
export type Box = [x: number, y: number, width: number, height: number];

export const ROLES = [
  "page",
  "frame",
  "group",
  "text",
  "label",
  "heading",
  "image",
  "button",
  "link",
  "textbox",
  "checkbox",
  "radio",
  "radiogroup",
  "switch",
  "combobox",
  "listbox",
  "option",
  "slider",
  "file",
  "tab",
  "menu",
  "menuitem",
  "table",
  "row",
  "cell",
  "columnheader",
  "list",
  "listitem",
  "form",
  "dialog",
  "region",
  "navigation",
  "sidebar",
  "header",
  "footer",
  "main",
  "tooltip",
  "progress",
  "alert",
] as const;
export type Role = (typeof ROLES)[number];

/** Other things that a node goes by. */
export interface Hints {
  /** The visible label that markup ties to a field. */
  label?: string;
  /** The hint or error that markup ties to a field. */
  description?: string;
  /** Where a link leads. */
  href?: string;
  /** The name of a picture's file. */
  file?: string;
  placeholder?: string;
  title?: string;
  /** The `name` attribute, the id and test ids. */
  ids?: string[];
  /** The words in its class names and id, and in the name of its icon: "btn-delete" gives "btn delete". */
  words?: string;
  /** Where those are of several names, the same with commas between the names: "btn,btn delete". */
  names?: string;
  /** A slider's least and greatest value. */
  range?: [number, number];
  /** An input's type; `submit` for a form's submit button; `select` for a dropdown whose value cannot be typed. */
  type?: string;
}

/** One thing that a person can perceive, or would if it were not hidden. */
export interface ScreenNode {
  /** The same for as long as the thing exists. */
  id: string;
  role: Role;
  /** A name that markup gives it. Buttons, links and the like are otherwise named by their text. */
  name?: string;
  /** Only on `text` nodes, as rendered. */
  text?: string;
  /** A field's value, or a dropdown's choices, one to a line. A password is one dot for each character. */
  value?: string;
  hints?: Hints;
  box?: Box;
  children?: ScreenNode[];
  /** What parts it from the text around it. Neighbours with neither run together into one word. */
  breaks?: "line" | "space";
  /** Why it cannot be seen. A node with a child that can be seen is seen. */
  unseen?: "hidden" | "transparent" | "clipped" | "covered";
  /** It may hold more than its children tell. Where `text` is given, that is all that it could say. */
  unread?: { why: "canvas" | "frame" | "editor" | "unscrolled"; text?: string };
  /** Of text: its size in pixels, and whether it is bold or struck through. */
  size?: number;
  bold?: boolean;
  struck?: boolean;
  /** A block with a border, a shadow or a background of its own, which show where it ends. */
  framed?: boolean;
  /** A framed box that is laid over the page, and is no bar across it. */
  floats?: boolean;
  /** A box of a few words that is laid over the window, and is no dialog or form. */
  toast?: boolean;
  /** A cell that heads its row. */
  heads?: boolean;
  /** The order that a column's header states. */
  sort?: "ascending" | "descending";
  checked?: boolean;
  /** A box that is half ticked. It is not `checked`. */
  mixed?: boolean;
  selected?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  /** It is not marked as disabled, but its style warns the pointer off. */
  looksDisabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  /** A field whose value is refused, or an image that did not load. */
  invalid?: boolean;
  focused?: boolean;
  /** It reacts to the pointer, whatever its role. */
  clickable?: boolean;
  /** A dialog that blocks the rest of the page. The higher number is on top. */
  modal?: number;
  /** The browser's own dialog, or an option of a native dropdown. */
  native?: boolean;
  /** A page in a window that another page opened. */
  popup?: boolean;
  tone?: "error" | "success";
  /** A passing message that an action before the last one raised. */
  stale?: boolean;
  /** It has neighbours of the same make, as a card in a grid does. */
  repeats?: boolean;
  /** A heading's rank, from 1. */
  level?: number;
  /** The id of the listbox that a dropdown opens. */
  controls?: string;
  /** Which of the user's CSS selectors match it. */
  selectors?: string[];
}

/** Text that the last action brought up, which may have gone again. */
export interface Notice {
  text: string;
  /** "Loading…" and the like. */
  progress?: boolean;
  /** Marked up or styled as an alert or a toast. */
  alert?: boolean;
  /** It came in a box of its own over the window. */
  toast?: boolean;
  tone?: "error" | "success";
  /** It came in one of the browser's own dialogs. */
  native?: boolean;
}

export interface Download {
  name: string;
  /** Absent where the file is not text, or is too large to read. */
  text?: string;
  byLastAction: boolean;
}

/** All that can be perceived at one moment. Finding and checking are pure functions of it. */
export interface Screen {
  url: string;
  title: string;
  root: ScreenNode;
  messages: Notice[];
  downloads: Download[];
  tabs: number;
  /** How many of the tabs the last action opened. */
  openedTabs?: number;
  /** The app did not answer with a page of its own: an HTTP status of 400 or more, or the browser's error page. */
  failure?: number | "unreachable";
  /** The ids of the nodes that may draw more if they are scrolled. Those that plainly would are also `unread`. */
  areas?: string[];
  /** What the last action started and has not ended. Absent on a settled page. */
  pending?: Message;
  /** Slower work that a negative check waits for as well: a long timer, a poll, a worker, a socket or a stream. */
  awaited?: Message;
  /** Nothing at all is under way, so the app cannot change within the step's time unless it gets input. */
  atRest?: boolean;
}
