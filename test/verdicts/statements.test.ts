import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const says = (text) => `onclick="out.textContent = '${text}'; return false"`;
const row = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const SHARE = `<button onclick="d.showModal()">Share</button><p>Anyone</p><dialog id=d><h2>Share</h2>
  <label>Link <input value=abc></label><label><input type=radio checked> Only me</label><button>Copy</button></dialog>`;
const STOCK = `<h1>Stock</h1><div><button ${says("Exported")}>Export</button></div>
  <table><thead><tr><th>Item<th>Unit price<th>Members<th></thead>
  ${row("Kettle", "12", "3", `<button ${says("Printed Kettle")}>Print</button>`)}${row("Teapot", "30", "5", "<button>Print</button>")}</table>${OUT}`;

scenarios("Statements that are put together, and places that are only described", {
  "each thing that is said of a subject is checked in it": [
    SHARE,
    'I click "Share"; Then the "Share" dialog opens with a "Link" field and "Only me" selected',
    'I click "Share"; Then ✗ the "Share" dialog opens with a "Link" field and shows "Anyone"',
    'I click "Share"; Then “Share”对话框中有“Link”输入框和“Copy”按钮',
  ],
  "an old value must have been seen": [
    `<label>State <input id=s value=Draft readonly></label><button onclick="s.value = 'Sent'">Send</button>`,
    'I click "Send"; Then State changes from "Draft" to "Sent"',
    'I click "Send"; Then ? State changes from "Queued" to "Sent"',
  ],
  "a described place holds what is in no record": [
    STOCK,
    'I click "Export" in the toolbar; I should see "Exported"',
    '? I click "Print" in the toolbar',
  ],
  "a name may be short for one label": [
    STOCK,
    'the price of "Kettle" is "12"; the number of members of "Teapot" is "5"; ✗ the price of "Kettle" is "30"',
  ],
  "a key is held down for a click": [
    `<button onclick="out.textContent = event.ctrlKey ? 'Added' : 'Replaced'">Tea</button>${OUT}`,
    'I ctrl-click "Tea"; I should see "Added"',
  ],
  "values with no labels go into the fields in turn": [
    "<form><input placeholder=Name><input placeholder=City></form>",
    'I fill in the form with "Ann", "Oslo"; the City field is "Oslo"',
    '✗ I fill in the form with "Ann", "Oslo" and "0150"',
  ],
  "words before a message are its field's name only where there is such a field": [
    `<div><label>Email <input></label></div><div><label>Phone <input></label><p id=e class=error></p></div>
     <button onclick="e.textContent = 'Required'">Save</button>`,
    'I click "Save"; the checkout error "Required" is shown',
    'I click "Save"; ✗ the email error "Required" is shown',
  ],
});
