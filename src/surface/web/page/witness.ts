// Listens ahead of the page's own scripts, for trusted events alone, so that a receipt says what really arrived.

import type { ReadinessContract } from "../../../core/op/readiness.ts";
import { obstacle } from "../../obstacle.ts";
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
  /** The event that completes the action. */
  until: string;
  pressed?: string;
  unseal(): void;
  stopListening(): void;
}

let watch: Watch | undefined;
let announce: (testimony: Testimony) => void = () => {};

const isWhole = ({ testimony, until }: Watch) =>
  testimony.seal !== undefined && testimony.events.includes(until) && !testimony.keysLeft;

/** Reports cost time, so only what can decide a receipt is reported, and other events go with it. */
function report(current: Watch): void {
  current.testimony.complete = isWhole(current);
  if (current.testimony.complete) current.stopListening();
  announce(current.testimony);
}

function record(current: Watch, type: string): void {
  if (current.testimony.events.includes(type)) return;
  current.testimony.events.push(type);
  if (type === "pointerdown" || (type === "input" && !current.testimony.keysLeft)) report(current);
}

function onPointer(event: Event): void {
  if (!watch?.zone || watch.testimony.complete || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const { testimony, zone } = watch;
  // A witness of typing has no say over the pointer.
  if (testimony.keysLeft !== undefined) return;
  const hit = elementAt(event.clientX, event.clientY);
  if (event.type === "pointerdown" && watch.pressed === undefined) {
    watch.pressed = zone.element.outerHTML;
    const wanted = watch.ready && unmetSignals(watch.ready);
    if (!zone.holds(hit)) testimony.withheld = obstacle("covered", describeElement(hit));
    else if (wanted) testimony.withheld = obstacle("waiting", wanted);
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
  const { testimony, zone } = watch;
  const focused = focusedElement();
  if (!zone || (focused && lineage(focused).includes(zone.element))) record(watch, event.type);
  if (event.type !== "keydown") return;
  if (!zone) watch.unseal();
  else if (testimony.keysLeft && zone.element.isConnected && --testimony.keysLeft === 0 && testimony.seal)
    report(watch);
}

export function installWitness(onTestimony: (testimony: Testimony) => void): void {
  announce = onTestimony;
  for (const type of POINTER_EVENTS) listen(window, type, onPointer);
  for (const type of KEY_EVENTS) listen(window, type, onKey);
}

export function startWitnessing({ token, seal, keys }: Summons, zone?: Zone, ready?: ReadinessContract): void {
  dismissWitness();
  // `document.open()`, with which editors fill their frames, takes the window's listeners away.
  if (seal.event === "keydown") for (const type of KEY_EVENTS) listen(window, type, onKey);
  const testimony: Testimony = { token, events: [], seal: undefined, keysLeft: keys, complete: false };
  const unseal = () => {
    if (testimony.seal) return;
    testimony.seal = seal.secret;
    report(current);
  };
  const stopListening = awaitTrusted(zone ? zone.parts : [], seal.event, unseal);
  // It has every property from the start, or a setter that the page put on all objects could get hold of it.
  const current: Watch = {
    testimony,
    zone,
    ready,
    until: keys === undefined ? seal.event : "input",
    pressed: undefined,
    unseal,
    stopListening,
  };
  watch = current;
}

export function dismissWitness(): void {
  watch?.stopListening();
  watch = undefined;
}

export function endWitnessing(token: string): Testimony | undefined {
  if (watch?.testimony.token !== token) return undefined;
  const { testimony } = watch;
  dismissWitness();
  return testimony;
}
