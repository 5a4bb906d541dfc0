// Stand-ins for three phones, which all show one small app, each in its platform's published format.
import { text } from "node:stream/consumers";
import { PNG } from "pngjs";
import { serve } from "../../support/server.ts";

const [WIDTH, ROW] = [400, 80];
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

class App {
  values = { user: "", password: "" };
  remember = false;
  screen = "login";
  focus = "";
  toast = "";
  popup = "";
  isKeyboardUp = false;

  get widgets() {
    const toast = this.toast ? [{ kind: "toast", text: this.toast }] : [];
    const screens = {
      login: [
        { kind: "field", id: "user", hint: "Username", text: this.values.user },
        { kind: "password", id: "password", hint: "Password", text: "•".repeat(this.values.password.length) },
        { kind: "switch", text: "Remember me", checked: this.remember },
        { kind: "button", text: "Sign in" },
        { kind: "button", text: "Crash" },
        { kind: "button", text: "Scan" },
        { kind: "button", text: "Help" },
        ...toast,
      ],
      home: [{ kind: "text", text: `Welcome, ${this.values.user}` }],
      prompt: [{ kind: "button", text: "Allow" }],
      launcher: [{ kind: "text", text: "Camera" }],
    };
    return screens[this.screen].map((widget, index) => ({ ...widget, top: index * ROW }));
  }

  tap(y) {
    const { id, text: words } = this.widgets[Math.floor(y / ROW)] ?? {};
    [this.focus, this.isKeyboardUp] = [id, id !== undefined];
    if (words === "Remember me") this.remember = !this.remember;
    if (words === "Help") this.popup = "Ask a colleague";
    if (words === "Crash") this.screen = "launcher";
    if (words === "Scan") this.screen = "prompt";
    if (words === "Allow") this.screen = "login";
    if (words === "Sign in" && this.values.password === "marker-Pa55") this.screen = "home";
    else if (words === "Sign in") this.toast = `Wrong password: ${this.values.password}`;
  }
}

const escaped = (value) => String(value).replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
const tag = (name, attributes, inside = "") =>
  `<${name}${Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(value)}"`)
    .join("")}>${inside}</${name}>`;
const corners = (top, height = ROW) => `[0,${top}][${WIDTH},${top + height}]`;

const SOURCES = {
  Android({ widgets, screen, popup, isKeyboardUp }, { settings, prompter }) {
    const classes = {
      field: "EditText",
      password: "EditText",
      switch: "Switch",
      button: "Button",
      text: "TextView",
      toast: "Toast",
    };
    const views = widgets.map(({ kind, id, hint, text: words, checked, top }) =>
      tag(`android.widget.${classes[kind]}`, {
        ...{ text: words || hint, hint, "showing-hint": !words, "resource-id": id && `com.shop:id/${id}`, checked },
        ...{ checkable: kind === "switch", password: kind === "password", enabled: true, displayed: true },
        bounds: kind === "toast" ? "[0,0][0,0]" : corners(top),
      }),
    );
    const owner = { launcher: "com.miui.home", prompt: prompter }[screen] ?? "com.shop";
    const window = (name, bounds, inside) => tag("android.widget.FrameLayout", { package: name, bounds }, inside);
    const above = [["com.android.systemui", "Battery"], isKeyboardUp && ["com.keys", "Space"], popup && [owner, popup]]
      .filter((each) => each && settings.enableMultiWindows)
      .map(([name, words]) =>
        window(name, corners(720), tag("android.widget.TextView", { text: words, bounds: corners(720) })),
      );
    return tag(
      "hierarchy",
      { width: WIDTH, height: 800 },
      above.join("") + window(owner, corners(0, 800), views.join("")),
    );
  },
  iOS({ widgets }) {
    const types = { field: "TextField", password: "SecureTextField", switch: "Switch", button: "Button" };
    const frame = (y, height) => ({ x: 0, y, width: WIDTH, height, visible: true, enabled: true });
    const views = widgets.map(({ kind, hint, text: words, checked, top }) =>
      tag(`XCUIElementType${types[kind] ?? "StaticText"}`, {
        ...(hint ? { value: words || hint, placeholderValue: hint } : { name: words, label: words }),
        ...(kind === "switch" && { value: Number(checked) }),
        ...frame(top, ROW),
      }),
    );
    return tag(
      "AppiumAUT",
      {},
      tag("XCUIElementTypeApplication", { bundleId: "com.shop", ...frame(0, 800) }, views.join("")),
    );
  },
};

function layoutOf({ widgets, screen, isKeyboardUp }) {
  const types = {
    field: "TextInput",
    password: "TextInput",
    switch: "Toggle",
    button: "Button",
    text: "Text",
    toast: "Toast",
  };
  const children = widgets.map(({ kind, hint, text: words, checked, top }) => ({
    attributes: {
      type: types[kind],
      text: words.replaceAll("•", "*"),
      hint,
      checked: String(checked),
      bounds: corners(top),
    },
    children: [],
  }));
  const bundleName = { launcher: "com.ohos.sceneboard", prompt: "com.ohos.permissionmanager" }[screen] ?? "com.shop";
  const bounds = corners(0, 800);
  const keyboard = isKeyboardUp
    ? [{ attributes: { bundleName: "com.ohos.inputmethod", bounds: corners(200, 600) } }]
    : [];
  const window = { attributes: { type: "root", bundleName, bounds }, children };
  return { attributes: { bounds }, children: [window, ...keyboard] };
}

/** White, at twice the size in points. */
function capture() {
  const png = new PNG({ width: WIDTH * 2, height: 1600 });
  png.data.fill(255);
  return PNG.sync.write(png);
}

/** `onStart` is awaited before Appium's answer to a new session. */
export async function startPhone(onStart = () => {}) {
  const phone = { app: new App(), sessions: [], keys: [], open: 0, mostOpen: 0, settings: {} };
  Object.assign(phone, { prompter: "com.android.permissioncontroller", uitest: "5.1.1.1" });
  const start = () => {
    Object.assign(phone, { app: new App(), settings: {} });
    phone.mostOpen = Math.max(phone.mostOpen, ++phone.open);
  };

  function webDriver(method, [, , command, id, part], body) {
    const { app } = phone;
    const field = app.widgets[id];
    if (method === "DELETE") return void phone.open--;
    if (!command) return start() ?? { sessionId: String(phone.sessions.push(body.capabilities.alwaysMatch)) };
    const { platformName } = phone.sessions.at(-1);
    if (command === "source") return SOURCES[platformName](app, phone);
    if (id === "settings") return void Object.assign(phone.settings, body.settings);
    if (command === "screenshot") return capture().toString("base64");
    if (command === "actions") return app.tap(body.actions[0].actions[0].y);
    if (command === "keyboard") return app.isKeyboardUp;
    if (command === "hide") return void Object.assign(app, { isKeyboardUp: false });
    if (command === "key") return void phone.keys.push(body.keycode);
    if (command === "back") return void Object.assign(app, { screen: "login" });
    if (command === "elements") {
      const above = platformName === "iOS" ? "/*[1]" : "/*[1]/*[@package='com.shop'][last()-0]";
      const place = body.value.startsWith(above) && /^\/\*\[(\d+)\]$/.exec(body.value.slice(above.length));
      return place ? [{ [ELEMENT]: String(place[1] - 1) }] : [];
    }
    if (part === "rect") return { x: 0, y: field.top, width: WIDTH, height: ROW };
    if (part === "click") return app.tap(field.top);
    if (part === "clear" || part === "value") return void Object.assign(app.values, { [field.id]: body.text ?? "" });
    throw new Error("unknown command");
  }

  /** What `aa` and `uitest` print. */
  function shell([program, command, ...args]) {
    const { app } = phone;
    if (program === "aa")
      return command === "start" ? (start() ?? "start ability successfully.") : "force stop process successfully.";
    if (command === "dumpLayout") return JSON.stringify(layoutOf(app));
    if (command === "screenCap") return capture();
    if (command === "--version") return phone.uitest;
    const [input, first, second, third] = args;
    if (input === "click") app.tap(Number(second));
    if (input === "text" && phone.uitest < "5.1.1.1") return "Invalid parameters.";
    if (input === "inputText") app.values[app.widgets[Math.floor(second / ROW)].id] += third;
    if (input === "text") app.values[app.focus] += first;
    if (input === "keyEvent" && first === "Back")
      Object.assign(app, app.isKeyboardUp ? { isKeyboardUp: false } : { screen: "login" });
    return "No Error";
  }

  const server = await serve(async (request, response) => {
    const body = JSON.parse((await text(request)) || "{}");
    if (request.url === "/status") return response.end("{}");
    if (request.url === "/shell") return response.end(shell(body));
    if (request.url === "/session") await onStart();
    try {
      response.end(JSON.stringify({ value: webDriver(request.method, request.url.slice(1).split("/"), body) ?? null }));
    } catch ({ message }) {
      response.writeHead(404).end(JSON.stringify({ value: { error: "unknown command", message } }));
    }
  });
  return Object.assign(phone, { url: server.url, close: server.close });
}

/** Programs for the PATH. A real shell reads each command, as on a device, whose files are kept in `device/`. */
export function hdcFor({ url }) {
  const relay = `#!${process.execPath}
    const args = [require("path").basename(__filename), ...process.argv.slice(2)];
    fetch("${url}/shell", { method: "POST", body: JSON.stringify(args) }).then(async (response) => {
      const said = Buffer.from(await response.arrayBuffer());
      if (args[2] !== "-p") return console.log(String(said));
      require("fs").writeFileSync(args[3], said);
      console.log("Done, saved to:" + args[3]);
    });`;
  const hdc = `#!/bin/sh
    here() { printf %s "$1" | sed s,/data/local/tmp,device,g; }
    if [ "$1" = shell ]; then sh -c "$(here "$2")" 2>&1; else cp "$(here "$3")" "$4"; fi
    exit 0`;
  return { "bin/hdc": hdc, "bin/aa": relay, "bin/uitest": relay, "device/.keep": "" };
}
