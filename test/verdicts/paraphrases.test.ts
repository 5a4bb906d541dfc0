import { scenarios } from "./scenarios.ts";

const OUT = "<p id=out></p>";
const says = (text) => `onclick="out.textContent = '${text}'; return false"`;
const table = (headers, ...rows) =>
  `<table><thead><tr><th>${headers.join("<th>")}</thead>${rows.map((cells) => `<tr><td>${cells.join("<td>")}`).join("")}</table>`;
const pairs = (values) =>
  `<table>${Object.entries(values)
    .map(([label, value]) => `<tr><th>${label}<td>${value}`)
    .join("")}</table>`;
const cards = (items, attributes = "") =>
  `<ul ${attributes}>${items.map((item) => `<li style="border:1px solid;margin:8px">${item}`).join("")}</ul>`;

const SHELL = `<header><b>Acme</b> <span>Signed in as Ann</span></header><div style="display:flex">
  <aside style="width:200px"><a href=#a>Drafts</a><p>2 GB used</p></aside>
  <main style="flex:1"><h1>Documents</h1><div class=toolbar><button ${says("Shared")}>Share</button></div><p>Synced yesterday</p>
  ${table(["Name", "Owner"], ["Plan", "Bob"], ["Budget", "Cy"])}<button>Export</button>${OUT}<div class=statusbar>Offline</div></main></div>
  <footer style="margin-top:400px"><a href=#print>Print</a> Version 2.1</footer>`;

scenarios(
  "Paraphrases that fit something else",
  {
    "a label with more words is the plain thing only if they add nothing": [
      `<h1>Invoice 7</h1>${pairs({ "Original price": "$50.00", "Tax total": "$4.00", "Unit weight": "2 kg", "Invoice status": "Paid", 优惠金额: "20.00", 商品数量: "3" })}`,
      'the weight is "2 kg"; the status is "Paid"; 数量为 3',
      '? the price is "$50.00"',
      '? the total is "$4.00"',
      "? 金额为“20.00”",
    ],
    "so is a field": [
      "<h1>Profile</h1><p><label>Company name <input></label><p><label>Current city <input></label>",
      'I enter "Porto" in the city field',
      '? I enter "Ann" in the name field',
    ],
    "a place that the markup names reaches no further": [
      SHELL,
      'I click "Share" in the toolbar; the status bar shows "Offline"; 状态栏显示“Offline”',
      '? I click "Export" in the toolbar',
      '? the status bar shows "Version 2.1"',
      "? 状态栏显示“Signed in as Ann”",
    ],
    "a described place lies on the side that it says": [
      SHELL,
      'the bottom bar shows "Version 2.1"; the left panel shows "2 GB used"',
      '? the bottom bar shows "Signed in as Ann"',
      '? the left panel shows "Offline"',
      '? I click "Print" in the top bar',
      '? I click "Export" in the navigation menu',
    ],
    "new words are in a place only if the page has no other for its noun": [
      `<h1>Printer jam</h1><p>The tray is stuck.</p><p>It was seen on Monday.</p><button ${says("Closed by Ann")}>Close</button>${OUT}
       <button onclick="pv.textContent = 'On my way'">Try</button><div id=pv class=preview></div>
       <div class=timeline><p>Bob opened this</p></div>`,
      'I click "Try"; the preview shows "On my way"; the timeline shows "Bob opened this"',
      'I click "Close"; ? the timeline shows "Closed by Ann"',
      'I click "Try"; ? 评论区显示“On my way”',
    ],
    "the only list is not of another sort than its markup says": [
      `<h1>Inbox</h1>${cards(
        ["Lunch", "Budget", "Offer"].map((subject) => `<b>${subject}</b><div>From a friend</div>`),
        "class=messages",
      )}`,
      "the mail list has 3 items",
      "? the attachment list has 3 items",
      "? there are 3 unread messages",
      '? the spam list contains "Offer"',
    ],
    "nor than its first header says": [
      `<h1>Dashboard</h1>${table(["Order", "Total"], ["SO-1", "$10"], ["SO-2", "$20"])}`,
      'the order table has 2 rows; the order "SO-2" is shown',
      "? the invoice table has 2 rows",
      '? the product "SO-2" is shown',
    ],
    "a card's piece is what the words before it say, and a bare figure only the plain thing": [
      `<h1>Tasks</h1>${cards(
        [
          ["Write docs", "Ann Lee", "2027-01-02"],
          ["Fix login", "Bob Ray", "2027-01-03"],
        ].map(([name, by, day]) => `<h3>${name}</h3><div>Created by <span>${by}</span></div><div>${day}</div>`),
      )}`,
      'the author of the task "Write docs" is "Ann Lee"; the date of the task "Write docs" is "2027-01-02"',
      '? the assignee of the task "Write docs" is "Ann Lee"',
      '? the due date of the task "Write docs" is "2027-01-02"',
      '? the task whose assignee is "Ann Lee" is shown',
    ],
    "a record's noun that is a column holds its name to that column": [
      `<h1>Deliveries</h1>${table(["Customer", "Driver", "Status"], ["Ann Lee", "Bob Ray", "Late"], ["Ann Lee", "Cy Fox", "Done"], ["Dee Wu", "Eve Ng", "Done"])}`,
      'the Status of the customer "Dee Wu" is "Done"; the customer "Dee Wu" is shown',
      '? the Status of the customer "Bob Ray" is "Late"',
      '? the customer "Bob Ray" is shown',
      "? 客户“Cy Fox”的 Status 为“Done”",
    ],
    "values that are marked alike are rivals": [
      "<h1>Mug</h1><p>A blue mug for tea.</p><div class=price-old><span>$99.00</span></div><div class=price-now>$79.00</div>",
      '? the price is "$99.00"',
    ],
    "a page with a heading of its own is not whatever the test calls it": [
      `<h1>Overview</h1><a href=/basket>Buy</a> <a href=/step>Pay</a> <a href=/group>Edit</a> <a href=/roles>权限</a>
       ${table(["Name", "State"], ["<a href=/jam>Printer jam</a>", "Open"], ["No toner", "Open"])}`,
      'I click "Printer jam"; I should be on the ticket page and see "Tray 2"',
      'I click "Buy"; ? I should be on the checkout page and see "Blue mug"',
      'I click "Pay"; ? I should be on the confirmation page',
      'I click "Edit"; I should be on the edit page; ? I should be on the edit user page',
      "点击“权限”; 进入角色列表页面; ? 进入用户列表页面",
    ],
    "a place with no topic does not take in the page's other parts": [
      `<div class=navbar><a href=#reload>刷新</a></div>${SHELL}`,
      'the page content shows "Synced yesterday"',
      '? the action bar shows "Export"',
      '? the action bar shows "2 GB used"',
      '? the status text is "Version 2.1"',
      '? the summary shows "Synced yesterday"',
      "? 操作栏显示“刷新”",
    ],
    "but a line of controls is a bar": [
      "<h1>Plan</h1><div><button>Share</button> <button>Export</button></div><p>Synced yesterday</p>",
      'the action bar shows "Export"',
    ],
    "new words are in a place only if the control that brought them up speaks of it": [
      `<h1>Printer jam</h1><p>The tray is stuck.</p><p>It was seen on Monday.</p><p>It is urgent.</p>
       <button ${says("Closed by Ann")}>Close</button> <button ${says("Opened by Bob")}>Show history</button>${OUT}`,
      'I click "Show history"; the history panel shows "Opened by Bob"',
      'I click "Close"; ? the history panel shows "Closed by Ann"',
    ],
    "or if they float, where the place is said to drop down": [
      `<h1>写信</h1><p>请填写收件人</p><p>可以填写多个</p><label>收件人 <input oninput="hints.hidden = false"></label>
       <ul id=hints role=listbox hidden style="position:absolute;background:#eee"><li role=option>王五</ul>`,
      "在“收件人”中输入“王”; Then 下拉提示中出现“王五”",
    ],
    "or to pop up": [
      `<h1>Plan</h1><p>Synced yesterday</p><button onclick="box.hidden = false">More</button>
       <div id=box role=menu hidden><button role=menuitem>Rename</button> <button role=menuitem>Move</button></div>`,
      'I click "More"; the popup panel shows "Rename"; ? the history panel shows "Rename"',
    ],
    "the form for a thing is not its place": [
      "<h1>Printer jam</h1><p>The tray is stuck.</p><div class=comment-form-help>Be kind</div>",
      '? the comments show "Be kind"',
    ],
    "nor is a class that is the name of something else": [
      `<h1>Printer jam</h1><p>The tray is stuck.</p><p>Seen on Monday.</p><div class=comment-help>Be kind</div>
       <div class="history muted">Bob opened this</div><div class=attachment-list>scan.pdf</div>
       <div class=timeline-entry>Assigned</div><div class=timeline-entry>Closed</div>`,
      'the history shows "Bob opened this"; the attachments show "scan.pdf"; the timeline shows "Closed"',
      '? the comments show "Be kind"',
      '? I should see "Be kind" in the comments',
      "? 评论区显示“Be kind”",
    ],
    "an action needs a sign that the page has its place": [
      `<h1>Documents</h1><div class=toolbar><button>New</button></div><p>Synced</p><button>Export</button><p>Offline</p>
       <div><button>Cut</button> <button>Copy</button></div><p>Sharing is off</p><button>Invite</button>`,
      'I click "New" in the toolbar; I click "Copy" in the action bar; I click "Invite" in the sharing section',
      '? I click "Export" in the status bar',
      '? I click "Export" in the billing panel',
      "? 点击状态栏中的“Export”",
    ],
    "a card's bare figure goes by a noun that its form bears out": [
      `<h1>Products</h1>${cards(["<h3>Blue mug</h3><p>$9.00<p>Kitchen", "<h3>Red pen</h3><p>$2.00<p>Office"])}`,
      '? the quantity of the first product is "$9.00"',
      '? the date of the first product is "$9.00"',
      '? the product whose size is "$9.00" is shown',
    ],
    "so a count is no price": [
      `<h1>Products</h1>${cards(["<h3>Blue mug</h3><p>12<p>Kitchen", "<h3>Red pen</h3><p>30<p>Office"])}`,
      'the quantity of the first product is "12"',
      '? the price of the first product is "12"',
    ],
    "the only control of its kind is what the page says that it is": [
      `<h1>Settings</h1><input type=search placeholder="Search help">
       <select><option>Pick a language<option>Deutsch</select>`,
      'I type "Ann" into the help search box; I select "Deutsch" from the language dropdown',
      '? I type "Ann" into the member search box',
      '? I select "Deutsch" from the currency dropdown',
    ],
    "a described anchor must be there": [
      `<h1>Settings</h1><p><span role=img aria-label="Your avatar">AL</span> <button>Change</button></p><p style="margin-top:200px"><button>Leave</button></p>`,
      'I click "Change" next to the avatar',
      '? I click "Leave" next to the avatar',
    ],
    "the only list goes by a noun that the page has for it": [
      `<h1>回收站</h1><button>上传文件</button>${table(["名称", "大小"], ["合同.pdf", "2 MB"], ["报价.xlsx", "1 MB"])}`,
      "文件列表有 2 条记录; ✗ 文件列表有 3 条记录",
      "? 收藏列表中显示“合同.pdf”",
      "? 大小列表有 2 条记录",
    ],
    "a card's bare words go by no noun": [
      `<h1>Products</h1>${cards(["<h3>Blue mug</h3><p>$9.00<p>Kitchen", "<h3>Red pen</h3><p>$2.00<p>Office"])}`,
      'the price of the first product is "$9.00"',
      '? the brand of the first product is "Kitchen"',
    ],
    "a mailbox's first message is not missing": [
      `<h1>Inbox</h1>${cards(["Lunch", "Budget"].map((subject) => `<b>${subject}</b><div>Ann Lee</div>`))}`,
      '? the sender of the first message is "Ann Lee"',
    ],
    "a pager's total is the one that it states": [
      `${table(["名称", "状态"], ["新叶", "正常"])}<div class=pagination><span>共 23 条</span> <button>1</button> <button>2</button></div>`,
      "分页栏显示的总条数应为 23; ✗ 分页栏显示的总条数应为 3",
    ],
  },
  {
    pages: {
      "/jam": "<h1>Printer jam</h1><p>Tray 2</p>",
      "/basket": "<h1>Your cart</h1><p>Blue mug</p>",
      "/step": "<h1>Payment method</h1><p>Your card ends in 4242</p><button>Continue</button> <button>Cancel</button>",
      "/group": "<h1>Edit user group</h1><label>Name <input></label>",
      "/roles": `<h1>用户角色管理</h1>${table(["角色", "权限"], ["管理员", "全部"], ["访客", "只读"])}`,
    },
  },
);
