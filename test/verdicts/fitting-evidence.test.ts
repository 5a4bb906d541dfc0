// Evidence counts only if it is of this action, this record and this page, and lasts.
import { expect, test } from "vitest";
import { project } from "../support/cli.ts";
import { servePages } from "../support/server.ts";
import { scenarios } from "./scenarios.ts";

const page = (html, script) =>
  `<main id=app>${html}<div id=out></div></main><script>
   const say = (text, tone = "") => out.innerHTML = "<p role=alert class='" + tone + "'>" + text + "</p>";
   function act(it) { ${script} }</script>`;
const show = (html) => `app.innerHTML = "${html}"`;
const button = (label) => `<button onclick=act(this)>${label}</button>`;

const FORM =
  "<form onsubmit='act(); return false'><input placeholder=User><input type=password><button>Log in</button></form>";
const LOG_IN = 'I am logged in as "ana" with password "open-sesame"';
const SHOP = `<ul><li>Blue mug ${button("Add to cart")}</li><li>Teapot ${button("Add to cart")}</li></ul>`;
const ADD = 'I add "Blue mug" to the cart';
const ROWS = `<table><tr><th>Name<th></tr><tr><td>Ann<td>${button("Delete")}<tr><td>Bob<td>${button("Delete")}</table>`;
const DELETE = 'I delete the row for "Ann" by clicking "Delete"';
const asking = (script) =>
  `window.yes = () => { out.innerHTML = ""; ${script} }; out.innerHTML = "Are you sure? <button onclick=yes()>Yes</button><button>Cancel</button>"`;
const FILE = "<label>Resume <input type=file onchange=act()></label>";
const PAGER = `<ul id=list><li>SO-1<li>SO-2</ul><nav><button id=one aria-current=page>1</button> ${button("2")}</nav>`;
const TURN = 'one.ariaCurrent = null; it.ariaCurrent = "page";';
const ROUTES = "<a href=#/orders onclick=act()>Orders</a> <a href=#/users>Users</a><h1 id=head>Desk</h1>";
const SAVE = `<h1>资料</h1><input id=field>${button("保存")}`;

scenarios(
  "Evidence must fit",
  {
    "a name on a dead end": [
      page(FORM, show("<h1>Use your key</h1><p>ana</p><button>Use key</button>")),
      `? ${LOG_IN}`,
    ],
    "a name on a page with work": [
      page(FORM, show("<p>ana</p><a href=/a>Posts</a> <a href=/b>Pages</a> <a href=/c>Tools</a>")),
      LOG_IN,
    ],
    "another account": [page(FORM, show("<p>Signed in as bob</p><button>Log out</button>")), `? ${LOG_IN}`],
    "a person's name for the account": [
      page(FORM, show("<p>Signed in as Mrs Lee</p><button>Log out</button>")),
      LOG_IN,
    ],
    "a refusal with a hidden way out": [
      page(FORM, show("<h1>Account locked</h1><a hidden href=/out>Log out</a>")),
      `✗ ${LOG_IN}`,
    ],
    "a denied sign-out": [page(button("Sign out"), show("You could not be signed out.")), "? I sign out"],
    "news of another record": [page(SHOP, 'say("Teapot added to cart", "success")'), `? ${ADD}`],
    "news of another place": [page(SHOP, 'say("Added to your wishlist", "success")'), `? ${ADD}`],
    "news of these goods": [page(SHOP, 'say("Blue mug added", "success")'), ADD],
    "news of another deed": [
      page(button("Send"), 'say("Saved as draft. Not sent.", "success")'),
      '? I click "Send" to send the invoice',
    ],
    "a tick that a timer undoes": [
      page(
        "<label><input type=checkbox onchange=act(this)> Digest</label>",
        "setTimeout(() => it.checked = false, 1200)",
      ),
      '✗ I check "Digest"',
    ],
    "a confirmed removal that fails": [page(ROWS, asking('say("Delete failed", "error")')), `✗ ${DELETE} and confirm`],
    "a confirmed removal": [page(ROWS, asking('it.closest("tr").remove()')), `${DELETE} and confirm`],
    "a question after a refusal": [
      page(ROWS, 'out.innerHTML = "Owners cannot be deleted. Do you want to view them? <button>View</button>"'),
      `✗ ${DELETE}`,
    ],
    "a file that is kept and refused": [page(FILE, 'out.append("We take PDF here")'), '? I upload "a.txt" to "Resume"'],
    "a file that is told of": [page(FILE, 'out.append("You have picked a.txt")'), 'I upload "a.txt" to "Resume"'],
    "a page that did not load": [
      page(PAGER, `${TURN} list.remove(); say("Failed to load", "error")`),
      "? I go to page 2",
    ],
    "a page that is only redrawn": [page(PAGER, `${TURN} list.innerHTML += ""`), "? I go to page 2"],
    "a tab that is only redrawn": [
      page(
        "<button role=tab aria-selected=false onclick=act(this)>Billing</button><p id=panel>Ann</p>",
        'it.ariaSelected = true; panel.innerHTML += ""',
      ),
      '? I open the "Billing" tab',
    ],
    "another section unfolds": [
      page(`${button("Shipping")}<br><button>Returns</button><p id=more hidden>30 days</p>`, "more.hidden = false"),
      '? I expand "Shipping"',
    ],
    "a gate, and an address that alone changes": [
      page(ROUTES, 'head.textContent = "You do not have access to Orders"'),
      'I click "Orders"; ? I should be on the Orders page',
      'I click "Users"; ? I should be on the Users page',
    ],
    "a heading over a missing page": [
      "<h1>Orders</h1><p>This page could not be found.</p>",
      "? I should be on the Orders page",
    ],
    "a title against the heading": ["<title>Dashboard</title><h1>Invoices</h1>", "? I should be on the dashboard page"],
    "a title over a greeting": ["<title>Dashboard</title><h1>Welcome back</h1>", "I should be on the dashboard page"],
    "a frozen page uses the time up": [
      page(button("Save"), 'for (const end = Date.now() + 2100; Date.now() < end; ); say("Saved")'),
      'I click "Save"; ? I should see "Saved" within 1 second',
    ],
    "a field that is only marked invalid": [page(SAVE, "field.ariaInvalid = true"), "点击“保存”; ? 页面不报错"],
    "a button in the colours of an error": [
      page(SAVE, 'out.innerHTML = "<button class=error>删除资料</button>"'),
      "点击“保存”; 页面不报错",
    ],
    "a denied success": [page(SAVE, 'say("保存未成功")'), "点击“保存”; ? 页面不报错"],
    "a proof that held before": [page(SAVE, ""), "点击“保存”; ? 应保存成功，显示“资料”"],
    "an unmarked alert, unless it is the proof": [
      page(SAVE, 'say("名称已登记")'),
      "点击“保存”; ? 应保存成功，显示“资料”",
      "点击“保存”; 应保存成功，提示“名称已登记”",
    ],
  },
  { files: { "a.txt": "Hello" } },
);

test("a check that misses its message tells of one that has gone", async () => {
  const server = await servePages({
    "/": page(button("Save"), 'say("Name is taken"); setTimeout(() => out.remove(), 100)'),
  });
  const folder = project({
    "a.feature": 'Feature: A\nScenario: B\n* I click "Save"\n* I should see the message "Saved"\n',
  });
  const { json } = await folder.sayso(["run", ".", "--base-url", server.url, "--json", "--no-report"]);
  server.close();
  expect(json.cases[0].steps[1].message).toContain('The app showed: "Name is taken".');
}, 30_000);
