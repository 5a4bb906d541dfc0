// iOS, as Appium's XCUITest driver describes it.

import type { Box, Role, ScreenNode } from "../../core/screen.ts";
import type { AppOn } from "../../core/test/app.ts";
import { everyNode } from "../native/nodes.ts";
import { AppiumDevice, type Dialect } from "./appium-device.ts";
import type { Widget } from "./source.ts";
import { keyboardAt, nodeOf, roleBy } from "./widgets.ts";

const ROLES: [RegExp, Role][] = [
  [/^(Secure)?TextField$|^SearchField$|^TextView$/, "textbox"],
  [/^Switch$|^Toggle$/, "switch"],
  [/^Button$/, "button"],
  [/^Link$/, "link"],
  [/^Slider$/, "slider"],
  [/^(Activity|Progress)Indicator$/, "progress"],
  [/^Table$|^CollectionView$/, "list"],
  [/^Cell$/, "listitem"],
  [/^Image$/, "image"],
  [/^Alert$|^Sheet$/, "dialog"],
  [/^NavigationBar$/, "header"],
];
const TYPED_KEYS: Record<string, string> = { Enter: "\n", Backspace: "\b", Space: " " };

function boxOf({ attributes: { x, y, width, height } }: Widget): Box | undefined {
  return Number(width) > 0 && Number(height) > 0 ? [Number(x), Number(y), Number(width), Number(height)] : undefined;
}

function read(widget: Widget): ScreenNode {
  const { name, label, value, placeholderValue, visible, enabled } = widget.attributes;
  const type = widget.type.replace("XCUIElementType", "");
  const box = boxOf(widget);
  if (type === "Keyboard") return keyboardAt(box);
  const role = roleBy(ROLES, type);
  // An empty field gives its placeholder as its value, and a spinner gives "1".
  const held = value === placeholderValue || type === "ActivityIndicator" ? "" : value;
  const drawn = type === "StaticText" ? (value ?? label) : ["Button", "Link"].includes(type) ? label : undefined;
  const facts = {
    role,
    box,
    isShown: visible === "true",
    text: ["textbox", "slider", "progress"].includes(role) ? held : drawn,
    description: type === "StaticText" ? undefined : label,
    placeholder: placeholderValue,
    identifier: name === label ? undefined : name,
    isPassword: type === "SecureTextField",
    disabled: enabled === "false",
    checked: role === "switch" ? value === "1" : undefined,
    selected: role === "button" && value === "1",
    clickable: role === "listitem",
  };
  return nodeOf(widget, facts, widget.children.map(read));
}

const isHome = (owner: string) => owner === "com.apple.springboard";

const IOS: Dialect = {
  capabilities: { platformName: "iOS", automationName: "XCUITest" },
  appCapability: "bundleId",
  ownersOf: ({ children }) => children.flatMap(({ attributes }) => attributes.bundleId ?? []),
  isHome,
  // The system's own alerts, such as a request for a permission, belong to the home screen.
  isPrompt: (owner, root) => isHome(owner) && everyNode(root).some(({ modal }) => modal),
  screenOf({ children }) {
    const windows = children.map(read);
    const bar = windows.flatMap(everyNode).findLast(({ role, unseen }) => role === "header" && !unseen);
    const title = bar?.children?.find(({ role }) => role === "group")?.children?.[0]?.text;
    return { id: "app", role: "page", name: title, box: windows[0]?.box, children: windows };
  },
  // The driver wraps its source in one more element than it searches.
  xpathOf: (path) => path.replace("/*[1]", ""),
  async press(key, session) {
    const text = TYPED_KEYS[key];
    if (!text) return false;
    const field = Object.values(await session.get<Record<string, string>>("element/active"))[0];
    await session.post(`element/${field}/value`, { text });
    return true;
  },
};

export const startIos = (app: AppOn<"ios">) => AppiumDevice.start(app, IOS);
