import { scenarios } from "./scenarios.ts";

const button = (label, script = `out.append("Did ${label.replace("'", "")}")`) =>
  `<button onclick='${script}'>${label.replace("'", "&#39;")}</button>`;
const page = (...parts) => `<h1>Orders</h1>${parts.join(" ")}<p id=out></p>`;
const ROWS = `<table><tr><th>Name<th>Status<th></tr>${["Ann", "Bob"]
  .map(
    (name) => `<tr><td>${name}<td>Not yet paid<td><button onclick="this.closest('tr').remove()">Delete</button></tr>`,
  )
  .join("")}</table>`;

scenarios("Reading with the page in view", {
  "any words are a name if the page has that label": [
    page(button("Export all"), button("Try again later"), button("Yes, do it")),
    'I click Export all; I should see "Did Export all"',
    'click try again later; I should see "Did Try again later"',
    'I click Yes, do it; I should see "Did Yes, do it"',
  ],
  "in Chinese too": [
    page(button("导出所有的数据"), button("保存"), "<label>是否允许他人查看 <input></label>"),
    "点击导出所有的数据; 显示“Did 导出所有的数据”",
    "保存; 显示“Did 保存”",
    "在是否允许他人查看中输入“否”; “是否允许他人查看”的值为“否”",
  ],
  "a longer label wins over two clauses": [
    page(button("Save"), button("Save and go back")),
    'I click Save and go back; I should see "Did Save and go back"',
  ],
  "a later clause is read on its own page": [
    page(button("More", "next.hidden = false"), `<span id=next hidden>${button("Export all")}</span>`),
    'I click More and click Export all; I should see "Did Export all"',
  ],
  "what has gone was a label earlier": [
    page(button("Export all", "this.remove()")),
    'I click "Export all"; I should not see Export all',
  ],
  "a label may be the verb": [page(ROWS), 'I delete "Ann"; I should not see "Ann"; I should see "Bob"'],
  "a question that no step answers is no fault of the app": [
    page(
      ROWS.replaceAll("this.closest('tr').remove()", "ask.showModal()"),
      "<dialog id=ask>Are you sure? <button>Yes</button><button>Cancel</button></dialog>",
    ),
    '? I delete "Ann" and I should not see "Ann"',
  ],
});

const LOGIN = `<form onsubmit="return enter()"><input placeholder=Account><input id=key type=password><button>Log in</button></form><p id=out></p>
  <script>function enter() {
    if (key.value === "open-sesame") location = "/desk"; else out.innerHTML = "<span role=alert>Wrong password</span>";
    return false;
  }</script>`;
const MENUS = `<nav><ul><li><button aria-expanded=false onclick="this.ariaExpanded = true; this.nextElementSibling.innerHTML = '<a href=/users>Users</a>'">People</button><div></div></li>
  <li><button onclick="own.hidden = false">Ana</button><div id=own hidden><a href=/gate>Log out</a></div></li></ul></nav><h1>Desk</h1>`;
const saving = (answer) => page(button("保存", `out.innerHTML = "${answer}"`), "<p>张三</p>");

scenarios(
  "Getting past the first line",
  {
    "a login page is known by its form, whatever the app is called": [
      LOGIN,
      "I go to the Acme login page; I should be on the login page",
      'I log in as "ana" with password "wrong-key"; the login should fail and I should see "Wrong password"',
      'I log in as "ana" with password "wrong-key"; ✗ the login should succeed',
      'I log in as "ana" with password "open-sesame"; the login should succeed and I should see "Desk"',
    ],
    "a login finds its form, and holds once it is done": [
      "<h1>Welcome</h1><a href=/gate>Sign in</a>",
      'I am logged in as "ana" with password "open-sesame"; I am logged in as "ana" with password "open-sesame"; I should see "Desk"',
    ],
    "a page and the way out are found in closed menus": [
      MENUS,
      'I go to the user list page; I should see "Ann"',
      "I log out; I should be on the login page",
      "? I go to the billing page",
    ],
    "an outcome is checked for its own sign": [
      saving("<b role=alert class=success>操作成功</b>"),
      "点击保存; 应新增成功，显示“张三”",
      "点击保存; ✗ 应新增失败，显示“张三”",
      "点击保存; ? 应新增成功",
    ],
    "an error contradicts a success, whatever else is seen": [
      saving("<b role=alert class=error>名称重复</b>"),
      "点击保存; ✗ 应新增成功，显示“张三”",
    ],
  },
  { pages: { "/gate": LOGIN, "/desk": MENUS, "/users": `<h1>Users</h1>${ROWS}` } },
);
