import * as z from "zod";
import { message } from "../../locales/messages.ts";
import { parseInput } from "../../locales/parse-input.ts";
import { nameThing } from "../../screen/describe.ts";
import { read } from "../../screen/model/values.ts";
import type { PageState } from "../../screen/page-state.ts";
import { closest, isField, isTickable, type Thing, textOf } from "../../screen/things.ts";
import type { Act } from "../actions/act.ts";
import { chooseIn } from "../actions/choosing.ts";
import { setValue } from "../actions/filling.ts";
import { setTick } from "../actions/ticking.ts";
import { typeInto } from "../actions/typing.ts";
import type { Attempt, Pointing } from "../surface.ts";
import { clickSchema, matchSchema, nameSchema, waitSchema } from "./arguments.ts";
import { inquire, onTheOne } from "./binding.ts";
import type { Effect } from "./effect.ts";
import { describeChain, type Query, type RoleName, resolveChain, roleSchema, selectorsOf } from "./query.ts";
import type { ActionOptions, Runner } from "./runner.ts";

interface Timeout {
  timeoutMs?: number;
}

/** These do their work as the pointer comes down, and are covered or gone before it is up. */
const actsOnPress = (thing: Thing) =>
  closest(thing, ({ role, expanded }) => expanded !== undefined || role === "option" || role === "menuitem") !==
  undefined;

/** A place to search in: a page, a frame, or whatever a locator finds. It never changes, and holds no element. */
export class Scope {
  protected readonly runner: Runner;
  protected readonly chain: readonly Query[];

  constructor(runner: Runner, chain: readonly Query[]) {
    this.runner = runner;
    this.chain = Object.freeze(chain);
  }

  /** By CSS selector, which is matched in shadow roots too. */
  locator(selector: string): Locator {
    return this.narrow({ css: parseInput(z.string(), selector, "locator") });
  }

  /** `name` is the whole name, whatever its letter case, unless it is `partial`. */
  getByRole(role: RoleName, options: { name?: string; partial?: boolean } = {}): Locator {
    parseInput(roleSchema, role, "getByRole");
    return this.narrow({ role, ...parseInput(nameSchema, options, "getByRole") });
  }

  getByLabel(label: string, options: { partial?: boolean } = {}): Locator {
    return this.narrow({
      label: parseInput(z.string(), label, "getByLabel"),
      ...parseInput(matchSchema, options, "getByLabel"),
    });
  }

  getByText(text: string, options: { partial?: boolean } = {}): Locator {
    return this.narrow({
      text: parseInput(z.string(), text, "getByText"),
      ...parseInput(matchSchema, options, "getByText"),
    });
  }

  protected narrow(query: Query): Locator {
    return new Locator(this.runner, [...this.chain, query]);
  }
}

export class Locator extends Scope {
  /** Counts from 0; -1 is the last. */
  nth(index: number): Locator {
    return this.narrow({ index: parseInput(z.int(), index, "nth") });
  }

  click(options: ActionOptions & { how?: "double" | "right" } = {}): Promise<Effect> {
    const { how, ...rest } = parseInput(clickSchema, options, "click");
    return this.#point(how ?? "click", rest);
  }

  hover(options: ActionOptions = {}): Promise<Effect> {
    return this.#point("hover", options);
  }

  /** Replaces the value, and reads it back. */
  fill(value: string, options: ActionOptions = {}): Promise<Effect> {
    parseInput(z.string(), value, "fill");
    return this.#act(options, (act, thing, page) =>
      isField(thing)
        ? setValue(act, thing, { value }, page)
        : act.halt("unverifiable", message("act.notField", nameThing(thing))),
    );
  }

  /** Adds to the value, key by key. */
  type(text: string, options: ActionOptions = {}): Promise<Effect> {
    parseInput(z.string(), text, "type");
    return this.#act(options, (act, thing) =>
      isField(thing) && !isTickable(thing)
        ? typeInto(act, thing, text, true)
        : act.halt("unverifiable", message("act.notTextField", nameThing(thing))),
    );
  }

  /** Takes Playwright's key names: `Enter`, `Control+a`. */
  press(key: string, options: ActionOptions = {}): Promise<Effect> {
    return this.#act(options, (act, thing) =>
      act.send(thing, async () => {
        const ready = options.ready && (await act.surface.point(thing, "hover"));
        const focused = ready?.dispatch === "not-dispatched" ? ready : await act.surface.focus(thing);
        return focused.dispatch === "completed" ? act.surface.press(key) : focused;
      }),
    );
  }

  setChecked(on: boolean, options: ActionOptions = {}): Promise<Effect> {
    parseInput(z.boolean(), on, "setChecked");
    return this.#act(options, (act, thing, { view }) =>
      isTickable(thing)
        ? setTick(act, thing, on, view)
        : act.halt("unverifiable", message("act.notTickable", nameThing(thing))),
    );
  }

  /** Chooses by an option's words, in a native dropdown or one that the page draws. */
  select(option: string, options: ActionOptions = {}): Promise<Effect> {
    return this.#act(options, (act, thing, page) => chooseIn(act, thing, { text: option, literal: true }, page));
  }

  dragTo(destination: Locator, options: ActionOptions = {}): Promise<Effect> {
    return this.runner.act(selectorsOf([...this.chain, ...destination.chain]), options, async (act) => {
      const to = await onTheOne(act, destination.chain);
      await onTheOne(act, this.chain, (thing) => act.send(thing, () => act.surface.drag(thing, to)));
    });
  }

  /** Throws if it does not come to be so in time. */
  wait(options: Timeout & { state?: "visible" | "hidden" } = {}): Promise<void> {
    const { state, timeoutMs } = parseInput(waitSchema, options, "wait");
    return inquire(this.runner, this.chain, timeoutMs, async (act) => {
      const isSo = (page: PageState) =>
        this.#seenIn(page).length > 0 === (state === "visible") && !(state === "hidden" && page.view.pending);
      const last = await act.confirm(isSo);
      if (last ?? !isSo(await act.look()))
        act.halt(
          "failed",
          message(state === "visible" ? "act.neverVisible" : "act.neverHidden", describeChain(this.chain)),
        );
    });
  }

  /** A password is given as it is. */
  inputValue({ timeoutMs }: Timeout = {}): Promise<string> {
    return inquire(this.runner, this.chain, timeoutMs, async (act) => {
      const thing = await onTheOne(act, this.chain);
      if (!isField(thing)) act.halt("unverifiable", message("act.notField", nameThing(thing)));
      return (thing.role === "textbox" ? await act.surface.typedValue(thing) : undefined) ?? read(thing).text;
    });
  }

  /** The text that can be seen in it. */
  text({ timeoutMs }: Timeout = {}): Promise<string> {
    return inquire(this.runner, this.chain, timeoutMs, async (act) => textOf(await onTheOne(act, this.chain)));
  }

  /** How many can be seen on the settled page. */
  count({ timeoutMs }: Timeout = {}): Promise<number> {
    return inquire(this.runner, this.chain, timeoutMs, async (act) => {
      const page = await act.session.look(act.session.deadline(), { insist: true });
      const { pending } = page.view;
      if (pending) act.halt("unverifiable", message("act.cannotCount", pending, describeChain(this.chain)));
      return this.#seenIn(page).length;
    });
  }

  #seenIn({ view }: PageState): Thing[] {
    return resolveChain(view.root, this.chain).filter(({ unseen }) => !unseen);
  }

  #point(how: Pointing, options: ActionOptions): Promise<Effect> {
    const strictly = (thing: Thing, attempt: Attempt): Attempt =>
      attempt.dispatch === "completed" && !attempt.confirmed && !thing.id.startsWith("native.") && !actsOnPress(thing)
        ? { ...attempt, dispatch: "uncertain" }
        : attempt;
    return this.#act(options, (act, thing) =>
      act.send(thing, async () => strictly(thing, await act.surface.point(thing, how)), { glance: how === "hover" }),
    );
  }

  #act(
    options: ActionOptions,
    attempt: (act: Act, thing: Thing, page: PageState) => Promise<Attempt | undefined>,
  ): Promise<Effect> {
    return this.runner.act(selectorsOf(this.chain), options, (act) =>
      onTheOne(act, this.chain, (thing, page) => attempt(act, thing, page)),
    );
  }
}
