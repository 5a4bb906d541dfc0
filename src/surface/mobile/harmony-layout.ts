// HarmonyOS, as `uitest dumpLayout` describes it.
import type { Role, ScreenNode } from "../../core/screen.ts";
import { isTickable } from "../../screen/things.ts";
import { boxOfCorners } from "../native/nodes.ts";
import type { Widget } from "./source.ts";
import { keyboardAt, nodeOf, roleBy } from "./widgets.ts";

interface Layout {
  attributes?: Record<string, string | undefined>;
  children?: Layout[];
}

const ROLES: [RegExp, Role][] = [
  [/^(TextInput|TextArea|SearchField|RichEditor)$/, "textbox"],
  [/^Button$/, "button"],
  [/^Checkbox$/, "checkbox"],
  [/^Radio$/, "radio"],
  [/^Toggle$/, "switch"],
  [/^Select$/, "combobox"],
  [/^(Option|MenuItem)$/, "option"],
  [/^Slider$/, "slider"],
  [/^LoadingProgress$/, "progress"],
  [/^(List|Grid)$/, "list"],
  [/^(List|Grid)Item$/, "listitem"],
  [/^Image$/, "image"],
  [/Dialog$/, "dialog"],
  [/^Toast$/, "alert"],
];

function read({ attributes = {}, children = [] }: Layout, path: string): ScreenNode {
  const widget: Widget = { type: attributes.type ?? "", attributes, path, children: [] };
  const is = (name: string) => attributes[name] === "true";
  const role = roleBy(ROLES, widget.type);
  const facts = {
    role,
    box: boxOfCorners(attributes.bounds),
    isShown: attributes.visible !== "false",
    text: attributes.text,
    description: attributes.description,
    placeholder: attributes.hint,
    identifier: attributes.id,
    // The dump does not say which fields hide their text, but gives them masked.
    isPassword: role === "textbox" && /^[*•●]+$/.test(attributes.text ?? ""),
    disabled: attributes.enabled === "false",
    checked: isTickable({ role }) ? is("checked") : undefined,
    focused: is("focused"),
    selected: is("selected"),
    clickable: is("clickable"),
  };
  return nodeOf(
    widget,
    facts,
    children.map((child, index) => read(child, `${path}/${index}`)),
  );
}

const KEYBOARD = /inputmethod/;
const PROMPT = /\.permissionmanager$/;
/** The home screen and the bars, which are beneath or beside any app. */
const DESKTOP = /^$|\.(sceneboard|systemui|launcher)$/;

/** Whether a window of another's is on the display, where it hides the app's widgets from the dump. */
export const isCovered = ({ children = [] }: Layout, bundle: string): boolean =>
  children
    .map(({ attributes }) => attributes?.bundleName ?? "")
    .some((name) => name !== bundle && !KEYBOARD.test(name) && !DESKTOP.test(name));

/** The Screen has the app's own windows, and a request for a permission. */
export function screenOfLayout({ attributes, children = [] }: Layout, bundle: string): ScreenNode {
  const windowsOf = (isWanted: (name: string) => boolean) =>
    children.filter((window) => isWanted(window.attributes?.bundleName ?? ""));
  const own = windowsOf((name) => name === bundle || PROMPT.test(name)).map((window, index) =>
    read(window, `/${index}`),
  );
  const keyboards = windowsOf((name) => KEYBOARD.test(name)).map((window) =>
    keyboardAt(boxOfCorners(window.attributes?.bounds)),
  );
  return { id: "app", role: "page", box: boxOfCorners(attributes?.bounds), children: [...own, ...keyboards] };
}
