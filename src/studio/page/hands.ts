// Carries the tester's input from the live view to the page, and says what each piece of it was aimed at.
import { basename } from "node:path";
import type { Action } from "../../core/op/action.ts";
import { causeOf } from "../../locales/messages.ts";
import type { PageState } from "../../screen/page-state.ts";
import { collect, isControl, type Thing, textOf } from "../../screen/things.ts";
import { nativeDialogIn } from "../../surface/session.ts";
import { decline } from "../declined.ts";
import type { Gesture } from "../requests.ts";
import type { Prompt } from "../views.ts";
import { type Point, thingAt } from "./hit.ts";
import type { LivePage } from "./live-page.ts";

/** What the tester did, in terms of the page as it was just before. */
export type Deed =
  | { is: "click"; thing: Thing | undefined; how?: "double" | "right" | undefined }
  | { is: "drag"; thing: Thing | undefined; to: Thing | undefined }
  /** Typing, or a key that only edits or moves within what has the focus. */
  | { is: "keys"; thing: Thing | undefined }
  | { is: "press"; thing: Thing | undefined; key: string }
  | { is: "fill"; thing: Thing; value: string }
  | { is: "choose"; thing: Thing; option: string }
  | { is: "upload"; thing: Thing | undefined; files: string[] }
  | { is: "action"; action: Action };

export interface Onlooker {
  /** Comes before the page gets the input, while its fields can still be read. */
  before(page: PageState): Promise<void>;
  did(deed: Deed, page: PageState): void;
  /** Gives the path by which a test would find a file to upload. */
  keepFile(name: string, content: Buffer): Promise<string>;
}

/** A press that moves further than this is a drag. */
const SLIP_PX = 6;
const DECIDING_KEYS = ["Enter", "Escape", "Tab", "Shift+Tab"];

const optionsOf = (thing: Thing) => collect(thing, ({ role, native }) => role === "option" && native === true);
/** Each frame has something with the focus, which is its body where there is no other. */
const focusedIn = ({ view }: PageState) =>
  collect(view.root, (thing) => thing.focused === true && (isControl(thing) || thing.clickable === true)).at(-1);

export class Hands {
  /** Where the pointer is, if it has only moved since the last input. */
  hovering: Point | undefined;
  readonly #live: LivePage;
  readonly #onlooker: Onlooker;
  #pressed: { at: Point; thing: Thing | undefined; page: PageState } | undefined;
  #dropdown: Thing | undefined;
  #last: { thing: Thing | undefined; page: PageState } | undefined;
  /** Keys that follow one another go to the same field, so the page is not read for each. */
  #typingIn: { thing: Thing | undefined; page: PageState } | undefined;

  constructor(live: LivePage, onlooker: Onlooker) {
    [this.#live, this.#onlooker] = [live, onlooker];
  }

  /** The page has been read again, or a step has been taken. */
  interrupt(): void {
    this.#typingIn = undefined;
  }

  get prompt(): Prompt | undefined {
    const [{ latest, chooser }, dropdown] = [this.#live, this.#dropdown];
    const dialog = latest && nativeDialogIn(latest.view);
    if (dialog) {
      const reply = dialog.children.find(({ role }) => role === "textbox")?.value;
      return { is: "dialog", text: textOf(dialog), type: dialog.hints?.type ?? "", reply };
    }
    if (chooser) return { is: "files", isMultiple: chooser.isMultiple() };
    if (!dropdown?.box) return undefined;
    const chosen = dropdown.value?.split("\n") ?? [];
    const offered = optionsOf(dropdown).filter(({ disabled }) => !disabled);
    return {
      is: "options",
      box: dropdown.box,
      options: offered.map(({ id, name = "" }) => ({ id, name, isChosen: chosen.includes(name) })),
    };
  }

  async perform(gesture: Gesture): Promise<void> {
    await this.#carry(gesture).finally(() => gesture.is !== "move" && this.#live.touch());
  }

  async #carry(gesture: Gesture): Promise<void> {
    const { surface } = this.#live;
    if (gesture.is !== "move" && gesture.is !== "wheel") this.hovering = undefined;
    switch (gesture.is) {
      case "move":
        this.hovering = this.#pressed ? undefined : gesture;
        return this.#send(surface.page.mouse.move(gesture.x, gesture.y));
      case "wheel":
        await this.#send(surface.page.mouse.move(gesture.x, gesture.y));
        return this.#send(surface.page.mouse.wheel(gesture.across, gesture.down));
      case "down":
        return this.#down(gesture);
      case "up":
        return this.#up(gesture);
      case "text":
        return this.#type(gesture.text);
      case "key":
        return this.#press(gesture.key);
      case "choose":
        return this.#choose(gesture.option);
      case "files":
        return this.#upload(gesture.files);
      case "answer":
        return this.#answer(gesture.accept, gesture.reply);
      case "goto":
        return this.#act({ do: "goto", url: gesture.url });
      case "history":
        return this.#act({ do: "history", move: gesture.move });
      case "tab":
        return this.#act({ do: "switchTab", to: gesture.index + 1 });
    }
  }

  /** Input that opens one of the browser's dialogs does not return until that is answered. */
  async #send(input: Promise<unknown>): Promise<void> {
    await this.#live.surface.unlessBlocked(input);
  }

  async #look(): Promise<PageState> {
    this.interrupt();
    const page = await this.#live.asSeen();
    await this.#onlooker.before(page);
    return page;
  }

  async #down({ x, y, button, count }: Extract<Gesture, { is: "down" }>): Promise<void> {
    const { surface, session } = this.#live;
    // The first click of two may have changed the page already.
    const page = count > 1 && this.#last ? this.#last.page : await this.#look();
    const thing = count > 1 && this.#last ? this.#last.thing : await thingAt({ x, y }, page, surface);
    // A native dropdown's list is the browser's own, so the studio draws it.
    const isDropdown = thing?.role === "combobox" && !thing.disabled && optionsOf(thing).length > 0;
    this.#dropdown = isDropdown && button === "left" ? thing : undefined;
    if (this.#dropdown || nativeDialogIn(page.view)) return;
    this.#pressed = { at: { x, y }, thing, page };
    this.#last = this.#pressed;
    if (count === 1) await session.driver.beginByHand(thing);
    const { mouse } = surface.page;
    await this.#send(Promise.all([mouse.move(x, y), mouse.down({ button, clickCount: count })]));
  }

  async #up({ x, y, button, count }: Extract<Gesture, { is: "up" }>): Promise<void> {
    const [{ surface }, pressed] = [this.#live, this.#pressed];
    this.#pressed = undefined;
    if (!pressed) return;
    const { at, thing, page } = pressed;
    const isDrag = Math.hypot(x - at.x, y - at.y) > SLIP_PX;
    const to = isDrag ? await thingAt({ x, y }, page, surface) : undefined;
    await this.#send(surface.page.mouse.up({ button, clickCount: count }));
    const how = button === "right" ? "right" : count > 1 ? "double" : undefined;
    this.#onlooker.did(isDrag && to !== thing ? { is: "drag", thing, to } : { is: "click", thing, how }, page);
  }

  async #beginKeys(): Promise<void> {
    if (!this.#typingIn) {
      const page = await this.#look();
      await this.#live.session.driver.beginByHand(focusedIn(page));
      this.#typingIn = { thing: focusedIn(page), page };
    }
    this.#onlooker.did({ is: "keys", thing: this.#typingIn.thing }, this.#typingIn.page);
  }

  async #type(text: string): Promise<void> {
    if (text === " " && !this.#typingIn) return this.#decide("Space");
    await this.#beginKeys();
    const { keyboard } = this.#live.surface.page;
    await this.#send(text.length === 1 ? keyboard.type(text) : keyboard.insertText(text));
  }

  async #press(key: string): Promise<void> {
    if (DECIDING_KEYS.includes(key)) return this.#decide(key);
    await this.#beginKeys();
    await this.#send(this.#live.surface.page.keyboard.press(key));
  }

  /** A key that may do more than edit. */
  async #decide(key: string): Promise<void> {
    const page = await this.#look();
    await this.#live.session.driver.beginByHand();
    await this.#send(this.#live.surface.page.keyboard.press(key));
    this.#onlooker.did({ is: "press", thing: focusedIn(page), key }, page);
  }

  async #choose(id: string | undefined): Promise<void> {
    const dropdown = this.#dropdown;
    this.#dropdown = undefined;
    const page = await this.#look();
    const [thing, option] = [page.view.byId.get(dropdown?.id ?? ""), page.view.byId.get(id ?? "")];
    if (!thing || !option) return;
    await this.#live.session.driver.beginByHand(thing);
    await this.#live.surface.choose(thing, option);
    this.#onlooker.did({ is: "choose", thing, option: option.name ?? "" }, page);
  }

  async #upload(given: { name: string; content: string }[]): Promise<void> {
    const [{ chooser }, last] = [this.#live, this.#last];
    this.#live.chooser = undefined;
    if (!chooser || !last) return;
    const files = given.map(({ name, content }) => ({
      name: basename(name),
      mimeType: "",
      buffer: Buffer.from(content, "base64"),
    }));
    const paths: string[] = [];
    for (const { name, buffer } of files) paths.push(await this.#onlooker.keepFile(name, buffer));
    if (files.length > 0) await this.#send(chooser.setFiles(files));
    this.#onlooker.did({ is: "upload", thing: last.thing, files: paths }, last.page);
  }

  async #answer(accept: boolean, reply: string | undefined): Promise<void> {
    const page = await this.#look();
    const field = nativeDialogIn(page.view)?.children.find(({ role }) => role === "textbox");
    if (accept && field && reply !== undefined && reply !== field.value) {
      await this.#live.surface.type(field, reply, false);
      this.#onlooker.did({ is: "fill", thing: field, value: reply }, page);
    }
    await this.#act({ do: "answer", accept });
  }

  async #act(action: Action): Promise<void> {
    const page = await this.#look();
    const outcome = await this.#live.session.driver.perform(action);
    this.#live.followFront();
    if (outcome.status !== "passed") decline(causeOf(outcome));
    this.#onlooker.did({ is: "action", action }, page);
  }
}
