import { scenarios } from "./scenarios.ts";

const cells = (tag, texts) => `<tr>${texts.map((text) => `<${tag}>${text}`).join("")}`;
const table = (header, ...rows) =>
  `<table>${cells("th", header)}${rows.map((row) => cells("td", row)).join("")}</table>`;
const DROP = `<button onclick="this.closest('tr').remove()">Drop</button>`;

scenarios(
  "Words are bound to what they name",
  {
    "a row is its own record, and not one that it refers to": [
      `<h1>Crew</h1>${table(["Name", "Supervisor", "Email", ""], ["Ida Berg", "Tor Lund", "ida@sea.test", DROP], ["Per Ek", "Ida Berg", "per@sea.test", DROP])}`,
      'the table has no row for "Tor Lund"; the Name of "per@sea.test" is "Per Ek"; ✗ I click "Drop" in the row for "Tor Lund"',
      'I click "Drop" in the row where Supervisor is "Ida Berg"; I should not see "Per Ek"; ? I click "Drop" next to "Tor Lund"',
      '? I click "Drop" in the row where Captain is "Ida Berg"',
      '? I click "Drop" in the row for "Ida"',
    ],
    "a name in two columns, or with a note": [
      table(["First", "Last", "Alias"], ["Ida", "Berg", "Skipper (you)"], ["Per", "Ek", "Cook"]),
      'I should see a row for "Ida Berg"; ? no row in the table has Alias "Skipper"',
    ],
    "a filter is a rival of its column": [
      `<label>Port <input value="Oslo"></label>${table(["Ship", "Port"], ["Fram", "Oslo fjord"])}`,
      'the Port field is "Oslo"; ? the Port is "Oslo"',
      'the table has 1 row; the Port is "Oslo fjord"',
    ],
    "a kind of record": [
      `<h2>Ships</h2><p>None yet</p><h2>Ports</h2>${table(["Name", "Ships"], ["Bodø", "4"], ["Vardø", "2"])}`,
      'I should see a port named "Bodø"; there are 0 ships; ✗ I should see a ship named "Bodø"',
    ],
    "a table that is only laid out as one": [
      `<h1>Cargo</h1><div style="display:grid;grid-template-columns:1fr 1fr"><b>Goods</b><b>Tons</b><div>Salt</div><div>12</div><div>Cod</div><div>7</div></div>`,
      'the table has 2 rows; the Tons of "Cod" is 7; ✗ the Tons of "Salt" is 7',
    ],
    "sums, details and more are no records": [
      `<h2>Fees</h2><table><tr><th>Fee<th>Day<th>Amount<tr><td>Berth<td>Mon<td>9<tr><td>Pilot<td>Tue<td>4<tr><td colspan="2">Tax<td>1<tr><td>Total<td><td>14</table>
       <h2>Guests</h2><ul><li>Ida<li>Per<li>and 4 more</ul><h2>Notes</h2><ul><li>You have read them all!</ul>`,
      "the Fees table has 2 rows; I should see 2 guests; ? there are 2 guests in total",
      "? the Notes list is not empty",
    ],
    "a list with pages": [
      `<h1>Voyages</h1><ul><li>North<li>South</ul><p>1-2 of 31 <button>Next</button></p>`,
      "I should see 2 voyages; there are 31 voyages in total; ? there are 2 voyages",
    ],
    "the last of a list's pages": [
      '<h1>Voyages</h1><ul><li>North<li>South</ul><p><a href="?p=1">1</a> <b>2</b></p>',
      "I should see 2 voyages; ? there are 2 voyages in total",
    ],
    "an empty list beside a full one": [
      `<div><div class="panel"><h3>Ports</h3><ul><li>No results</ul></div><div class="panel"><h3>Ships</h3><ul><li><b>Fram</b> <i>9</i><li><b>Maud</b> <i>7</i></ul></div></div>`,
      'there are 2 ships; ✗ the item for "Maud" contains "9"',
    ],
    "a box that may be a section's one record": [
      '<h3>Ships</h3><div style="border:1px solid"><h3>Fram</h3><button>Sail</button></div>',
      '? there is no ship named "Fram"',
    ],
    "what a value's buttons say": [
      table(["Ship", "State"], ["Fram", "Moored <button>Sail</button>"]),
      'the State of "Fram" is "Moored"; ? the State of "Fram" does not contain "Sail"',
    ],
    "a row that is not painted, with a drawn checkbox": [
      '<ul><li>Fram<li style="filter:opacity(0)"><label><input type="checkbox" style="opacity:0;position:absolute;width:0"><span>☐</span> Maud</label></ul>',
      "the list has 1 item",
    ],
    "a section ends at the next title": [
      `<div><b>Loaded</b></div><ul><li>Salt</ul><div><b>Waiting</b></div><ul><li>Cod</ul>
       <div style="display:flex"><div class="lane"><h3>At sea</h3></div><div class="lane"><h3>In port</h3><p>Fram</p><p>Gjøa</p></div></div>`,
      'I should not see "Cod" in the Loaded section; the "In port" column contains "Fram"; ✗ the "At sea" column contains "Fram"',
    ],
    "a reply's button is not its comment's": [
      "<h1>Comments</h1><ul><li><b>Ida</b><ul><li><b>Per</b> <button>Hide</button></ul><li><b>Tor</b> <button>Hide</button></ul>",
      'I click "Hide" next to "Per"; ✗ I click "Hide" in the first comment',
    ],
    "a label's value": [
      `<div style="border:1px solid"><span>Catch</span> <small>+5%</small><p style="font-size:30px">320</p></div>
       <dl><dt>Flags<dd>Norway<dd>Malta<dt>Owner<dd></dd><dt>Built<dd>1892</dl><p>Master: Ida Mate: Per</p>`,
      'Catch is 320; Flags contains "Malta"; Owner is empty; ? Master is not "Ida"',
    ],
    "a name is not cut at its bracket": [
      "<h1>Charts</h1><ul><li>Coast (old) <button>Burn</button><li>Harbour <button>Burn</button></ul>",
      'I click "Burn" in the row for "Harbour"; ? I click "Burn" in the row for "Coast"',
    ],
    "a value in several pieces": [
      `<div style="display:flex;gap:8px"><span>Cargo:</span><div>Salt</div><div>Cod</div></div>
       ${table(["Goods", "Kegs"], ["Rum", "<button>-</button> 2 <button>+</button>"], ["Tar", "<progress value=1></progress>"])}`,
      'the Kegs of "Rum" is 2; ? Cargo does not contain "Cod"',
      '? the Kegs of "Tar" is empty',
    ],
    "a card's lines are no records": [
      `<h1>Ships</h1>${["Fram", "Maud"].map((name) => `<div class="ship"><div class="line"><b>${name}</b></div><div class="line"><i>Flag</i> <i>Norway</i></div><div class="line"><i>Rig</i> <i>${name} rig</i></div></div>`).join("")}`,
      'there are 2 ships; ✗ I should not see "Norway" in the card for "Maud"',
    ],
    "a value that is missing": [
      `<div class="sum"><span>Duty</span><span></span></div><div class="sum"><span>Freight</span> <span>$9</span></div>
       <style>.sum{display:flex}</style>${table(["Ship", "Pilot"], ["Fram", "<button>Assign</button>"])}`,
      'Duty is empty; ? the Pilot of "Fram" is not empty',
    ],
    "a link is not the list that it is named after": ['<a href="/ships">Ships</a>', "? the ships list is shown"],
    "a feature that is crossed out": ["<meta charset=utf-8><p>✗ Radar</p>", '? I should see "Radar"'],
    "the parts and sides of a thing": [
      `<button>Up</button>${table(["Ship", "Port"], ["Fram", "Oslo"])}<button onclick="d.showModal()">Down</button>
       <dialog id="d"><h2>Sail now?</h2><p>The tide turns.</p><div><button>Stay</button></div></dialog>`,
      'I click "Down" below the table; the dialog title is "Sail now?"; ✗ the dialog footer contains "Sail"',
      '✗ I click "Up" below the table',
    ],
    "a longer Chinese name": [
      `<meta charset="utf-8">${table(["姓名", "上级"], ["林海涛", "周小雨"], ["吴山", "林海涛"])}`,
      "表格中显示“吴山”; ? 表格中显示“周小”",
      "✗ “林海”排在第一行",
    ],
    "amounts after a word": [table(["Fare"], ["From $1,200"], ["From $300"]), "✗ the Fare column is sorted ascending"],
    "words with an order of their own": [
      table(["Task", "Urgency", "Cost"], ["Mend", "High", "$100 a day"], ["Paint", "Low", "$25 a day"]),
      "? the Urgency column is sorted ascending",
      "✗ the Cost column is sorted ascending",
    ],
    "what a field holds may be read": [
      `<label>Call sign <input value="LFRM" readonly></label><label>Remark <input></label><input type="search" aria-label="Find" value="Maud">`,
      'I should see "LFRM"; I should not see "Maud"; I type "Leak" into Remark; ? I should not see "Leak"',
    ],
    "nothing is absent from an error page": [
      '<a href="/broken">Scrap</a> <a href="/closed">Bridge</a>',
      'I click "Scrap"; ? I should not see "Fram"',
      'I click "Bridge"; I should see "Forbidden"; I should not see "Fram"',
    ],
  },
  {
    pages: {
      "/broken": (_request, response) => response.writeHead(500, { "content-type": "text/html" }).end("<p>Oops</p>"),
      "/closed": (_request, response) =>
        response.writeHead(403, { "content-type": "text/html" }).end("<h1>Forbidden</h1>"),
    },
  },
);
