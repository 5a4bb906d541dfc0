import { scenarios } from "./scenarios.ts";

const OUT = '<p id="out"></p><script>const say = (text) => { out.textContent += text + " " }</script>';
const LONG = "abcdefghijklmnopqrstuvwxyzabcdefghij";

scenarios(
  "Timing",
  {
    "what the last key of a slowly typed text starts": [
      `<input aria-label="Name" oninput="setTimeout(changed, 40)">${OUT}
       <script>let timer; function changed() { clearTimeout(timer); timer = setTimeout(say, 600, "Taken") }</script>`,
      `I type "${LONG}" into "Name"; ✗ I should not see "Taken"`,
    ],
    "work that nothing has waited for yet": [
      `<input aria-label="Mail" onblur="setTimeout(say, 600, 'Refused')"><input aria-label="Note">
       <button onclick="setTimeout(say, 600, 'Refused')">Save</button>${OUT}`,
      'I type "x" into "Mail"; I press Enter in the "Note" field; ✗ I should not see "Refused"',
      'I click "Save"; I resize the window to 800x600; ✗ I should not see "Refused"',
    ],
    "a message that goes just as the next action begins": [
      `<button onclick="out.textContent = 'Saved'">Save</button><button>Other</button>${OUT}
       <script>
         // The title is read at the end of each look, so this falls between the look and the click.
         const { port1, port2 } = new MessageChannel();
         Object.defineProperty(document, "title", { get: () => (out.textContent && port2.postMessage(0), "") });
         port1.onmessage = () => {
           for (const end = Date.now() + 300; Date.now() < end; );
           out.textContent = "";
         };
       </script>`,
      'I click "Save"; I click "Other"; ✗ I should see "Saved"',
    ],
    "dialogs that input opens": [
      `<input aria-label="Word" oninput="if (this.value.length === 3) alert('Three')"><input aria-label="Loud" onfocus="alert('Here')">
       <button style="margin-top:3000px" onclick="say('Hit')">Far</button>${OUT}
       <script>addEventListener("scroll", () => alert("Scrolled"), { once: true })</script>`,
      'I type "abc" into "Word"; I should see "Three"; I accept the alert; the "Word" field should have the value "abc"',
      '? I type "abcdef" into "Word"',
      '? I type "1234567890" into "Word"',
      '? I press Enter in the "Loud" field',
      'I click "Far"; I should see "Hit"',
      'I scroll to the bottom; I should see "Scrolled"',
    ],
    "fields that pass the focus on or submit themselves": [
      `<input aria-label="First" maxlength="2" oninput="if (this.value.length === 2) setTimeout(() => second.focus())"><input id="second" aria-label="Second">
       <form action="/next"><input aria-label="Ticket" oninput="if (this.value.length === 4) this.form.submit()"></form>
       <input aria-label="Seat" value="A" oninput="if (this.value.length === 3) this.remove()">`,
      '✗ I type "1234" into "First"',
      'I type "1234" into "Ticket"; I should see "Arrived"; the "Query" field should be empty',
      'I type "ab茶叶" into "Ticket"; I should see "Arrived"',
      'I type "abc" into "Seat"',
      'I append "12" to "Seat"',
      '? I append "123" to "Seat"',
      '? I type "abcd" into "Seat"',
    ],
    "documents that a script writes": [
      `<iframe id="f"></iframe><button onclick="fill(window.open().document)">Pop</button><button onclick="fill(f.contentDocument)">Fill</button>
       <button onclick="f.contentDocument.documentElement.remove()">Wipe</button>
       <script>function fill(into) { into.write('<input aria-label="Who" onkeydown="if (event.key === \\'Enter\\') out.textContent = \\'Hi \\' + this.value"><p id="out"></p>'); into.close() }</script>`,
      'I click "Pop"; I type "Al" into "Who"; I press Enter; I should see "Hi Al"',
      'I click "Fill"; I type "Al" into "Who"; I press Enter; I should see "Hi Al"',
      'I click "Wipe"; I should see "Fill"',
    ],
  },
  { pages: { "/next": '<p>Arrived</p><input aria-label="Query" autofocus>' } },
);
