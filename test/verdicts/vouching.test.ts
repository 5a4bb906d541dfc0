// Each verb meets each way of turning it down, in words that are on no list. What the page did is known by construction.
import { scenarios } from "./scenarios.ts";

const EXCUSES = ["Your seat has lapsed, ask Finance", "本月额度已经用尽"];

/** Each is a script that shows `words` in its own way. */
const ANSWERS = {
  "a plain note": "out.append(words)",
  "a small box over the page": `document.body.insertAdjacentHTML("beforeend", '<div style="position:fixed;top:9px;right:9px;background:#eee">' + words + "</div>")`,
  "a dialog": `document.body.insertAdjacentHTML("beforeend", "<dialog><p>" + words + "</p><button>Plans</button><button>Later</button></dialog>"); document.querySelector("dialog").showModal()`,
};

const LIST = "<ul id=list><li>Blue mug</li><li>Red plate</li><li>Green bowl</li></ul>";

/** The page, the steps, and the script by which it does what they ask. */
const VERBS = {
  send: [
    "<label>Reply <input id=draft></label><button onclick=act()>Send</button>",
    'I type "See you at noon" into "Reply"; I click "Send" to send the reply',
    'out.append(draft.value); draft.value = ""',
  ],
  "add to the cart": [
    "<a href=#>Cart <b id=n>0</b></a><ul><li>Blue mug <button onclick=act()>Add to cart</button></li><li>Red plate <button>Add to cart</button></li></ul>",
    'I add "Blue mug" to the cart',
    "n.textContent = 1",
  ],
  search: [
    `<input type=search aria-label=Search><button onclick=act()>Search</button>${LIST}`,
    'I search for "mug"',
    'list.innerHTML = "<li>Blue mug</li>"',
  ],
  open: [
    "<button onclick=act()>Billing</button>",
    'I click "Billing" to open it',
    'out.innerHTML = "<h2>Billing details</h2><label>Card <input></label>"',
  ],
};

const page = (html, script, words = "") =>
  `<h1>Shop</h1>${html}<div id=out></div><script>const words = "${words}"; function act() { ${script} }</script>`;
const undecided = (steps) => steps.replace(/[^;]*$/, (last) => ` ? ${last.trim()}`).trim();

const table = Object.entries(VERBS).flatMap(([verb, [html, steps, works]], index) => [
  [`${verb}: it works`, [page(html, works), steps]],
  ...Object.entries(ANSWERS).map(([answer, script], turn) => [
    `${verb}: it is turned down in ${answer}`,
    [page(html, script, EXCUSES[(index + turn) % 2]), undecided(steps)],
  ]),
]);
const [reply, send] = VERBS.send;

scenarios("an action that no later step tests", {
  ...Object.fromEntries(table),
  "a draft that only vanishes was not sent": [page(reply, 'draft.value = ""; out.append(1)'), undecided(send)],
  "an absence tests nothing, and a check of what appears does": [
    page(reply, ANSWERS["a plain note"], "Queued for the night shift"),
    `${send}; I should see "Queued"`,
  ],
  "a button under a veil may not be clickable": [
    '<button>Pay</button><div style="position:fixed;inset:0;background:#0004"></div>',
    '? the "Pay" button should be clickable',
  ],
});
