import { scenarios } from "./scenarios.ts";

const says = (text, attributes = 'role="status"') =>
  `<meta charset="utf-8"><h1>Desk</h1><button onclick="out.hidden = false">Go</button><p id="out" hidden ${attributes}>${text}</p>`;
const onGo = (script, rest = "") => `<h1>Desk</h1><button onclick="${script}">Go</button>${rest}`;
const GO = 'I click "Go"';

scenarios("words of time", {
  "a message that has gone is not still there": [
    onGo("out.hidden = false; setTimeout(() => out.hidden = true, 200)", '<p id="out" role="alert" hidden>Filed</p>'),
    `${GO}; I should see "Filed"; ✗ I should still see "Filed"`,
    `${GO}; the "Filed" message disappears; ? the "Posted" message disappears`,
    `${GO}; I wait until "Posted" disappears`,
  ],
  "what comes back later did not stay": [
    onGo("this.disabled = true; setTimeout(() => this.disabled = false, 1400)"),
    `${GO}; the "Go" button should still be disabled; ? the "Go" button should still be enabled`,
    `${GO}; ✗ the "Go" button should stay disabled`,
  ],
  "late is not immediate": [
    onGo("setTimeout(() => out.hidden = false, 1500)", '<p id="out" hidden>Filed</p>'),
    `${GO}; I should immediately see "Desk"; ? I should immediately see "Filed"`,
  ],
  "a page that says it is loading has not loaded": [
    says("Loading…", ""),
    `I wait for the page to load; ${GO}; ? I wait for the page to finish loading`,
  ],
});

scenarios("what a message says", {
  "words of failure are no success": [
    says("Sync failed", 'class="alert success"'),
    `${GO}; ? a success message should appear`,
  ],
  "a red box is an error": [
    says("Room 4 is taken", 'style="background: #c00; color: white"'),
    `${GO}; ✗ there should be no error message`,
  ],
  "an outcome that befell nothing": [says("No files were archived"), `${GO}; ? I should see "archived"`],
  "an outcome that is yet to come": [says("It will be shipped soon"), `${GO}; ? I should see the message "shipped"`],
  "an outcome that is undone": [says("取消关注成功"), `${GO}; 提示“取消关注成功”; ? 提示“关注成功”`],
  "a true part of a message": [
    says("The note was added successfully"),
    `${GO}; I should see "was added successfully"; I see a confirmation message containing "added"`,
  ],
  "help is no error": [
    onGo("", "<div><label>Code <input></label><p>Use six digits</p></div>"),
    `${GO}; ? the Code field shows the error "Use six digits"`,
  ],
  "a red note that comes up by a field is its error": [
    onGo(
      "out.hidden = false",
      '<div><label for="c">Code</label><input id="c"><p id="out" hidden style="color: red">Too short</p></div>',
    ),
    `${GO}; the Code field shows an error`,
  ],
  "a finished step is no message": [
    '<h1>Desk</h1><div class="step-title is-success">Address</div>',
    "? a success message should appear",
  ],
});

scenarios("dialogs, pages and rows that are not what they seem", {
  "a floating box may be the dialog": [
    onGo(
      "out.hidden = false",
      '<div id="out" hidden style="position: fixed; inset: 0 0 0 auto; width: 300px; background: white">Share <button>Send</button></div>',
    ),
    `no dialog should be shown; ${GO}; ? the dialog is closed`,
  ],
  "a form is no confirmation": [
    onGo(
      "out.showModal()",
      '<dialog id="out"><h2>New note</h2><input><button>OK</button><button>Cancel</button></dialog>',
    ),
    `${GO}; ? a confirmation dialog should appear`,
    `${GO}; ? 弹出确认框`,
  ],
  "a question is a confirmation": [onGo("confirm('Drop it?')"), `${GO}; a confirmation dialog should appear`],
  "a title does not overrule the heading of another page": [
    '<title>Reports</title><nav><a href="/reports">Reports</a></nav><h1>Staff</h1>',
    "? I should be on the reports page",
  ],
  "a title names a page where nothing speaks against it": [
    `<title>Desk</title><h1>Desk</h1><button onclick="document.title = 'Reports'; this.previousSibling.innerText = 'This week'">Next</button>`,
    'I click "Next"; I should be on the reports page',
  ],
  "a row that a filter makes transparent is not counted": [
    '<table><tr><th>Name<tr><td>Ida<tr><td>Max<tr style="filter: opacity(0)"><td>Zoe</table>',
    "the table should have 2 rows",
  ],
});
