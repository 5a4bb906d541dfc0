import { scenarios } from "./scenarios.ts";

const SIGN_UP =
  '<p style="color:#c00">All fields are needed</p><form method="post" action="/refused"><input aria-label="User"><button>Join</button></form>';

scenarios(
  "What things are",
  {
    "a box on a veil is a dialog": [
      `<button onclick="veil.hidden = false">Invite</button>
       <div id="veil" hidden style="position:fixed;inset:0;background:#0008"><div><div style="background:#fff;width:300px;margin:99px auto"><button onclick="veil.hidden = true">Send</button></div></div></div>`,
      'I click "Invite"; a dialog is shown; I click "Send"; the dialog is closed',
    ],
    "a small thing that turns for ever is a spinner": [
      `<style>@keyframes a { to { transform: rotate(1turn) } }</style><button onclick="ring.remove()">Stop</button>
       <div id="ring" style="width:30px;height:30px;border:4px solid;animation:a 1s infinite"></div>`,
      'the spinner is shown; I click "Stop"; the spinner is not shown',
    ],
    "states without the usual markup": [
      `<div inert><button>Finish</button></div><button class="tab tab-active">General</button><button class="tab not-active">Billing</button>`,
      'the "Finish" button is disabled; the "General" tab is active; ✗ the "Billing" tab is active',
    ],
    "a page that is inert behind a dialog is not switched off": [
      '<div inert><button>Finish</button></div><div role="dialog" style="position:fixed;top:99px">Sure?</div>',
      '✗ the "Finish" button is disabled',
    ],
    "chips are a field's value, and a prefix is not": [
      `<label for="tags">Tags</label><div style="border:1px solid"><span>travel <button aria-label="Remove" onclick="this.parentNode.remove()">×</button></span><input id="tags" style="border:0"></div>
       <label for="site">Site</label><div style="border:1px solid"><span>https://</span><input id="site" style="border:0"></div>`,
      'the "Site" field is empty; the "Tags" field contains "travel"; I click "Remove"; the "Tags" field is empty',
    ],
    "controls that are drawn by something else": [
      `<span style="position:relative"><span id="shown">Newest</span><select aria-label="Order" style="position:absolute;inset:0;opacity:0" onchange="shown.textContent = this.value"><option>Newest<option>Oldest</select></span>
       <p>Use <b>New album</b>. <a href="#" onclick="shown.textContent = 'Begun'"><span style="position:absolute;left:-9999px">New album</span><svg width="24" height="24"></svg></a></p>
       <div style="cursor:text;min-height:50px" onmousedown="event.preventDefault(); keys.focus()"><div style="position:relative;overflow:hidden;width:3px;height:0">
       <textarea id="keys" aria-label="Code" style="position:absolute" oninput="lines.textContent += value; value = ''"></textarea></div><pre id="lines"></pre></div>`,
      'I select "Oldest" from "Order"; I click "New album"; I should see "Begun"; I enter "let a" in "Code"; the "Code" field is "let a"',
    ],
    "the browser's question before leaving": [
      `<input aria-label="Title"><a href="/next">Away</a><script>onbeforeunload = (event) => event.preventDefault()</script>`,
      'I enter "Hi" in "Title"; I click "Away"; I dismiss the dialog; the "Title" field is "Hi"; I click "Away"; I accept the dialog; I should see "Next"',
      'I enter "Hi" in "Title"; I open "/next"; I should see "Next"',
    ],
    "a badge and a standing warning are no messages": [
      `<p>Account: <span class="badge bg-success">Verified</span></p><div class="alert alert-warning">This is a copy.</div><div id="out"></div>
       <button>Idle</button><button onclick="out.innerHTML = '<p class=&quot;alert alert-warning&quot;>Too much</p>'">Send</button>`,
      'I click "Idle"; no success message is shown; I click "Send"; an error message should appear',
    ],
    "red text that a form comes back with": [
      SIGN_UP,
      'there are no validation errors; I click "Join"; ✗ there are no validation errors',
    ],
  },
  { pages: { "/next": "<h1>Next</h1>", "/refused": `${SIGN_UP}<p style="color:#c00">Somebody has that name</p>` } },
);
