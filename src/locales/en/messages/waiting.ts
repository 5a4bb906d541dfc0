/** What a page has under way, as the subject of "has not ended". */
export const WORK = {
  "work.load": "the page's loading",
  "work.loadOf": (address: string) => `the loading of ${address}`,
  "work.request": (address: string) => `a request to ${address}`,
  "work.body": "a response's body",
  "work.timer": (ms: number) => `a timer of ${ms} ms`,
  "work.animation": "an animation",
  "work.task": "work that the page asked of the browser",
  "work.socket": "a reply on a socket",
  "work.stream": "an event stream",
  "work.worker": "a worker's task",
  "work.indicator": "a loading indicator",
  "work.message": (text: string) => `the message "${text}"`,
  "work.navigation": "a navigation",
  "work.window": "the opening of a window",
  "work.download": (name: string) => `the download of ${name}`,
  "work.spinner": "the work behind its spinner",
  "work.change": "a change on the screen",
};

export const WAITING = {
  ...WORK,
  "wait.unsettled": (work: string) =>
    `The page has not settled (${work} has not ended), so what it shows now proves nothing. If it is only slow, raise --step-timeout.`,
  "hang.page": (address: string, seconds: number) =>
    `The page at ${address} has stopped responding: a script has kept it busy for ${seconds} s. If it is only slow, raise --page-timeout.`,
  "hang.server": (address: string, seconds: number) =>
    `The page at ${address} did not load: its server gave no answer for ${seconds} s. If it is only slow, raise --page-timeout.`,
  "hang.halfLoaded": (work: string, seconds: number) =>
    `The page did not finish loading: ${work} has not ended after ${seconds} s. If it is only slow, raise --page-timeout.`,
  "hang.alerts": (text: string, count: number) => `The page raised ${count} alerts in a row, and goes on: "${text}".`,
  "hang.dialog": (text: string) =>
    `The browser's dialog "${text}" is open, and blocks the page. Answer it first: "I accept the dialog" or "I dismiss the dialog".`,
  "wait.late": "It was not so at first, and became so only after a wait. If that will do, write: wait until ….",
  "wait.slowAction": (seconds: number) =>
    `It is so now, but the action before it took ${seconds} s, so it may have come too late.`,
  "wait.neverShown":
    "It is not there, but was never seen, so it may not have appeared. If that will do, write: wait until ….",
  "wait.unscrolled":
    "The page draws more as it is scrolled, and could not be read to its end. Narrow it down with a search or a filter, or raise --step-timeout.",
  "doubt.help": "The words are by the field, but nothing marks them as an error, and they may be its standing help.",
  "doubt.asksNothing": "A dialog is open, but it does not plainly ask for confirmation. Check for its words.",
  "wait.cutShort": (shown: string) =>
    `The words are in the page, but are cut short at "${shown}". Check the part that is shown.`,
};
