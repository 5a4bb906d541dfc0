import { scenarios } from "./scenarios.ts";

const TOASTS = `<h1>Parcels</h1><script>function say(text, tone = "", ms = 9000) {
    const box = Object.assign(document.createElement("div"), { className: tone, role: "status", textContent: text });
    box.style.cssText = "position: fixed; top: 8px; right: 8px";
    document.body.append(box);
    setTimeout(() => box.remove(), ms);
  }</script>
  <label>Weight <input></label><p id="note"></p>
  <button onclick="note.className = 'error'; note.textContent = 'Too heavy'">Weigh</button>
  <button onclick="say('Label created', 'success')">Print</button>
  <button onclick="say('The courier is away', 'success')">Book</button>
  <button onclick="say('1 of 4 parcels shipped')">Ship</button>
  <button onclick="say('Copied', '', 300)">Copy</button>`;

scenarios("a word is held to what it means", {
  "a warning is no success": [
    TOASTS,
    'I click "Print"; a success toast is shown; a "Label created" toast appears; ? I see the warning "Label created"',
  ],
  "a field's note is no toast": [
    TOASTS,
    'I click "Weigh"; I see the warning "Too heavy"; ? a "Too heavy" toast appears',
    'I click "Weigh"; ? a toast saying "Too heavy" appears',
    'I click "Weigh"; ? an error toast is shown',
  ],
  "a page's name is no message": [TOASTS, '? I see the notification "Parcels"', '? I see the banner "Parcels"'],
  "a style alone is no success": [TOASTS, 'I click "Book"; a toast is shown; ? a success message is shown'],
  "some are not all": [TOASTS, 'I click "Ship"; I see "4 parcels"; ? I see "4 parcels shipped"'],
  "what went during a wait is not visible": [TOASTS, 'I click "Copy"; I wait 1 second; ? "Copied" is visible'],
  "a refusal blocks the page, and is neither a confirmation nor a drawer": [
    `<button onclick="box.showModal()">Drop</button>
     <dialog id="box"><h2>Locked</h2><p>It cannot be removed.</p><button>Close</button><button>Get help</button></dialog>`,
    '"Drop" is clickable; I click "Drop"; "Get help" is clickable; "Drop" is enabled; ✗ "Drop" is clickable',
    'I click "Drop"; ? a confirmation dialog is shown',
    'I click "Drop"; ? the drawer is open',
  ],
  "an address does not vouch for a blank page": [
    `<nav><a href="#/rates" onclick="document.querySelector('main').innerHTML = ''">Rates</a></nav><main><h1>Start</h1></main>`,
    'I click "Rates"; ? the Rates page is displayed',
  ],
  "a tooltip must have come up": [
    `<p><span title="By air">Express</span></p><button onmouseover="tip.hidden = false">Fees</button><div id="tip" role="tooltip" hidden>Per kilo</div>`,
    'I hover over "Fees"; a tooltip "Per kilo" is shown; ? a tooltip "Express" is shown',
  ],
  "an ordinal with a capital is a label": [
    "<label>Title <input></label><label>First <input autofocus></label>",
    "the First field has focus; ✗ the first field has focus",
  ],
  "rows are counted by a column": [
    `<table><tr><th>Name<th>Driver<tr><td>Box<td>Mo<tr><td>Mo<td>Al<tr><td>Tube<td>Mo</table>`,
    'there should be 2 rows with Driver "Mo"; I see 0 rows with Driver "Jo"; ✗ I see 2 rows where Driver is "Al"',
  ],
});
