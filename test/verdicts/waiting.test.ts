import { scenarios } from "./scenarios.ts";

const page = (code: string) =>
  `<button onclick="go()">Go</button><button>Other</button><p id="row">Old row</p><p id="out"></p>
   <script>const say = (text) => { out.textContent = text }; ${code}</script>`;
const REFUSED = 'I click "Go"; ✗ I should not see "Refused"';

scenarios(
  "Work that is under way",
  {
    "a long timer": [
      page('const go = () => setTimeout(() => { row.remove(); say("Refused") }, 1200)'),
      'I click "Go"; I click "Other"; ✗ I should not see "Refused"',
      'I click "Go"; I should not see "Old row"',
    ],
    "a timer that the page sets as it loads": [
      page('setTimeout(say, 1500, "Refused")'),
      '✗ I should not see "Refused"',
    ],
    "a note that came with the page, and goes by itself": [
      page('say("Refused"); setTimeout(say, 1500, "")'),
      '✗ I should not see "Refused"',
    ],
    "a job that is polled": [
      page('async function go() { for (let n = 0; n < 5; n++) await fetch("/slow?ms=300"); say("Refused") }'),
      REFUSED,
    ],
    "a worker that reports progress first": [
      page(`const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = () => { postMessage("Half"); setTimeout(() => postMessage("Refused"), 400) }'])));
        worker.onmessage = ({ data }) => say(data); const go = () => worker.postMessage(0)`),
      REFUSED,
    ],
    "an event stream": [
      page('const go = () => { new EventSource("/late").onmessage = ({ data }) => say(data) }'),
      REFUSED,
    ],
    "a body that is read as a stream": [
      page(`async function go() { const reader = (await fetch("/late")).body.getReader();
        while (!(await reader.read()).done); say("Refused") }`),
      REFUSED,
    ],
    "the browser's storage": [
      page('const go = () => { indexedDB.open("notes").onsuccess = () => say("Refused") }'),
      REFUSED,
    ],
    "a heartbeat and a session's timeout": [
      page(`setInterval(() => fetch("/slow?ms=0"), 1200); const go = () => setTimeout(say, 60000, "Refused")`),
      'I click "Go"; I should not see "Refused"',
    ],
    "work that no step waits for may still make a check true": [
      page('let ticks = 0; setInterval(() => ++ticks === 7 && say("Done"), 250)'),
      'I should see "Done"',
    ],
    "a picture that a script waits for": [
      page('const go = () => Object.assign(new Image(), { onerror: () => say("Done"), src: "/slow?ms=600" })'),
      'I click "Go"; I should see "Done"',
    ],
    "a toast that goes while a negative waits has still been seen": [
      page(
        `function go() { out.className = "toast-success"; out.style.position = "fixed"; say("Stored"); setTimeout(() => out.remove(), 2400) }`,
      ),
      'I click "Go"; I should not see "Refused"; I should see "Stored"; ? I should see "Stored" 1 time',
    ],
  },
  {
    pages: {
      "/late": (_request, response) => {
        response.writeHead(200, { "content-type": "text/event-stream" }).write(": open\n\n");
        setTimeout(() => response.end("data: Refused\n\n"), 400);
      },
    },
  },
);
