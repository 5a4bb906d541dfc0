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
