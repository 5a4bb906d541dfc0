import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const TOOLS = "<div><button type=button>Bold</button> Markdown is fine</div>";
const saving = (html, value) =>
  `<label>Title <input></label>${html}<button onclick="out.textContent = 'Got ' + ${value}">Save</button>${OUT}`;
const WRITE = 'I set "Body" to "New words"; I click "Save"; I should see "Got New words"';

const RANGE = `<label>Stay <input id=stay readonly onclick="draw()"></label><div id=sheet></div><script>
  let first = 0, ends = [];
  const month = (at) => "<div><p>" + (at === first ? "" : "<button onclick='first++; draw()'>Next</button>") + " 2027年" + (at + 1) + "月</p>" +
    Array.from({ length: 28 }, (_, day) => "<button onclick='pick(" + (at + 1) + "," + (day + 1) + ")'>" + (day + 1) + "</button>").join("") + "</div>";
  const draw = () => sheet.innerHTML = month(first) + month(first + 1);
  function pick(month, day) {
    if (ends.push("2027/" + month + "/" + Math.min(day, 20)) < 2) return;
    stay.value = ends.join(" - ");
    sheet.innerHTML = "";
  }</script>`;

scenarios(
  "The controls that real apps have",
  {
    "an editor goes by the label of the text area that it stands for": [
      saving(
        `<label for=a>Body</label>${TOOLS}<textarea id=a hidden></textarea><div id=e contenteditable>Old</div>`,
        "e.innerText",
      ),
      WRITE,
      'I type "Hello" into the editor; I click "Save"; I should see "Got Hello"',
    ],
    "an editor in a frame goes by the legend": [
      saving(
        `<fieldset><legend>Body<style>b {}</style></legend>${TOOLS}<textarea hidden></textarea><iframe id=e srcdoc="<body contenteditable>Old"></iframe></fieldset>`,
        "e.contentDocument.body.innerText",
      ),
      WRITE,
    ],
    "an editor does not take the name of a field that is put away": [
      "<div><p hidden><label>Body <textarea></textarea></label></p><div contenteditable>Notes</div></div>",
      '✗ I type "x" into "Body"',
    ],
    "a range is picked from months side by side": [
      RANGE,
      'I set "Stay" to "2027-01-10 ~ 2027-03-05"',
      '✗ I select "2027-01-10 to 2027-02-25" from "Stay"',
    ],
    "a range is typed into two fields": [
      saving("<p><label for=a>Stay</label> <input type=date id=a> to <input type=date id=b></p>", "a.value + b.value"),
      'I set "Stay" to "2027-01-10 to 2027-03-05"; I click "Save"; I should see "Got 2027-01-102027-03-05"',
    ],
    "a code has a box for each digit, each with a name of its own": [
      saving(
        `<div><p>Code</p><div id=c>${"<input aria-label=Digit maxlength=1 size=1>".repeat(4)}</div></div>`,
        "[...c.children].map((box) => box.value).join('')",
      ),
      'I type "4071" into "Code"; I click "Save"; I should see "Got 4071"',
    ],
    "a tree's branch opens by its arrow": [
      `<div role=tree><div role=treeitem aria-expanded=false><i style="display:inline-block;width:16px;height:16px" onclick="this.parentNode.ariaExpanded = true; leaf.hidden = false"></i>
       <input type=checkbox> System</div><div role=treeitem id=leaf hidden><input type=checkbox> Roles</div></div>`,
      'I expand "System"; I should see "Roles"',
      'I check "Roles"; "System" should not be checked',
    ],
    "a select acts and goes back to its prompt": [
      `<select aria-label=Actions onchange="out.append('Dropped'); this.selectedIndex = 0"><option>With selected:<option>Drop</select>${OUT}`,
      'I select "Drop" from "Actions"; I should see "Dropped"',
    ],
    "a menu loads on hover": [
      `<nav onmouseenter="fetch('/slow?ms=200').then(() => menu.innerHTML = '<button onclick=out.append(7)>Users</button>')"><a href=#>System</a><div id=menu></div></nav>${OUT}`,
      'I hover over "System"; I click "Users"; I should see "7"',
    ],
    "a script that is fetched at an idle moment is waited for": [
      `<button id=tab>Editing</button>${OUT}<script>let turns = 8;
       const load = () => turns-- ? requestIdleCallback(load) : document.head.append(Object.assign(document.createElement("script"), { src: "/tabs.js" }));
       onload = load</script>`,
      'I click "Editing"; I should see "Editor options"',
    ],
    "a download leaves no blank tab in front": [
      `<h1>Reports</h1><a href=/list.csv target=_blank>Export</a> <button onclick="const tab = window.open(); setTimeout(() => tab.location = '/list.csv', 200)">Prepare</button>`,
      'I click "Export"; a file named "list.csv" should be downloaded; I should see "Reports"',
      'I click "Prepare"; a file named "list.csv" should be downloaded; I should see "Reports"',
    ],
  },
  {
    pages: {
      "/tabs.js": (_request, response) =>
        setTimeout(() => response.end('tab.onclick = () => out.append("Editor options")'), 300),
      "/list.csv": (_request, response) =>
        response.writeHead(200, { "content-disposition": "attachment; filename=list.csv" }).end("Tea,15"),
    },
  },
);
