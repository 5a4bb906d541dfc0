import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { holderOf, isGone } from "../../src/backend/local/store/holder.ts";
import { RunStore } from "../../src/backend/local/store/run-store.ts";
import { servePages } from "../support/server.ts";

export const PASSWORD = "marker-pw-7f3a";

const HOME = `<label>Name <input id=n></label><label>Password <input type=password></label>
<label>Hidden word <input type=password></label><label>One-time code <input id=c></label>
<button onclick="document.cookie='who='+n.value; localStorage.l='L'+n.value; sessionStorage.s='S'+n.value; location='/account'">Enter</button>
<button onclick="fetch('/mark?'+n.value+c.value).then(() => o.textContent='Sent '+n.value+' '+c.value)">Send</button><p id=o>`;
const ACCOUNT = `<p id=o></p><button onclick="fetch('/mark?saved')">Save</button><p>Ticket: <b id=t></b></p>
<script>o.textContent=[document.cookie, localStorage.l, sessionStorage.s].join(' '); t.textContent='T'+Math.random()</script>`;

/**
 * A small app. `/held` is for the test to answer,
 * `/mark?x` counts a visit, `/gate?x` does not answer the first, and `/once` then sends the browser home.
 */
export async function serveApp() {
  const count = (url) => server.requests.filter((other) => other === url).length;
  const html = (response, text) => response.writeHead(200, { "content-type": "text/html" }).end(text);
  const held = [];
  const server = await servePages({
    "/": HOME,
    "/account": ACCOUNT,
    "/mark": "Marked",
    "/settling": ({ url }, response) => html(response, count(url) > 2 ? "Settled" : "Pending"),
    "/held": (_, response) => held.push(response.setHeader("content-type", "text/html")),
    "/gate": ({ url }, response) => count(url) > 1 && html(response, "Through"),
    "/once": ({ url }, response) =>
      count(url) > 1 ? response.writeHead(302, { location: "/" }).end() : html(response, "Overdue"),
  });
  afterAll(() => server.close());
  return { ...server, held, count, reached: (url) => until(() => count(url) > 0) };
}

export const until = (condition) => expect.poll(condition, { timeout: 50_000, interval: 50 }).toBeTruthy();

export function inStore(app, read) {
  const store = new RunStore(join(app.dir, ".sayso"));
  try {
    return read(store);
  } finally {
    store.close();
  }
}

export const driverOf = (app, runId) => inStore(app, (store) => store.leases.driver(runId).holder);
export const statusOf = (app, runId) => inStore(app, (store) => store.status(runId));

/** Waits until the process has gone. */
export async function kill(pid, signal = "SIGKILL") {
  const holder = holderOf(pid, false);
  process.kill(pid, signal);
  await until(() => isGone(holder));
}

/** The files in the store and the reports that hold a text. */
export const filesWith = (app, text) =>
  app.files().filter((name) => /^(\.sayso|reports)/.test(name) && readFileSync(join(app.dir, name)).includes(text));

/** The ids of the browsers that a run has started, where the system can tell. */
export function browsersOf(runId) {
  const commandOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8");
    } catch {
      return "";
    }
  };
  return (process.platform === "linux" ? readdirSync("/proc") : []).filter((pid) =>
    commandOf(pid).includes(`--sayso-driver=${runId}`),
  );
}
