import { PNG } from "pngjs";
import type { Message } from "../../core/message.ts";
import type { ScreenNode } from "../../core/screen.ts";
import type { AppOn } from "../../core/test/app.ts";
import { type Device, type Picture, SENT } from "../native/device.ts";
import { centreOf, everyNode, isOver, type Spot } from "../native/nodes.ts";
import { type Attempt, blockedBy, type Pointing } from "../surface.ts";
import { cannotHover, cannotPress, coverOf, notOnScreen, swipeOf, UNDER_KEYBOARD } from "./phone.ts";
import { parseSource, pathOf, type Widget } from "./source.ts";
import { WebDriverSession } from "./webdriver.ts";
import { isKeyboard } from "./widgets.ts";

/** What differs between Appium's drivers. */
export interface Dialect {
  capabilities: Record<string, string>;
  /** The capability that holds the app's id. */
  appCapability: string;
  /** The id of the app behind each window, where the driver tells it. */
  ownersOf(source: Widget): string[];
  isHome(owner: string): boolean;
  /** Whether this is a question of the system's, which a test may answer. */
  isPrompt(owner: string, root: ScreenNode): boolean;
  /** The driver's settings. They are made once the app is known, as they may bring others' windows into the source. */
  settings?: Record<string, unknown>;
  screenOf(source: Widget, appId: unknown): ScreenNode;
  /** For a platform whose source leaves the keyboard out. */
  isKeyboardUp?(session: WebDriverSession): Promise<boolean>;
  /** The XPath by which the driver finds what is at this path of its source. */
  xpathOf(path: string): string;
  /** Gives false for a key that the platform lacks. */
  press(key: string, session: WebDriverSession): Promise<boolean>;
}

/** A session ends by itself after this long, should this process be killed. It outlasts a question to the tester. */
const IDLE_S = 900;
const STANDARD_CAPABILITIES = ["platformName", "browserName"];
const TAP_MS = 80;
const HOLD_MS = 1000;
const SWIPE_MS = 600;

const moveTo = ([x, y]: Spot, duration = 0) => ({ type: "pointerMove", x, y, duration });
const pause = (duration: number) => ({ type: "pause", duration });
const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

/** An Android or iOS app, through Appium. */
export class AppiumDevice implements Device {
  readonly #session: WebDriverSession;
  readonly #dialect: Dialect;
  #keyboard: ScreenNode | undefined;
  #isKeyboardUp = false;
  #appId: unknown;
  #isSetUp = false;
  hiddenBy: Message | undefined;

  private constructor(session: WebDriverSession, dialect: Dialect) {
    this.#session = session;
    this.#dialect = dialect;
    this.#appId = session.capabilities[dialect.appCapability];
  }

  static async start({ server, capabilities }: AppOn<"android" | "ios">, dialect: Dialect): Promise<AppiumDevice> {
    // Appium's own default wipes the app's data, which a person's phone must not suffer unasked.
    const restart = { noReset: true, forceAppLaunch: true, shouldTerminateApp: true, newCommandTimeout: IDLE_S };
    const prefixed = Object.entries({ ...dialect.capabilities, ...restart, ...capabilities }).map(([name, value]) => [
      name.includes(":") || STANDARD_CAPABILITIES.includes(name) ? name : `appium:${name}`,
      value,
    ]);
    return new AppiumDevice(await WebDriverSession.start(server, Object.fromEntries(prefixed)), dialect);
  }

  async read(): Promise<ScreenNode> {
    if (this.#appId && !this.#isSetUp) {
      await this.#session.prefer(this.#dialect.settings ?? {});
      this.#isSetUp = true;
    }
    const source = parseSource(await this.#session.get("source"));
    const root = this.#dialect.screenOf(source, this.#appId);
    const owners = this.#dialect.ownersOf(source);
    const isPrompt = owners.some((owner) => this.#dialect.isPrompt(owner, root));
    // Where the capabilities name no app, it is the first that is seen.
    if (!isPrompt) this.#appId ??= owners.find((owner) => !this.#dialect.isHome(owner));
    if (this.#appId && !this.#isSetUp) return this.read();
    const isAway =
      source.children.length === 0 || (owners.length > 0 && !owners.some((owner) => owner === this.#appId));
    if (isAway && !isPrompt) throw notOnScreen(owners.at(-1));
    this.#keyboard = everyNode(root).find(isKeyboard);
    this.#isKeyboardUp = (await this.#dialect.isKeyboardUp?.(this.#session)) ?? this.#keyboard !== undefined;
    this.hiddenBy = coverOf({ prompt: isPrompt, keyboard: this.#isKeyboardUp });
    return root;
  }

  async #touch(...actions: object[]): Promise<Attempt> {
    const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
    await this.#session.post("actions", { actions: [finger] });
    return SENT;
  }

  async point(node: ScreenNode, how: Pointing): Promise<Attempt> {
    if (how === "hover") throw cannotHover();
    // Android does not tell where its keyboard is, so it may be over anything.
    if (this.#keyboard ? isOver(this.#keyboard, centreOf(node)) : this.#isKeyboardUp) return UNDER_KEYBOARD;
    // A long press is a phone's right click.
    const tap = [DOWN, pause(how === "right" ? HOLD_MS : TAP_MS), UP];
    return this.#touch(moveTo(centreOf(node)), ...tap, ...(how === "double" ? [pause(TAP_MS), ...tap] : []));
  }

  async setText(node: ScreenNode, text: string): Promise<Attempt> {
    const session = this.#session;
    const field = await session.find(this.#dialect.xpathOf(pathOf(node.id)));
    const place = field && (await session.get<Record<"x" | "y" | "width" | "height", number>>(`${field}/rect`));
    // Another widget may have taken its place in the tree, and must not get a password.
    if (!field || !place || !isOver({ ...node, box: [place.x, place.y, place.width, place.height] }, centreOf(node)))
      return blockedBy("moved");
    await session.post(`${field}/click`);
    await session.post(`${field}/clear`);
    if (text) await session.type(field, text);
    // Only Android is asked: on iOS, putting the keyboard away may press its "Done" key.
    if (await this.#dialect.isKeyboardUp?.(session)) await this.#hideKeyboard();
    return SENT;
  }

  async press(key: string): Promise<Attempt> {
    if (await this.#dialect.press(key, this.#session)) return SENT;
    throw cannotPress(key);
  }

  async scroll(direction: "up" | "down", inside: ScreenNode): Promise<void> {
    const [from, to] = swipeOf(direction, inside);
    // The pause keeps the list from flying on.
    await this.#touch(moveTo(from), DOWN, moveTo(to, SWIPE_MS), pause(TAP_MS), UP);
  }

  drag(from: ScreenNode, to: ScreenNode): Promise<Attempt> {
    return this.#touch(moveTo(centreOf(from)), DOWN, pause(HOLD_MS), moveTo(centreOf(to), SWIPE_MS), UP);
  }

  async back(): Promise<Attempt> {
    await this.#session.post("back");
    return SENT;
  }

  async uncover(): Promise<void> {
    if (this.#isKeyboardUp) await this.#hideKeyboard();
  }

  /** Not every keyboard can be put away. What it covers is then reported as covered. */
  async #hideKeyboard(): Promise<void> {
    await this.#session.post("execute/sync", { script: "mobile: hideKeyboard", args: [{}] }).catch(() => {});
  }

  async capture(): Promise<Picture> {
    return PNG.sync.read(Buffer.from(await this.#session.get<string>("screenshot"), "base64"));
  }

  close(): Promise<void> {
    return this.#session.end();
  }
}
