import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const says = (text: string) => `onclick="out.textContent = '${text}'"`;
const DEPARTMENTS = `<table><tr><th><th>名称<th>城市</tr>${["研发部", "销售部"]
  .map((name) => `<tr><td><input type=checkbox onclick="out.textContent = '已选${name}'"><td>${name}<td>杭州</tr>`)
  .join("")}</table>${OUT}`;
const ICON = "<style>i { display: inline-block; width: 1em; height: 1em; background: gray }</style>";
const answering = (text: string, sort: string) =>
  `<label>Phone <input></label><button onclick="out.innerHTML = '<div role=alert class=${sort}>${text}</div>'">Save</button><div id=out></div>`;

scenarios("What testers leave out", {
  "a word's short form names its field, and the start of another word does not": [
    "<label>手机号码 <input></label> <label>商品名称 <input></label> <label>订单号段 <input></label>",
    "在手机号中输入“138”; “手机号码”的值为“138”",
    "在商品名中输入“茶”; “商品名称”的值为“茶”",
    "? 在订单号中输入“7”",
  ],
  "a button that says it otherwise counts if its icon agrees": [
    `${ICON}<button ${says("找到了")}><i class="icon-search"></i>搜索</button>${OUT}`,
    "点击查询; 显示“找到了”",
    "✗ 点击“查询”",
  ],
  "with no icon it is only a guess": [`<button>搜索</button>`, "? 点击查询"],
  "确认 is the dialog's 确定": [
    `<button onclick="ask.showModal()">移除</button>${OUT}
     <dialog id=ask>要移除吗？<button onclick="ask.close(); out.textContent = '已移除'">确定</button><button>取消</button></dialog>`,
    "点击“移除”; 点击确认; 显示“已移除”",
  ],
  "a record may be named in brackets": [DEPARTMENTS, "勾选部门（销售部）; 显示“已选销售部”", "? 勾选部门（人事部）"],
  "after several rows are ticked, the button is the one for them all": [
    `<button ${says("Deleted the ticked")}>Delete</button><table><tr><th><th>Name<th>City<th></tr>${["Ann", "Bob"]
      .map(
        (name) =>
          `<tr><td><input type=checkbox><td>${name}<td>Oslo<td><button ${says(`Deleted ${name}`)}>Delete</button></tr>`,
      )
      .join("")}</table>${OUT}`,
    'I tick the row for "Ann"; I tick the row for "Bob"; I click "Delete"; I should see "Deleted the ticked"',
    'I tick the row for "Bob"; I click "Delete"; I should see "Deleted Bob"',
  ],
  "a list that has rows does not say it has no data": [DEPARTMENTS, "Then ✗ 列表显示暂无数据"],
  "a list that says it has no data": [
    "<table><thead><tr><th>名称<th>城市</thead><tbody><tr><td colspan=2>暂无数据</table>",
    "Then 列表显示暂无数据",
  ],
  "an app that says all went well has shown no error": [
    answering("Saved successfully", "success"),
    'I click "Save"; Then ✗ an error is shown',
  ],
  "one message of a tone is counted as a message": [
    answering("Saved successfully", "success"),
    'I click "Save"; Then I should see 1 success message; Then ✗ I should see 2 success messages',
  ],
  "being logged out shows in the way in that the page offers": [
    `<h1>Shop</h1><button onclick="this.textContent = 'Log in'">Log out</button>`,
    'I click "Log out"; Then I should be logged out',
    "Then ✗ I should be logged out",
  ],
  "a note that could be either leaves it open": [
    answering("We will call you back on that", "note"),
    'I click "Save"; Then ? an error is shown',
  ],
});
