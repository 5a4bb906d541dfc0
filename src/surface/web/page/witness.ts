// Listens ahead of the page's own scripts, for trusted events alone, so that a receipt says what really arrived.

import type { ReadinessContract } from "../../../core/readiness.ts";
import { describeElement, type Zone } from "./aim.ts";
import { elementAt, focusedElement, lineage } from "./dom.ts";
import { listen } from "./natives.ts";
import type { Summons, Testimony } from "./protocol.ts";
import { unmetSignals } from "./readiness.ts";
import { awaitTrusted } from "./seal.ts";

const POINTER_EVENTS = [
  "pointerdown",
  "mousedown",
  "pointerup",
  "mouseup",
  "click",
  "dblclick",
  "contextmenu",
  "auxclick",
];
const KEY_EVENTS = ["keydown", "input"];

interface Watch {
  testimony: Testimony;
  /** Absent for keys that are meant for whatever has the focus. */
  zone?: Zone;
  ready?: ReadinessContract;
  until: string;
  pressed?: string;
  unseal(): void;
  stopListening(): void;
}

let watch: Watch | undefined;
let announce: (testimony: Testimony) => void = () => {};

/** Reports cost time, so only what can decide a receipt is reported, and other events go with it. */
function report({ testimony, until, stopListening }: Watch): void {
  testimony.complete = testimony.seal !== undefined && testimony.events.includes(until);
  if (testimony.complete) stopListening();
  announce(testimony);
}

function record(current: Watch, type: string): void {
  if (current.testimony.events.includes(type)) return;
  current.testimony.events.push(type);
  if (type === "pointerdown" || type === "input") report(current);
}

function onPointer(event: Event): void {
  if (!watch?.zone || watch.testimony.complete || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const { testimony, zone } = watch;
  const hit = elementAt(event.clientX, event.clientY);
  if (event.type === "pointerdown" && watch.pressed === undefined) {
    watch.pressed = zone.element.outerHTML;
    const wanted = watch.ready && unmetSignals(watch.ready);
    if (!zone.holds(hit)) testimony.withheld = `is covered by ${describeElement(hit)}`;
    else if (wanted) testimony.withheld = `is waiting for ${wanted}`;
    if (testimony.withheld) announce(testimony);
  }
  if (testimony.withheld) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "pointerup" && !zone.holds(hit)) {
    // A menu that opens on the press covers the target, and a chosen option goes: both did their work.
    const replaced =
      !zone.element.isConnected && hit && lineage(hit, 4).some((twin) => twin.outerHTML === watch?.pressed);
    const under = ({ left, right, top, bottom }: DOMRect) =>
      event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
    const rects = zone.element.isConnected ? zone.rects() : [];
    testimony.slipped = replaced || (rects.some(({ width }) => width > 0) && !rects.some(under));
  } else if (
    event.type === "pointerdown" ||
    (event.type !== "mousedown" && event.type !== "mouseup" && zone.holds(hit))
  ) {
    record(watch, event.type);
  }
}

function onKey(event: Event): void {
  if (!watch || watch.testimony.complete || !event.isTrusted) return;
  const focused = focusedElement();
  if (!watch.zone || (focused && lineage(focused).includes(watch.zone.element))) record(watch, event.type);
  if (!watch.zone && event.type === "keydown") watch.unseal();
}

export function installWitness(onTestimony: (testimony: Testimony) => void): void {
  announce = onTestimony;
  for (const type of POINTER_EVENTS) listen(window, type, onPointer);
  for (const type of KEY_EVENTS) listen(window, type, onKey);
}

export function startWitnessing({ token, seal, until }: Summons, zone?: Zone, ready?: ReadinessContract): void {
  watch?.stopListening();
  const testimony: Testimony = { token, events: [], seal: undefined, complete: false };
  const unseal = () => {
    if (testimony.seal) return;
    testimony.seal = seal.secret;
    report(current);
  };
  const stopListening = awaitTrusted(zone ? zone.parts : [], seal.event, unseal);
  // It has every key from the start, or a setter that the page put on all objects could get hold of it.
  const current: Watch = {
    testimony,
    zone,
    ready,
    until: until ?? seal.event,
    pressed: undefined,
    unseal,
    stopListening,
  };
  watch = current;
}

export function endWitnessing(token: string): Testimony | undefined {
  if (watch?.testimony.token !== token) return undefined;
  const { testimony, stopListening } = watch;
  stopListening();
  watch = undefined;
  return testimony;
}
