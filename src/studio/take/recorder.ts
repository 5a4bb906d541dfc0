// Turns what the tester does into lines. Keys and clicks that only give a field its value come to one line.
import { credentialsIn } from "../../core/credentials.ts";
import type { Action } from "../../core/op/action.ts";
import type { Target } from "../../core/op/target.ts";
import { variablesIn } from "../../core/test/placeholder.ts";
import { locate } from "../../engine/model/act/locate.ts";
import { exactly } from "../../engine/model/words.ts";
import { labelsSecret } from "../../language/secrets/words.ts";
import { labelOf, nameInPlace } from "../../screen/describe.ts";
import { rowAround } from "../../screen/model/collections.ts";
import type { PageState } from "../../screen/page-state.ts";
import { containsWords, fold } from "../../screen/text/words.ts";
import {
  closest,
  isEntry,
  isInside,
  isPressable,
  isPressed,
  isTickable,
  seenInside,
  type Thing,
  textOf,
} from "../../screen/things.ts";
import type { Deed } from "../page/hands.ts";
import { type Line, lineFor, type Voice, worded } from "./phrasing.ts";

interface Surroundings {
  voice: Voice;
  /** What a field really holds. */
  valueOf(field: Thing): Promise<string | undefined>;
  /** Whether a value is known to be a secret, whatever field it goes into. */
  isSecret(value: string): boolean;
  /** What stands in a sentence for a password. */
  standInFor(password: string): string;
  /** A text with a stand-in for each secret that `secretsIn` finds there. */
  withStandIns(text: string, secretsIn: (text: string) => string[]): string;
}

/** The field that the tester is giving a value. */
interface Filling {
  field: Thing;
  page: PageState;
  /** The lines from this one on are replaced, if the field's value comes to say it all. */
  from: number;
  /** As it was last seen. */
  value: string;
  wasTypedIn?: boolean;
  /** There have been keys since the value was last seen. */
  isStale?: boolean;
  /** What was pressed in the list or the calendar that the field opened. With `true`, Enter was. */
  picked?: Thing | true | undefined;
}

/** Wording takes time, so it waits until a line is wanted, and the page gets its input first. */
type Lazy = () => Line;

function lazily(make: () => Line): Lazy {
  let line: Line | undefined;
  return () => {
    line ??= make();
    return line;
  };
}

const isSeenIn = ({ view }: PageState, { id }: Thing) => view.byId.has(id) && !view.byId.get(id)?.unseen;
const isOption = (thing: Thing) => closest(thing, ({ role }) => role === "option") !== undefined;
const takesValue = (thing: Thing | undefined): thing is Thing => !!thing && isEntry(thing) && thing.role !== "file";
const isBlank = (thing: Thing) =>
  thing.text === undefined &&
  !closest(thing, isPressed) &&
  thing.role !== "image" &&
  !isEntry(thing) &&
  !isTickable(thing);
const activates = (key: string, thing: Thing) =>
  key === "Space" ? isTickable(thing) || isPressable(thing) : key === "Enter" && isPressable(thing);

export class Recorder {
  readonly #around: Surroundings;
  #lines: Lazy[] = [];
  #filling: Filling | undefined;
  /** The last click, which a second one or a file may turn into something else. */
  #click: { thing: Thing; at: number } | undefined;
  /** The line of a Tab out of a field. It is needless if the tester goes on to use something else. */
  #tabAt: number | undefined;
  #rested: PageState | undefined;
  /** What the pointer brought up by resting on something. */
  #hover: { line: Lazy; revealed: Set<string> } | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  get lines(): Line[] {
    return this.#lines.map((line) => line());
  }

  /** Those before the field that is being filled in. */
  get settledLines(): Line[] {
    return this.#lines.slice(0, this.#filling?.from).map((line) => line());
  }

  /** Removes `count` lines and puts others there, on the tester's word. What was under way is over. */
  splice(at: number, count: number, ...lines: Line[]): void {
    this.#lines.splice(at, count, ...lines.map((line) => () => line));
    [this.#filling, this.#click, this.#tabAt] = [undefined, undefined, undefined];
  }

  #on(thing: Thing, { view }: PageState, actionOn: (target: Target) => Action): Lazy {
    return lazily(() => lineFor(thing, actionOn, view, this.#around.voice));
  }

  #alone(action: Action): Lazy {
    return lazily(() => worded(action, this.#around.voice) ?? { ops: [action] });
  }

  #fill(field: Thing, page: PageState, typed: string): Lazy {
    // A run would take it for a variable.
    if (variablesIn(typed).length > 0) return () => ({ ops: [], thing: nameInPlace(field) });
    const isSecret = field.hints?.type === "password" || labelsSecret(labelOf(field)) || this.#around.isSecret(typed);
    const value = isSecret && typed !== "" ? this.#around.standInFor(typed) : typed;
    return this.#on(field, page, (target) => ({ do: "fill", target, value }));
  }

  #select(field: Thing, page: PageState, option: string): Lazy {
    return this.#on(field, page, (target) => ({ do: "select", option: exactly(option), target }));
  }

  /** Reads the field that is being filled in. `hovered` is what the pointer has moved to, if that is all it has done. */
  async see(page: PageState, hovered?: Thing): Promise<void> {
    if (hovered) this.#noteHover(hovered, page);
    this.#rested = page;
    const filling = this.#filling;
    const field = filling && page.view.byId.get(filling.field.id);
    if (!filling || !field) return;
    const value = (field.role === "textbox" ? await this.#around.valueOf(field) : undefined) ?? field.value ?? "";
    if (value === filling.value && !(filling.isStale && (field.role === "textbox" || filling.picked))) return;
    const lines = this.#linesOf(filling, value, page);
    Object.assign(filling, { value, isStale: false });
    if (lines) this.#lines.splice(filling.from, Infinity, ...lines);
    else this.#filling = undefined;
  }

  /** Nothing, where the value does not tell what was done. */
  #linesOf(
    { field, page, picked, wasTypedIn, value: last }: Filling,
    value: string,
    now: PageState,
  ): Lazy[] | undefined {
    const before = field.value?.split("\n") ?? [];
    const option = typeof picked === "object" && isOption(picked) ? textOf(picked) : "";
    // What was typed to find an option may stay in the field until its list has closed.
    const added = (wasTypedIn && value !== "" && fold(option).includes(fold(value)) ? option : value)
      .split("\n")
      .filter((each) => each !== "" && !before.includes(each));
    const isChosen = field.role === "listbox" || field.hints?.type === "select";
    const isNamedBy = (thing: Thing) => isOption(thing) || added.some((each) => containsWords(textOf(thing), each));
    if (picked) {
      const hasChanged = (other: Thing) =>
        isEntry(other) &&
        other.id !== field.id &&
        isSeenIn(page, other) &&
        other.value !== page.view.byId.get(other.id)?.value;
      // The page has consumed the value, or the pick was also for another field, as the end of a range is.
      if (added.length === 0 || (picked === true && field.role === "textbox" && !value.startsWith(last)))
        return undefined;
      if (picked !== true && !isNamedBy(picked) && seenInside(now.view.root, hasChanged).length > 0) return undefined;
    }
    // Words that were typed to find an option have chosen none yet.
    if (isChosen && wasTypedIn && !picked && !field.native) return [() => ({ ops: [], thing: nameInPlace(field) })];
    if (isChosen || (field.role === "combobox" && picked && (picked === true || isNamedBy(picked))))
      return added.length > 0 ? added.map((option) => this.#select(field, page, option)) : undefined;
    return [this.#fill(field, page, value)];
  }

  #noteHover(thing: Thing, page: PageState): void {
    const before = this.#rested;
    const rested = before?.view.byId.get(thing.id);
    if (!before || !rested || rested.unseen || this.#hover?.revealed.has(thing.id)) return;
    const revealed = seenInside(page.view.root, (each) => !isSeenIn(before, each));
    if (!revealed.some(isPressed) || isBlank(thing)) return;
    const line = this.#on(rested, before, (target) => ({ do: "hover", target }));
    this.#hover = { line, revealed: new Set(revealed.map(({ id }) => id)) };
  }

  #begin(field: Thing, page: PageState): Filling {
    if (this.#filling?.field.id !== field.id)
      this.#filling = { field, page, from: this.#lines.length, value: field.value ?? "" };
    return this.#filling;
  }

  #end(...lines: Lazy[]): void {
    this.#filling = undefined;
    this.#lines.push(...lines);
  }

  /** The app may be waiting for this, to check what was typed. */
  #leaveField(): void {
    this.#end(...(this.#filling?.wasTypedIn ? [this.#alone({ do: "press", key: "Tab" })] : []));
  }

  /** `page` is as it was just before the deed, and has been given to `see`. */
  note(deed: Deed, page: PageState): void {
    const [click, hover] = [this.#click, this.#hover];
    [this.#click, this.#hover, this.#rested] = [undefined, undefined, undefined];
    const thing = "thing" in deed ? deed.thing : undefined;
    if (deed.is !== "press" || !deed.key.endsWith("Tab")) {
      const isUsed = thing && (deed.is === "press" ? activates(deed.key, thing) : !isBlank(thing));
      if (isUsed && this.#tabAt !== undefined) this.#lines.length = this.#tabAt;
      this.#tabAt = undefined;
    }
    // A row's own buttons are brought up by the step that presses them.
    if (thing && hover?.revealed.has(thing.id) && rowAround(thing)?.role !== "row" && !isOption(thing))
      this.#end(hover.line);
    const isFollowUp = deed.is === "upload" || (deed.is === "click" && deed.how === "double" && !takesValue(thing));
    if (isFollowUp && click && click.thing === thing) this.#lines.length = click.at;
    if (deed.is === "click") this.#noteClick(thing, deed.how, page);
    else if (deed.is === "keys") this.#noteKeys(thing, page);
    else if (deed.is === "press") this.#notePress(thing, deed.key, page);
    else if (deed.is === "drag") this.#noteDrag(thing, deed.to, page);
    else if (deed.is === "fill") this.#end(this.#fill(deed.thing, page, deed.value));
    else if (deed.is === "choose") this.#end(this.#select(deed.thing, page, deed.option));
    else if (deed.is === "action") this.#noteAction(deed.action);
    else if (thing && deed.files.length > 0)
      this.#end(this.#on(thing, page, (target) => ({ do: "upload", files: deed.files, target })));
  }

  #noteAction(action: Action): void {
    const open =
      action.do === "goto" ? { ...action, url: this.#around.withStandIns(action.url, credentialsIn) } : action;
    this.#end(this.#alone(open));
  }

  #noteKeys(thing: Thing | undefined, page: PageState): void {
    if (takesValue(thing))
      Object.assign(this.#begin(thing, page), { wasTypedIn: true, isStale: true, picked: undefined });
  }

  #noteClick(thing: Thing | undefined, how: "double" | "right" | undefined, page: PageState): void {
    const filling = this.#filling;
    if (!thing || isBlank(thing)) {
      this.#leaveField();
      return;
    }
    const isPick =
      filling && !isSeenIn(filling.page, thing) && (!filling.wasTypedIn || filling.field.role === "combobox");
    if (isPick) Object.assign(filling, { picked: thing, isStale: filling.wasTypedIn });
    else if (takesValue(thing) && how !== "right") {
      if (filling?.field.id === thing.id) return;
      this.#begin(thing, page);
    } else this.#filling = undefined;
    this.#click = { thing, at: this.#lines.length };
    const actionOn = (target: Target): Action =>
      isTickable(thing) && !how
        ? { do: "tick", target, on: thing.role === "radio" || !thing.checked }
        : { do: "click", target, how };
    this.#lines.push(this.#on(thing, page, actionOn));
  }

  #notePress(thing: Thing | undefined, key: string, page: PageState): void {
    if (thing && activates(key, thing)) this.#noteClick(thing, undefined, page);
    else if (key === "Space") this.#noteKeys(thing, page);
    else if (key.endsWith("Tab")) {
      if (this.#filling?.wasTypedIn) this.#tabAt = this.#lines.length;
      this.#leaveField();
    } else {
      // In a list or a text of several lines, Enter may be a part of giving the value.
      const mayEdit = key === "Enter" && takesValue(thing) && (thing.role !== "textbox" || !thing.hints?.type);
      if (mayEdit) this.#begin(thing, page).picked = true;
      else this.#filling = undefined;
      this.#lines.push(this.#alone({ do: "press", key }));
    }
  }

  #noteDrag(thing: Thing | undefined, to: Thing | undefined, page: PageState): void {
    if (takesValue(thing)) this.#begin(thing, page);
    // Words that are swept over to select them are dropped nowhere.
    else if (thing && to && !isBlank(thing) && !isInside(thing, to)) {
      const { voice } = this.#around;
      const drag = () => {
        const end = locate(page.view, to, "point", voice.said);
        if (!end) return { ops: [], thing: nameInPlace(to) };
        return lineFor(thing, (target) => ({ do: "drag", target, to: end }), page.view, voice);
      };
      this.#end(lazily(drag));
    }
  }
}
