// The entry of the script that runs in every document before the page's own, bundled by scripts/build.mjs.

import type { ReadinessContract, Signal } from "../../../core/op/readiness.ts";
import { type Obstacle, obstacle } from "../../obstacle.ts";
import { aimAt, aimThrough, alongTrack, blankBeside, Zone } from "./aim.ts";
import { endScrolling, scrollOn, watchIntersections } from "./areas.ts";
import { blankTexts, restoreTexts, showTexts } from "./blanking.ts";
import { watchCanvases } from "./canvases.ts";
import { trackChannels } from "./channels.ts";
import { typedValueOf } from "./controls.ts";
import { elementAt, focusedElement, lineage, watchShadowRoots } from "./dom.ts";
import { drawsItsText } from "./editors.ts";
import { readJournal, subscribe } from "./journal.ts";
import { contentOrigin } from "./layout.ts";
import { catchUp, hasTimerWithin } from "./ledger.ts";
import { trackListeners } from "./listeners.ts";
import { maskSecrets, reveal, shiftWindow } from "./mask.ts";
import { beginMessages, raisedMessages, watchMessages, watchMessagesIn } from "./messages.ts";
import { apply, drawn, forbidsScripts, stringify } from "./natives.ts";
import { observePage } from "./observe.ts";
import { examineTexts } from "./painted.ts";
import { endPointerLog, startPointerLog, watchPointer } from "./pointer-log.ts";
import {
  type Aim,
  type AimRequest,
  type BeginRequest,
  type Observation,
  type ObserveRequest,
  type Point,
  REPLACED,
  type Report,
  type Summons,
} from "./protocol.ts";
import { awaitReady, unmetSignals } from "./readiness.ts";
import { documentMark, elementOf, idOf, nodeOf } from "./registry.ts";
import { trackRequests, trackScripts } from "./requests.ts";
import { scrollPage } from "./scroll.ts";
import { guardCalls } from "./seal.ts";
import { askedForWindow, beginSettling, settle, watchKeys, watchNavigation } from "./settle.ts";
import { trackTasks } from "./tasks.ts";
import { trackTimers } from "./timers.ts";
import { dismissWitness, endWitnessing, installWitness, startWitnessing } from "./witness.ts";

const GONE = { obstacle: REPLACED };

/** Absent until the first action in this document. */
let action: number | undefined;

function isValidSelector(selector: string): boolean {
  return CSS.supports(`selector(:is(${selector}))`);
}

function failureOfPage(): Observation["failure"] {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isBrowsers = /^(chrome-error:|about:(neterror|certerror|blocked))/.test(document.documentURI);
  // An app that is served with an error for any path, and has since routed by itself, has answered after all.
  const hasMovedOn = !isBrowsers && arrival?.name.split("#")[0] !== location.href.split("#")[0];
  if (arrival && arrival.responseStatus >= 400 && !hasMovedOn) return arrival.responseStatus;
  return isBrowsers ? "unreachable" : undefined;
}

const methods = {
  async observe(request: ObserveRequest): Promise<Observation> {
    const settled = await settle(request);
    const badSelector = request.selectors.find((selector) => !isValidSelector(selector));
    const page = observePage(badSelector ? { ...request, selectors: [] } : request);
    return {
      ...page,
      ...settled,
      badSelector,
      title: document.title,
      url: location.href,
      failure: failureOfPage(),
      messages: raisedMessages(),
      opensWindow: askedForWindow(),
    };
  },

  begin(request: BeginRequest): void {
    dismissWitness();
    beginSettling(request);
    if (request.action === undefined) return;
    action = request.action;
    beginMessages();
  },

  async aim(id: string, request: AimRequest): Promise<Aim> {
    const [node, element] = [nodeOf(id), elementOf(id)];
    if (!node || !element) return GONE;
    const zone = new Zone(node, element);
    const { summons, seenAt, ready } = request;
    const aim = await aimAt(zone, { seenAt, ready }, summons !== undefined && summons.seal.event !== "pointermove");
    if (summons && "point" in aim) startWitnessing(summons, zone, ready);
    return forbidsScripts ? { ...aim, unwitnessed: true } : aim;
  },

  isOnTop(id: string, { x, y }: Point): boolean {
    const [node, element] = [nodeOf(id), elementOf(id)];
    return node !== undefined && element !== undefined && new Zone(node, element).holds(elementAt(x, y));
  },

  /** What is under the pointer, from the inside out. A label stands for its control. */
  elementsAt({ x, y }: Point): { ids: string[]; inFrame?: Point } {
    const hit = elementAt(x, y);
    if (!hit) return { ids: [] };
    const around = lineage(hit);
    const control = hit.closest("a[href], button") ? undefined : hit.closest("label")?.control;
    const ids = [...(control ? [control] : []), ...around].map(idOf);
    if (!hit.matches("iframe, frame")) return { ids };
    const origin = contentOrigin(hit);
    return { ids, inFrame: { x: x - origin.x, y: y - origin.y } };
  },

  alongTrack(id: string, share: number): Aim {
    const element = elementOf(id);
    return element ? alongTrack(element, share) : GONE;
  },

  /** Tests every signature on one state of one document. */
  classify: (signatures: Signal[][]) => ({
    epoch: documentMark,
    url: location.href,
    unmet: signatures.map((allOf) => unmetSignals({ allOf }) ?? ""),
  }),
  awaitReady: (contract: ReadinessContract) => awaitReady(contract).then((wanted) => ({ epoch: documentMark, wanted })),
  subscribe(): string {
    subscribe();
    return documentMark;
  },
  readJournal: () => ({ epoch: documentMark, ...readJournal() }),
  startPointerLog,
  endPointerLog,

  blankBeside(id: string): Aim | undefined {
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
    summons: Summons,
  ): { obstacle?: Obstacle; wasEmpty?: boolean; moveCaret?: boolean; selectAll?: boolean } {
    const target = elementOf(id);
    const field = target?.querySelector("input") ?? target;
    if (!(field instanceof HTMLElement)) return GONE;
    field.focus();
    const focused = focusedElement();
    if (!focused || !lineage(focused).includes(field)) return { obstacle: obstacle("noFocus") };
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) field.select();
    else getSelection()?.selectAllChildren(field);
    const wasEmpty = typedValueOf(field) === "";
    const moveCaret = append && !wasEmpty;
    if (moveCaret && summons.keys !== undefined) summons.keys++;
    // An editor keeps a selection of its own, which only its shortcut sets.
    const selectAll = !wasEmpty && (drawsItsText(field) || field.isContentEditable);
    if (selectAll && summons.keys !== undefined) summons.keys += 2;
    startWitnessing(summons, new Zone(field, field));
    return { wasEmpty, moveCaret, selectAll };
  },

  catchUp,
  hasTimerWithin,
  witnessKeys: (summons: Summons) => startWitnessing(summons),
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
    if (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) focused.blur();
  },

  typedValue(id: string): string | undefined {
    const element = elementOf(id);
    return element && typedValueOf(element.querySelector("input") ?? element);
  },

  examineTexts,
  showTexts,
  blankTexts,
  restoreTexts,

  drawn,
  scroll: scrollPage,
  scrollOn,
  endScrolling,
  mask: maskSecrets,
  reveal,
  shiftWindow,
};

export type AgentMethods = typeof methods;

/** `key` is random for each browser context, and is needed to call the agent. */
export function install(key: string): void {
  const send: unknown = Reflect.get(window, `${key}Report`);
  const report = (what: Report) => typeof send === "function" && Promise.resolve(send(stringify(what))).catch(() => {});

  guardCalls();
  installWitness((testimony) => report({ testimony }));
  watchMessages((message) => report({ message, action }));
  watchKeys();
  watchNavigation();
  watchPointer();
  watchShadowRoots(watchMessagesIn);
  trackTimers();
  trackRequests();
  trackChannels();
  trackTasks();
  trackScripts();
  trackListeners();
  watchIntersections();
  watchCanvases();

  // Replies travel as one string, which is many times faster than as an object.
  const call = async (name: keyof AgentMethods, args: unknown[]) =>
    stringify({ result: await apply(methods[name], undefined, args) });
  // A popup keeps its window when its first page loads, so the agent belongs to the document.
  Object.defineProperty(document, key, { value: Object.freeze({ call, elementOf }) });
}
