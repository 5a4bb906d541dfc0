// Actions, checks, files and pauses that end in doubt, each for its own reason.
import { PNG } from "pngjs";
import { causes } from "./causes.ts";

const table = (header, ...rows) =>
  `<table><tr><th>${header.replaceAll("|", "<th>")}${rows.map((row) => `<tr><td>${row.replaceAll("|", "<td>")}`).join("")}</table>`;
const shows = (html, name = "Save") =>
  `<button onclick='out.innerHTML = \`${html}\`'>${name}</button><div id=out></div>`;
const download = (name, href = "data:text/plain,Ann") => `<a download="${name}" href="${href}">Export</a>`;
const inFrame = (html, style) => `<iframe style="${style}" srcdoc="${html}"></iframe>`;
const DOUBT = "unverifiable";
const SAVE = 'I click "Save"';
const EXPORT = 'I click "Export"';
const PAUSE = "I wait 1 second";
const CROSS = "<div role=alert>Saved <button aria-label=Close>×</button></div>";

causes(
  "actions",
  [
    [
      DOUBT,
      "Say which dropdown has it",
      "<div role=combobox aria-label=City tabindex=0>Oslo</div><div role=combobox aria-label=Size tabindex=0>S</div>",
      'I select "Rome"',
    ],
    [DOUBT, "the message's close button", CROSS + CROSS.replace("Saved", "Sent"), "I dismiss the alert"],
    [DOUBT, '"Log out" is in a closed menu', "<h1>Shop</h1><div hidden><a href=/out>Log out</a></div>", "I log out"],
    [
      DOUBT,
      "does not say that it is collapsed",
      "<button aria-expanded=true>Shipping</button><p>By post",
      'I collapse "Shipping"',
    ],
    [
      DOUBT,
      "cannot tell what it should remove",
      "<h1>Draft</h1><button>Delete</button>",
      'I delete the draft by clicking "Delete"',
    ],
    [
      DOUBT,
      "cannot tell what it should close",
      "<h1>Tips</h1><button>Hide</button>",
      'I close the tips by clicking "Hide"',
    ],
    [DOUBT, 'whether this is now sorted by "Age"', "<button>Age</button><p>Ann", "I sort by Age"],
    [
      DOUBT,
      "cannot find 2030-05-01 in the calendar",
      `<label>Due <input readonly onclick="out.innerHTML = '<button>1</button><button>2</button>'"></label><div id=out></div>`,
      'I set "Due" to "2030-05-01"',
    ],
    [
      DOUBT,
      'shows "IT-62", which may or may not stand for it',
      `<div id=box role=combobox aria-label=City tabindex=0 onclick="list.hidden = false">Oslo</div><ul id=list role=listbox hidden onclick="hidden = true; box.textContent = 'IT-62'"><li role=option>Oslo<li role=option>Rome</ul>`,
      'I select "Rome" from "City"',
    ],
    [
      DOUBT,
      'shows no sign of "mug"',
      "<form action=/home><input type=search aria-label=Search></form>",
      'I search for "mug"',
    ],
    [
      DOUBT,
      "so that may yet change",
      `${table("Name|Actions", `Ann|<button onclick="fetch('/never')">Delete</button>`, "Bob|<button>Delete</button>")}`,
      'I delete the row for "Ann" by clicking "Delete"',
    ],
    [
      DOUBT,
      'the button "Save" did not confirm it',
      `<button onpointerdown="style.marginTop = '200px'">Save</button>`,
      SAVE,
    ],
    [
      "failed",
      "is covered by the edge of the window",
      inFrame("<button>Save</button>", "position:fixed;left:-250px"),
      SAVE,
    ],
    [
      "failed",
      "does not take that value",
      "<label>Resume <input type=file></label>",
      'I upload "a.txt" and "b.txt" to "Resume"',
    ],
    [
      DOUBT,
      "the place to drop it is not on a horizontal track",
      '<div role=slider aria-label=Volume aria-orientation=vertical aria-valuenow=5 aria-valuemin=0 aria-valuemax=10 style="width:20px;height:20px"></div>',
      'I set the "Volume" slider to "8"',
    ],
    [
      DOUBT,
      "Several rows fit, and not all of them have it",
      table("Name|City|Actions", "Ann|Oslo|<button>Delete</button>", "Ann|Rome|", "Bob|Rome|"),
      'I click "Delete" in the row for "Ann"',
    ],
    [
      DOUBT,
      'The clause "frobnicate the widget" is not understood',
      "<button>Save</button>",
      'I click "Save" and frobnicate the widget',
    ],
    [
      DOUBT,
      "The input was sent, but the page did not confirm it",
      "<script>addEventListener('keydown', (event) => event.stopImmediatePropagation(), true)</script><iframe id=pane sandbox srcdoc='<input aria-label=Name>'></iframe>",
      'I click the "Name" field',
      "I press F2",
    ],
    [
      "error",
      "alerts in a row",
      `<button onclick="for (;;) alert('Again')">Save</button>`,
      SAVE,
      'I should see "Done"',
    ],
  ],
  { pages: { "/home": "<h1>Welcome</h1>", "/never": () => {} }, files: { "a.txt": "a", "b.txt": "b" } },
);

causes(
  "checks",
  [
    [
      DOUBT,
      "in a frame that cannot be read",
      '<h1>Shop</h1><embed src="/home" type="text/html">',
      'I should not see "Ann"',
    ],
    [
      DOUBT,
      "Its rows are still loading",
      "<table><tr><th>Name<th>City<tr><td colspan=2>Loading…</table>",
      'I should not see "Ann" in the table',
    ],
    [
      DOUBT,
      "are another value of that column",
      table("Name|Role", "Ann|Senior editor", "Bob|Editor"),
      'the row for "Ann" should contain "Editor"',
    ],
    [
      DOUBT,
      "a message from an earlier action",
      `${shows('<p role=alert class="toast error">Invalid name</p>')}<button>Next</button>`,
      SAVE,
      'I click "Next"',
      "I should see an error message",
    ],
    [
      DOUBT,
      "stood there before the last action",
      "<button>Save</button><p>Saved</p>",
      SAVE,
      'I should see the message "Saved"',
    ],
    [
      "failed",
      "part of the page, and no message",
      "<button>Save</button><p>Saved drafts are kept for a month</p>",
      SAVE,
      'I should see the message "Saved"',
    ],
    [
      DOUBT,
      "not clearly by that field",
      "<form><p><label>Name <input></label><p><label>City <input></label></form><footer style='margin-top:300px'>Too short</footer>",
      'I should see "Too short" next to the "Name" field',
    ],
    [
      DOUBT,
      "It has gone, so its place cannot be told",
      `<button onclick="out.textContent = 'Saved'; setTimeout(() => out.textContent = '', 300)">Save</button><p role=alert id=out></p>`,
      SAVE,
      '"Saved" appears at the top of the page',
    ],
    [DOUBT, "It is not a table", "<ul><li>Ann<li>Bob</ul>", "the list shows:\n| Ann | Oslo |\n| Bob | Rome |"],
    [DOUBT, "there more than once", "<p>Tea<p>Coffee<p>Tea", '"Tea" should appear before "Coffee"'],
    [DOUBT, "in different units", "<dl><dt>Weight<dd>2 kg</dl>", 'the "Weight" is greater than "500 g"'],
    [
      DOUBT,
      "holds several controls",
      table("Name|Actions", "Ann|<button>Edit</button><button>Delete</button>", "Bob|"),
      'the "Actions" cell in the row for "Ann" should be disabled',
    ],
    [DOUBT, "day first or month first", "<dl><dt>Due<dd>03/04/2030</dl>", 'the "Due" is today'],
    [
      DOUBT,
      "could not be read to its end",
      `<div id=box style="height:200px;overflow:auto" onscroll="more()"></div><script>let n = 0; function more() { while (box.scrollHeight - box.scrollTop < 600) box.insertAdjacentHTML("beforeend", "<p>Item " + n++) } more()</script>`,
      'I should not see "Ann"',
    ],
    [
      DOUBT,
      'are cut short at "Your order',
      '<p style="width:120px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">Your order has been sent to the warehouse</p>',
      'I should see "Your order has been sent to the warehouse"',
    ],
    [
      DOUBT,
      "downloaded several files",
      `${download("a.csv")}${download("b.csv")}<button onclick="for (const link of document.links) link.click()">Save</button>`,
      SAVE,
      'a file named "a.csv" should be downloaded within 60 seconds',
      'a file named "b.csv" should be downloaded within 60 seconds',
      "the downloaded file has 3 rows",
    ],
    [
      DOUBT,
      "The page keeps changing",
      "<p id=out></p><script>let n = 0; setInterval(() => out.textContent = n++, 5)</script>",
      'the page looks like the snapshot "tiny"',
    ],
    [
      DOUBT,
      "has not settled (a request to /never has not ended)",
      `<button onclick="fetch('/never')">Save</button>`,
      SAVE,
      'I should not see "Error"',
    ],
    [
      DOUBT,
      "the password field",
      "<form><label>Username <input></label><label>Password <input type=password></label><label>PIN <input type=password></label><button>Log in</button></form>",
      'I log in as "ann" with password "pw-12345"',
    ],
    [DOUBT, 'left nothing for "it" to mean', "<button>Save</button>", "it should be disabled"],
    [
      DOUBT,
      "dialogs holds the page",
      `<button onclick="confirm('Sure?')">Save</button>`,
      SAVE,
      "there are no console errors",
    ],
    [
      DOUBT,
      "a.bin cannot be read",
      download("a.bin", "data:application/octet-stream;base64,//79"),
      EXPORT,
      'the downloaded file should contain "Ann"',
    ],
    [
      DOUBT,
      "big.csv is over 10 MB",
      download("big.csv", "/big"),
      EXPORT,
      'a file named "big.csv" should be downloaded within 60 seconds',
      "the downloaded file has 3 rows",
    ],
    [DOUBT, "is not a PNG picture", "<p>Hi", 'the page looks like the snapshot "text"'],
    [DOUBT, "and the baseline 2×2", "<p>Hi", 'the page looks like the snapshot "tiny"'],
  ],
  {
    pages: {
      "/home": "<h1>Welcome</h1>",
      "/never": () => {},
      "/big": (_, response) => response.end(Buffer.alloc(11 * 2 ** 20, "a")),
    },
    files: { "snapshots/text.png": "Ann", "snapshots/tiny.png": PNG.sync.write(new PNG({ width: 2, height: 2 })) },
    config: { variables: { today: "2030-03-04" } },
  },
);

/** A page whose server answers only once. */
let visits = 0;
const once = (_, response) =>
  visits++ ? response.destroy() : response.setHeader("content-type", "text/html").end("<p>Hi");

causes(
  "pauses and the user's code",
  [
    [DOUBT, "longer than a year", "<p>Hi", "I wait 400 days"],
    [DOUBT, "what happened before the pause was not kept", "<p>Hi", PAUSE, "there are no console errors"],
    [DOUBT, "a dialog", shows("<dialog open>Sure?</dialog>"), SAVE, PAUSE, 'I should not see "Ann"'],
    [DOUBT, "a table", shows(table("Name|City", "Bob|Rome")), SAVE, PAUSE, 'I should not see "Ann"'],
    [DOUBT, "flow cannot pause", "<p>Hi", "@late"],
    [
      DOUBT,
      "it no longer matches steps/a.mjs",
      "<dl><dt>Size<dd>many</dl>",
      'I remember the "Size" as "size"',
      "I count to {{size}}",
    ],
    ["error", "could not be opened again after the pause", once, PAUSE, 'I should see "Hi"'],
  ],
  {
    files: {
      "flows/late.feature": `Feature: Flows\n@before @late\nScenario: a rest\n* ${PAUSE}\n`,
      "steps/a.mjs": `import { step } from "sayso";
      export const count = step("I count to {int}", () => {});`,
    },
    config: { pauseAfter: 0.5 },
  },
);
