// Android, as Appium's UiAutomator2 driver describes it.

import type { Role, ScreenNode } from "../../core/screen.ts";
import type { AppOn } from "../../core/test/app.ts";
import { boxOfCorners, SOMEWHERE } from "../native/nodes.ts";
import { AppiumDevice, type Dialect } from "./appium-device.ts";
import type { Widget } from "./source.ts";
import { nodeOf, roleBy } from "./widgets.ts";

const ROLES: [RegExp, Role][] = [
  [/EditText$|AutoCompleteTextView$/, "textbox"],
  [/RadioButton$/, "radio"],
  [/RadioGroup$/, "radiogroup"],
  [/Switch\w*$|ToggleButton$/, "switch"],
  [/CheckBox$/, "checkbox"],
  [/Button$/, "button"],
  [/Spinner$/, "combobox"],
  [/SeekBar$/, "slider"],
  [/ProgressBar$/, "progress"],
  [/RecyclerView$|ListView$|GridView$/, "list"],
  [/ImageView$/, "image"],
  [/Toast$/, "alert"],
];
const KEY_CODES: Record<string, number> = { Enter: 66, Tab: 61, Backspace: 67, Escape: 111, Space: 62 };

function roleOf({ type, attributes }: Widget): Role {
  if (attributes["resource-id"]?.endsWith(":id/parentPanel")) return "dialog";
  if (attributes.heading === "true") return "heading";
  const role = roleBy(ROLES, attributes.class ?? type);
  return role === "group" && attributes.checkable === "true" ? "checkbox" : role;
}

function read(widget: Widget): ScreenNode {
  const { attributes } = widget;
  const is = (name: string) => attributes[name] === "true";
  const role = roleOf(widget);
  // An empty field gives its hint as its text.
  const showsHint = attributes["showing-hint"] ? is("showing-hint") : attributes.text === attributes.hint;
  const facts = {
    role,
    // A toast is heard of by an event, and has no place.
    box: role === "alert" ? SOMEWHERE : boxOfCorners(attributes.bounds),
    isShown: role === "alert" || attributes.displayed !== "false",
    text: role === "textbox" && showsHint ? "" : attributes.text,
    description: attributes["content-desc"],
    placeholder: attributes.hint,
    identifier: attributes["resource-id"],
    isPassword: is("password"),
    disabled: role !== "alert" && attributes.enabled === "false",
    checked: is("checkable") ? is("checked") : undefined,
    focused: is("focused"),
    selected: is("selected"),
    clickable: is("clickable"),
  };
  return nodeOf(widget, facts, widget.children.map(read));
}

const isPrompt = (owner: string) => /\.(permissioncontroller|packageinstaller)$|^com\.lbe\.security\.miui$/.test(owner);

const movedTo = (path: string, widget: Widget): Widget => ({
  ...widget,
  path,
  children: widget.children.map((child, index) => movedTo(`${path}/*[${index + 1}]`, child)),
});

/**
 * The app's windows and the system's prompts, from the bottom up, and then toasts. The source has every window, from the
 * top down. Each is counted from its owner's lowest, so that a popup or the keyboard leaves the others' ids as they are.
 */
function windowsOf({ path, children }: Widget, appId: unknown): Widget[] {
  const toasts = children.filter((child) => roleOf(child) === "alert");
  const counts = new Map<string, number>();
  const windows = children.toReversed().flatMap((window) => {
    const owner = window.attributes.package ?? "";
    const below = counts.get(owner) ?? 0;
    counts.set(owner, below + 1);
    const isShown = !toasts.includes(window) && (owner === appId || isPrompt(owner));
    return isShown ? movedTo(`${path}/*[@package='${owner}'][last()-${below}]`, window) : [];
  });
  return [...windows, ...toasts];
}

const ANDROID: Dialect = {
  capabilities: { platformName: "Android", automationName: "UiAutomator2" },
  appCapability: "appPackage",
  // By default a popup that takes no focus is left out, and each reading waits up to 10 s for an animation to end.
  settings: { enableMultiWindows: true, waitForIdleTimeout: 500 },
  ownersOf: ({ children }) =>
    children.flatMap((child) => (roleOf(child) === "alert" ? [] : (child.attributes.package ?? []))),
  isHome: (owner) => /launcher/i.test(owner),
  isPrompt,
  screenOf(source, appId) {
    const { width, height } = source.attributes;
    const children = windowsOf(source, appId).map(read);
    return { id: "app", role: "page", box: [0, 0, Number(width), Number(height)], children };
  },
  isKeyboardUp: (session) => session.post("execute/sync", { script: "mobile: isKeyboardShown", args: [{}] }),
  xpathOf: (path) => path,
  async press(key, session) {
    const keycode = KEY_CODES[key];
    if (keycode) await session.post("execute/sync", { script: "mobile: pressKey", args: [{ keycode }] });
    return keycode !== undefined;
  },
};

export const startAndroid = (app: AppOn<"android">) => AppiumDevice.start(app, ANDROID);
