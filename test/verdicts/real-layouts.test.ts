import { scenarios } from "./scenarios.ts";

const MAILS = [
  ["Shop", "Welcome"],
  ["Shop", "Order sent"],
  ["Shop", "Order paid"],
  ["Bank", "Statement"],
];
const INBOX = `<div style="display:flex"><div style="width:150px">${["Billing", "Work"].map((tag) => `<a class="entry" style="display:block" href="#${tag}">${tag} <i>4</i></a>`).join("")}</div>
  <div class="messages" style="flex:1">${MAILS.map(([from, about]) => `<a class="message" style="display:block" href="#${about}"><div><b>${from}</b></div><div><b>${about}</b></div><div>To Ann</div></a>`).join("")}</div></div>`;

const DETAILS = `<div class="fold-body"><table><tr><th>Path<td>/music<tr><th>Files<td>12</table><button>Rescan</button></div>`;
const fold = (name, state, details = "") =>
  `<div class="fold"><button style="width:100%" aria-expanded="${details !== ""}"><h4><span style="float:right">${state}</span><span>${name}</span></h4></button>${details}</div>`;

scenarios(
  "Layouts of real apps",
  {
    "a frame that may run no scripts": [
      `<iframe sandbox="allow-same-origin" srcdoc="<h1>Hello</h1><a href='/next'>Confirm</a>"></iframe><iframe sandbox srcdoc="Small print"></iframe>`,
      'I should see "Small print"; I click "Confirm"; I should see "Next"; ✗ I should see "Hello"',
    ],
    "mail is no message of the app's": [
      INBOX,
      'the list has 4 rows; the row "Order paid" contains "Shop"; the first row is "Welcome"; ✗ the first row is "Statement"',
    ],
    "what one key brings up and the next takes away": [
      `<input aria-label="Code" oninput="out.innerHTML = value.length < 4 ? '<p class=error>Too short</p>' : ''"><div id="out"></div>`,
      'I enter "abcd" in "Code"; I should not see "Too short"; I enter "ab" in "Code"; ✗ I should not see "Too short"',
    ],
    "a message in a drawer beyond the window": [
      `<button onclick="out.innerHTML = '<p role=alert>No log</p>'">Go</button><div id="out" style="position:fixed;left:100%;width:200px"></div>`,
      'I click "Go"; ✗ I should see "No log"',
    ],
    "an accordion's bars name its records": [
      `<div>${fold("Photos", "Paused")}${fold("Music", "Synced")}</div>`,
      'the row "Music" contains "Synced"; ✗ the row "Photos" contains "Synced"',
    ],
    "an open record of an accordion": [
      `<div>${fold("Photos", "Paused")}${fold("Music", "Synced", DETAILS)}${fold("Films", "Synced")}</div>`,
      'the list has 3 rows; I click "Rescan" in the "Music" panel; ✗ I click "Rescan" in the "Photos" panel',
    ],
    "a title over a box of filters is the table's": [
      `<div style="border:1px solid"><h3>Hosts</h3><label>Site</label> <a href="/next">Help</a> <select><option>Any<option>North</select><input type="search"></div>
       <table><tr><th>Name<th>State<tr><td>Gate<td>Up</table>`,
      'the Hosts list has 1 row; I select "North" from "Site"',
    ],
    "a count that is a link is no page's number": [
      `<div><a href="/next">3</a></div><table><tr><th>Name<th>State<tr><td>Gate<td>Up</table>`,
      "the table has 1 row in total",
    ],
    "a box of links over the page is the dropdown": [
      `<ul class="menu" style="position:fixed;left:0;margin:0;background:#eee"><li><a href="#a">Posts</a><li><a href="#b">Pages</a></ul>
       <div style="position:absolute;right:0;width:200px;height:60px;background:#eee"><div><a href="#c">Profile</a></div><div><a href="/next">Leave</a></div></div>`,
      'I click "Leave" in the dropdown; I should see "Next"',
    ],
    "terms that are links head records": [
      `<dl><dt><a href="#a">Tea</a><dd>From Assam<dt><a href="#b">Coffee</a><dd>From Kenya</dl>`,
      'the list has 2 rows; the row "Coffee" contains "Kenya"; ✗ the row "Tea" contains "Kenya"',
    ],
    "a long poll holds no check up for good": [
      `<p>Ready</p><script>fetch("/news?since=0").then(() => fetch("/news?since=1"))</script>`,
      'I should not see "Broken"',
    ],
    "records with rules between them, in stripes": [
      `<div>${["Porto", "Lisbon", "Faro"].map((town, index) => `<div class="${index % 2 ? "odd" : "even"} mark"><h3>${town}</h3><a href="/next">May ${index + 1} · permalink</a></div><hr>`).join("")}</div>`,
      'the list has 3 rows; I click "permalink" in the row "Faro"; I should see "Next"',
    ],
    "a label's small print, and a header over the only row": [
      `<label for="a"><b>Check updates</b><br><small>Tell me of a release</small></label><input id="a" type="checkbox">
       <table><tr><th>Name<th>Type<th>Length<tr><td><input value="note"><td><select><option>Text</select><td><input></table>`,
      'the "Check updates" checkbox is not ticked; I enter "200" in "Length"',
    ],
    "a heading over others of its level": [
      `<h1>Ticket</h1><div><form><label><input type="checkbox">Oldest first</label></form><h3 class="fold">History</h3><div><div><h3 class="change">By Ann</h3><p>Seen again</p></div></div></div>`,
      'I should see "Seen again" in the "History" section',
    ],
    "an empty section, before a wrapped one": [
      `<h1>Ticket</h1><h3>About</h3><p>Slow</p><h3 class="fold">Files</h3><div><h3>Notes</h3><p>Later</p></div>`,
      '✗ I should see "Later" in the "Files" section',
    ],
    "a button with dots after its name, and a link without": [
      `<nav><a href="/next">Log in</a></nav><button onclick="this.after('Welcome')">Log in...</button>`,
      'I click the Log in button; I should see "Welcome"',
      'I click the "Log in" link; I should see "Next"',
    ],
    "signs that a style sheet attaches": [
      `<style>.tag::before { content: "#" } .sum::before { content: "$" } .crumb::before { content: "/" }</style>
       <p><a class="tag" href="/next">sea</a></p><p>Total: <span class="sum">12</span></p><p><span class="crumb">Home</span></p>`,
      'I should see "#sea"; I should see "sea"; I should see "$12"; I click "sea"; I should see "Next"',
      '✗ I should see "/Home"',
    ],
    "a hashtag, which could be a selector": [
      `<p>Tagged #news and <a href="/next">#sea</a></p><p id="note">Hello</p>`,
      'I should see "#news"; I should see "#note"; I should not see "#rail"; I click "#sea"; I should see "Next"',
      '✗ I should not see "#news"',
    ],
    "records that are each a list of their parts": [
      `<main>${["Grids", "Soup", "Hikes"].map((name) => `<ul class="entry"><li><a href="#">Star</a><li><a href="#${name}">${name}</a> today</ul>`).join("")}</main>`,
      "? there are 2 rows",
    ],
    "a search of another part of the app": [
      `<title>Notes</title><nav><a href="/next">Archived</a></nav><form onsubmit="event.preventDefault(); this.after('1 result')"><input type="search"></form>`,
      '? I search my archived notes for "tea"',
      'I search my own notes for "tea"; I should see "1 result"',
    ],
    "a refusal with an HTTP error": [
      `<form action="/refused"><button>保存</button></form>`,
      "点击“保存”; Then 保存失败，提示“名称无效”",
      "点击“保存”; Then ? 保存失败",
    ],
    "a wide title whose words are a link": [
      `<div><h3><a href="#" onclick="more.hidden = false">Modify</a></h3><p id="more" hidden>Priority</p></div>`,
      'I expand the "Modify" section; I should see "Priority"',
    ],
    "it, after one line of a record": [
      `<h2>13 assigned</h2><table><tr><th>Reporter:<td>Ann<th>Owner:<td>Bob<tr><th>Priority:<td>major<th>Version:<td>2</table>`,
      '"Owner" is "Bob"; ? its status is "assigned"',
      '? it still includes "Bob"',
    ],
    "a heading in a wrapper with its warning": [
      `<div><div><h2>Preview</h2><p role="alert">Not saved yet</p></div><p>High water</p></div>`,
      'I should see "High water" in the "Preview" section',
    ],
    "a table's foot heads nothing, and a row labels its field": [
      `<table><thead><tr><th>Column<th>Type<th>Test<th>Value</thead><tr><td>price<td>decimal<td><select><option>=</select><td><input>
       <tr><td>stock<td>integer<td><select><option>=</select><td><input><tfoot><tr><th>2 columns<th>Mixed<th><th></tfoot></table><table><tr><td><button>Go</button></table>`,
      'I enter "5" in "stock"; the "price" field is empty; the "Type" of the row "stock" is "integer"; the table has 2 rows',
    ],
    "a dropdown's choice is no part of its name": [
      `<span id="a">Space</span><div role="combobox" aria-labelledby="a b" style="border:1px solid"><span id="b" role="textbox" aria-readonly="true">Main</span></div>`,
      'the "Space" dropdown is "Main"',
    ],
  },
  {
    pages: {
      "/next": "<h1>Next</h1>",
      "/refused": (_, response) =>
        response
          .writeHead(403, { "content-type": "text/html; charset=utf-8" })
          .end("<h1>商品</h1><p role=alert>名称无效</p>"),
      "/news": (request, response) => request.url.endsWith("0") && response.end(),
    },
  },
);
