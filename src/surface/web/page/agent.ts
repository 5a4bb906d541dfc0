// The entry of the script that runs in every document before the page's own, bundled by scripts/build.mjs.
import { aimAt, aimThrough, blankBeside, Zone } from "./aim.ts";
import { trackListeners, typedValueOf } from "./controls.ts";
import { focusedElement, lineage, watchShadowRoots } from "./dom.ts";
import { maskSecrets } from "./mask.ts";
import { beginMessages, raisedMessages, watchMessages, watchMessagesIn } from "./messages.ts";
import { stringify } from "./natives.ts";
import { observePage } from "./observe.ts";
import type { Aim, Observation, ObserveRequest, Point, Report } from "./protocol.ts";
import { elementOf, nodeOf } from "./registry.ts";
import { trackRequests } from "./requests.ts";
import { scrollPage } from "./scroll.ts";
import { askedForWindow, beginSettling, settle, watchAnimationsIn, watchNavigation } from "./settle.ts";
import { trackTimers } from "./timers.ts";
import { endWitnessing, installWitness, startWitnessing } from "./witness.ts";

const GONE = { obstacle: "keeps being replaced" };

function isValidSelector(selector: string): boolean {
  return CSS.supports(`selector(:is(${selector}))`);
}

const methods = {
  async observe(request: ObserveRequest): Promise<Observation> {
    const settled = await settle(request.settleMs);
    const badSelector = request.selectors.find((selector) => !isValidSelector(selector));
    const page = observePage(badSelector ? { ...request, selectors: [] } : request);
    return {
      ...page,
      ...settled,
      badSelector,
      title: document.title,
      url: location.href,
      messages: raisedMessages(),
      opensWindow: askedForWindow(),
    };
  },

  begin(forgetMessages: boolean): void {
    beginSettling();
    if (forgetMessages) beginMessages();
  },

  /** With a token, the press that follows is witnessed. */
  async aim(id: string, token?: string): Promise<Aim> {
    const [node, element] = [nodeOf(id), elementOf(id)];
    if (!node || !element) return GONE;
    const zone = new Zone(node, element);
    const aim = await aimAt(zone, !token);
    if (token && "point" in aim) startWitnessing(token, zone);
    return aim;
  },

  blankBeside(id: string): Aim {
    const element = elementOf(id);
    return element ? blankBeside(element) : GONE;
  },

  aimThrough(frameId: string, inner: Point): Aim {
    const frame = elementOf(frameId);
    return frame ? aimThrough(frame, inner) : GONE;
  },

  /** Makes sure that keys go to the field, over its text or after it, and witnesses them. */
  prepareTyping(
    id: string,
    append: boolean,
    token: string,
  ): { obstacle?: string; wasEmpty?: boolean; moveCaret?: boolean } {
    const target = elementOf(id);
    const field = target?.querySelector("input") ?? target;
    if (!(field instanceof HTMLElement)) return GONE;
    field.focus();
    const focused = focusedElement();
    if (!focused || !lineage(focused).includes(field)) return { obstacle: "does not take the keyboard's focus" };
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
    else getSelection()?.selectAllChildren(field);
    startWitnessing(token, new Zone(field, field));
    const wasEmpty = typedValueOf(field) === "";
    return { wasEmpty, moveCaret: append && !wasEmpty };
  },

  witnessKeys: (token: string) => startWitnessing(token),
  testimony: endWitnessing,

  focus(id: string): boolean {
    const element = elementOf(id);
    const part = element?.matches("[role=slider]") ? element.querySelector("[tabindex]") : undefined;
    const taker = part ?? element;
    if (taker instanceof HTMLElement) taker.focus();
    return taker !== undefined && taker === focusedElement();
  },

  blur(): void {
    const focused = focusedElement();
    if (focused instanceof HTMLInputElement) focused.blur();
  },

  typedValue(id: string): string | undefined {
    const element = elementOf(id);
    return element && typedValueOf(element.querySelector("input") ?? element);
  },

  scroll: scrollPage,
  mask: maskSecrets,
};

export type AgentMethods = typeof methods;

/** `key` is random for each browser context, and is needed to call the agent. */
export function install(key: string): void {
  const send: unknown = Reflect.get(window, `${key}Report`);
  const report = (what: Report) => typeof send === "function" && Promise.resolve(send(stringify(what))).catch(() => {});

  installWitness((testimony) => report({ testimony }));
  watchMessages((message) => report({ message }));
  watchNavigation();
  watchShadowRoots((root) => {
    watchMessagesIn(root);
    watchAnimationsIn(root);
  });
  trackTimers();
  trackRequests();
  trackListeners();

  // Replies travel as one string, which is many times faster than as an object.
  const call = async (name: keyof AgentMethods, args: unknown[]) =>
    stringify({ result: await Reflect.apply(methods[name], undefined, args) });
  // A popup keeps its window when its first page loads, so the agent belongs to the document.
  Object.defineProperty(document, key, { value: Object.freeze({ call, elementOf }) });
}
