// Remembers text that an action brings up, since a toast may be gone before anyone looks.

import { readsAsProgress, readsAsWaiting } from "../../../screen/text/progress.ts";
import { byIdentity } from "../../../util/by-identity.ts";
import { classWords, isShown, lineage, squeeze } from "./dom.ts";
import { dismissalTimers } from "./ledger.ts";
import { listen, nativeSetTimeout, now } from "./natives.ts";
import type { RaisedMessage } from "./protocol.ts";
import { freshId } from "./registry.ts";
import { justAnswered } from "./requests.ts";
import { isCutAway } from "./sight.ts";
import { insideAlert, isAlert, isToast, toneOfMessage } from "./tone.ts";

const LONGEST_MESSAGE = 400;
const MOST_TEXTS_PER_CHANGE = 200;
const FADE_IN_MS = 1000;
/** More plain lines than this, going at once, were the page's content. */
const MOST_LINES = 5;
/** How long a page may take to draw its answer to a key. */
const KEY_MS = 200;
const DATA = "tr, li, dl, [role=row], [role=listitem], [role=listbox], [role=option], [role=menu], [contenteditable]";
const NEVER = "script, style, noscript, template, title, textarea, select";

interface Raised {
  message: RaisedMessage;
  at: number;
  kept: boolean;
}

/** Elements whose text has changed and may yet fade in, with the time at which to give up. */
const candidates = new Map<HTMLElement, number>();
let showing = new Map<HTMLElement, Raised>();
let fromEarlierActions = new Map<Element, Raised>();
let messages: RaisedMessage[] = [];
let before = { texts: new Set<string>(), nodes: new Set<Text>() };
let lastObserved = before;
/** Until the first action in a document, what comes and goes is the page building itself. */
let building = true;
let lastKeyAt = 0;
let isHushed = false;
let sampling = false;
let announce: (message: RaisedMessage) => void = () => {};

const observer = new MutationObserver((records) => {
  // A loading page tells of each element and of all inside it, so most texts are reached many times.
  const texts = new Set<Text>();
  for (const record of records)
    for (const node of record.type === "childList" ? record.addedNodes : [record.target]) gatherTexts(node, texts);
  const isAlerting = byIdentity((element: Element) => isAlert(element));
  for (const text of texts) consider(text, (element) => insideAlert(element, isAlerting));
  sample();
});

/** While Sayso itself scrolls the page, the text that comes and goes is its content. */
export function hushMessages(hushed: boolean): void {
  isHushed = hushed;
}

function gatherTexts(root: Node, into: Set<Text>): void {
  if (root instanceof Text) return void into.add(root);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MOST_TEXTS_PER_CHANGE && walker.nextNode(); count++) into.add(walker.currentNode as Text);
}

function consider(node: Text, isInAlert: (element: Element) => boolean): void {
  const text = node.data.trim();
  const parent = text ? node.parentElement : null;
  if (!parent || (isHushed && !isInAlert(parent))) return;
  const known = before.texts.has(text);
  if (known && before.nodes.has(node)) return;
  const inData = parent.closest(DATA) !== null;
  if ((inData && parent.closest("tr")) || parent.closest(NEVER)) return;
  const alert = (known || building || inData) && isInAlert(parent);
  if (!alert && (inData || (known && !fromEarlierActions.has(parent)))) return;
  if (!building || alert || readsAsProgress(text)) candidates.set(sentenceAround(parent), now() + FADE_IN_MS);
}

function sentenceAround(element: HTMLElement): HTMLElement {
  const parent = element.parentElement;
  if (!parent || parent === document.body || (parent.textContent?.length ?? 0) > LONGEST_MESSAGE) return element;
  return getComputedStyle(element).display === "inline" && !parent.closest(DATA) ? sentenceAround(parent) : element;
}

/** In a drawer that is parked beyond the window's edge, where no scrolling brings it. */
function isParked(element: Element): boolean {
  const isOutside = (each: Element) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return left >= innerWidth || top >= innerHeight || right <= 0 || bottom <= 0;
  };
  if (!isOutside(element)) return false;
  const around = lineage(element);
  const drawer = around.slice(0, around.findIndex((each) => getComputedStyle(each).position === "fixed") + 1);
  const scrolls = (each: Element) => /auto|scroll/.test(getComputedStyle(each).overflowY);
  return drawer.length > 0 && drawer.filter(scrolls).every(isOutside);
}

const shownText = (element: HTMLElement) =>
  element.isConnected && isShown(element) && !isParked(element) && !lineage(element, 3).some(isCutAway)
    ? squeeze(element.innerText)
    : "";

function keep(raised: Raised): void {
  if (raised.kept) return;
  raised.kept = true;
  messages.push(raised.message);
  announce(raised.message);
}

function withdraw({ message, kept }: Raised): void {
  if (!kept) return;
  messages = messages.filter((each) => each !== message);
  announce({ ...message, withdrawn: true });
}

function raise(element: HTMLElement, text: string): void {
  const toast = lineage(element, 8).some((each) => isToast(each));
  const message = { id: freshId(), text, toast, alert: insideAlert(element), progress: readsAsProgress(text) };
  const raised = { message: { ...message, tone: toneOfMessage(element, !building) }, at: now(), kept: false };
  showing.set(element, raised);
  fromEarlierActions.delete(element);
  if (message.alert || message.progress || raised.message.tone === "error") keep(raised);
}

/** Plain text that made way for an answer or for other words was a placeholder, or a value on its way. */
function wasMessage(text: string, successor: string): boolean {
  if (justAnswered()) return false;
  const withoutNumbers = (words: string) => words.replace(/[\d.,]+|s\b/g, "");
  return !successor || (before.texts.has(successor) && withoutNumbers(successor) !== withoutNumbers(text));
}

function sample(): void {
  const gone = [...showing].filter(([element, { message }]) => shownText(element) !== message.text);
  for (const [element, raised] of gone) {
    showing.delete(element);
    // What one key brings up and the next takes away was about half a word.
    if (raised.at < lastKeyAt && now() - lastKeyAt < KEY_MS && !raised.message.toast) withdraw(raised);
    else if ((gone.length <= MOST_LINES || raised.message.toast) && wasMessage(raised.message.text, shownText(element)))
      keep(raised);
  }
  for (const [element, until] of candidates) {
    const text = shownText(element);
    if (text || now() > until || !element.isConnected) candidates.delete(element);
    if (text && text.length <= LONGEST_MESSAGE && !showing.has(element)) raise(element, text);
  }
  // Styles can show and hide text with no change to the document.
  if (sampling || (candidates.size === 0 && showing.size === 0)) return;
  sampling = true;
  nativeSetTimeout(
    () => {
      sampling = false;
      sample();
    },
    candidates.size > 0 ? 40 : 200,
  );
}

export const watchMessagesIn = (root: Node) =>
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "style", "hidden", "open"],
  });

export function watchMessages(onMessage: (message: RaisedMessage) => void): void {
  announce = onMessage;
  watchMessagesIn(document);
  listen(window, "beforeunload", () => showing.forEach(keep));
  listen(window, "input", (event) => {
    if (event.isTrusted && event instanceof InputEvent) lastKeyAt = now();
  });
  // The browser's own validation bubble, which is shown for the first invalid field and is in no document.
  listen(window, "invalid", ({ target }) => {
    nativeSetTimeout(() => {
      if (target !== document.activeElement || !(target instanceof Element) || !("validationMessage" in target)) return;
      const text = String(target.validationMessage);
      keep({ message: { id: freshId(), text, alert: true, tone: "error" }, at: now(), kept: false });
    });
  });
}

export function noteObserved(nodes: Text[]): void {
  lastObserved = { texts: new Set(nodes.map((node) => node.data.trim())), nodes: new Set(nodes) };
}

export function beginMessages(): void {
  // Where an action raised an alert, or much else, its plain text is the page's content.
  const all = [...showing];
  const passing =
    all.length <= 2 && !all.some(([, { message }]) => message.alert)
      ? all
      : all.filter(([, { message }]) => message.alert);
  fromEarlierActions = new Map([...fromEarlierActions, ...passing].filter(([element]) => element.isConnected));
  showing = new Map();
  candidates.clear();
  messages = [];
  before = lastObserved;
  building = false;
}

export function raisedMessages(): RaisedMessage[] {
  sample();
  return messages;
}

export const progressShown = () =>
  [...showing.values()].find(({ message }) => readsAsWaiting(message.text))?.message.text;

/** The tone of a marked message or a field's note that an action has raised, which its class names alone may not give. */
export function raisedTone(element: Element): RaisedMessage["tone"] {
  const { message } = showing.get(element as HTMLElement) ?? {};
  const isFieldNote = message?.tone === "error" && element.previousElementSibling?.matches("input, select, textarea");
  return message?.alert || isFieldNote ? message.tone : undefined;
}

/** A message from an action before the last one, which is only waiting to be taken away. */
export function isStale(element: Element): boolean {
  const raised = fromEarlierActions.get(element);
  if (!raised || shownText(element as HTMLElement) !== raised.message.text) return false;
  const around = lineage(element, 6);
  if (around.some((ancestor) => ancestor.matches("dialog, [role$=dialog], button, a"))) return false;
  return (
    dismissalTimers(raised.at).length > 0 ||
    around.some((ancestor) => /\b(toast\w*|snackbar)\b/.test(classWords(ancestor)))
  );
}
