import { scenarios } from "./scenarios.ts";

const note = (text) => `out.textContent = '${text}'`;
const OUT = '<p id="out"></p>';
const goods = (name, code) => `<li>${name} <button onclick="${code}">Add to cart</button>`;

scenarios(
  "What only looks like an outcome",
  {
    "a Cancel button": [
      `<label><input type="checkbox" onclick="no.showModal(); return false">Audit</label><dialog id="no">Part of the Team plan<button>Cancel</button><button>See plans</button></dialog>
       <ul><li>Rake <button onclick="ask.showModal()">Remove</button><li>Hoe <button>Remove</button></ul><dialog id="ask">This cannot be undone.<button>Cancel</button><button>Remove</button></dialog>`,
      '? I check "Audit"',
      'I remove "Rake" from the cart',
    ],
    "a cart": [
      `<ul>${goods("Rake", note("2 left"))}${goods("Hoe", "sum.textContent = 'Cart: 1'; lines.innerHTML = '<li>Spade'")}${goods("Saw", "box.showModal()")}${goods("Axe", "sum.textContent = 'Cart: 1'")}</ul>
       <p id="sum">Cart: 0</p><ol id="lines"></ol><dialog id="box"><h2>Saw</h2><button>Fine</button><button>Coarse</button></dialog>${OUT}`,
      'I add "Axe" to the cart; ? I add "Rake" to the cart',
      '? I add "Hoe" to the cart',
      '? I add "Saw" to the cart',
    ],
    "a note that refuses": [
      `<nav><a href="#" onclick="${note("Payroll requires a licence")}">Payroll</a> <a href="/other">Rota</a></nav><button onclick="${note("A subject is required")}">Send</button>
       <label>Papers <input type="file" onchange="${note("a.txt was rejected")}; this.value = ''"></label>${OUT}`,
      "? I go to the Payroll page",
      "? I go to the Rota page",
      '? I click "Send" to send the letter',
      '? I upload "a.txt" to Papers',
    ],
    "a mark and what is shown": [
      `<button aria-pressed="false" onclick="${note("Hello")}">Italic</button><div><button aria-expanded="true" onclick="this.ariaExpanded = false">Care</button><p>Wash cold</p></div>
       <p style="-webkit-text-security: disc">tulip</p>${OUT}`,
      '? I toggle "Italic"',
      '? I collapse "Care"',
      '✗ I should see "tulip"',
    ],
    "a rewritten value": [
      `<label>Release <input oninput="this.value = this.value.replaceAll('.', '')"></label><label>Folder <input oninput="this.value = this.value.replace('/', '-')"></label>
       <label>Due <input placeholder="DD/MM/YYYY" onblur="this.value = '04/06/2030'"></label>`,
      '✗ I set Release to "3.1.12"',
      '✗ I set Folder to "img/logos"',
      'I set Due to "2030-06-04"; ✗ I set Due to "2030-04-06"',
    ],
    "a button that is called like a part of the page": [
      `<button onclick="${note("By colour")}">Filters</button>${OUT}`,
      'I click Filters; I should see "By colour"',
    ],
    "a timer beside a toast": [
      `<button onclick="out.className = 'toast-success'; out.style.position = 'fixed'; ${note("Stored")}; setTimeout(() => document.body.append('Lost'), 2200)">Go</button><p id="out" role="alert"></p>`,
      'I click "Go"; ✗ I should not see "Lost"',
    ],
  },
  { pages: { "/other": "<h1>Canteen</h1>" }, files: { "a.txt": "a" } },
);
