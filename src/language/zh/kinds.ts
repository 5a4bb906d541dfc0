import { type Rules, words, wordsFor } from "../language.ts";
import { ownWords } from "../meanings/targets.ts";

const NOTICE = "(提示 [信息|消息|语|文字]|消息 [提示]|信息|讯息)";

/** What testers call the things on a screen, and their positions. */
export const kinds: Rules = {
  control: [
    "<plainControl>",
    ...words({
      编辑框: { kind: "field", ownName: { text: "编辑", literal: false } },
      文本域: { kind: "field", ownName: { text: "文本域", literal: false } },
      "日期 (选择器|框)": { kind: "field", ownName: { text: "日期", literal: false } },
    }),
  ],
  plainControl: wordsFor("kind", {
    button: "按钮|按键",
    link: "链接|超链接|连结",
    icon: "图标|图示|图标按钮|[小|下拉] 箭头",
    image: "图片",
    heading: "正文标题|大标题|主标题|一级标题",
    field: "输入框|文本框|输入栏|字段|栏位|选择器|[富文本] 编辑器",
    searchbox: "(搜索|搜寻|查询) (框|栏|输入框)",
    checkbox: "复选框|勾选框|勾选项|多选框|核取方块",
    radio: "单选框|单选按钮|单选项",
    switch: "开关 [按钮]",
    dropdown: "下拉 [框|列表|菜单|选单|选择框|选项|树]|选择框|筛选下拉框|[下拉] 多选下拉框",
    option: "选项",
    slider: "滑块",
    tab: "标签页|页签|选项卡|tab [页]",
    menuitem: "菜单项|子菜单",
    columnheader: "列头|列标题",
  }),
  container: wordsFor("kind", {
    tableheader: "表头",
    table: "表格|数据表",
    list: "列表|清单",
    form: "表单",
    menu: "菜单|选单",
    dialog: "[弹出的|打开的] ([[二次] 确认] (对话框|弹窗|弹框)|[二次] 确认框|提示框)|弹出框|模态框|抽屉|警告框|弹层",
    popup: "弹出 [的] (窗口|视窗)",
    region: "区域|区块|面板|模块|板块|部分|分组|工具栏|过滤器",
    navigation: "[顶部] (导航 [栏|菜单|条]|菜单栏)|顶部菜单",
    sidebar: "侧边栏|侧栏|(左侧|左边) [的] (菜单|导航) [栏|树|菜单|面板]|导航树",
    header: "页头|页眉",
    main: "正文 [区域]|主区域|内容区 [域]",
    footer: "页脚",
    pagination: "分页 [栏|器|条|控件|区域|组件]",
    calendar: "日历",
    tooltip: "(文字|悬浮|气泡|工具) 提示|tooltip",
    spinner: "加载 (动画|图标)|loading",
    row: "卡片",
    cell: "单元格",
  }),
  toastWord: [{ says: "toast [提示]", means: ownWords }],
  notice: ["<plainNotice>", { says: "<noun:toastWord>", gives: { kind: "message" } }],
  plainNotice: wordsFor("kind", {
    error: "(错误|报错|校验|警告) (提示 [信息]|信息|消息|讯息)|报错",
    success: "成功 [的] (提示 [信息]|信息|消息|讯息)",
    message: "提示 [信息|消息|语]|消息提示",
  }),
  noticeWord: [
    { says: NOTICE, gives: { notice: true } },
    { says: [`(错误|警告|校验) ${NOTICE}`, "(报错|错误|警告)"], gives: { tone: "error" } },
    { says: `成功 ${NOTICE}`, gives: { tone: "success" } },
    "(文字|文本|文案|字样|内容)",
  ],
  kind: ["<control>", "<container>", "<notice>"],
  rowWord: words({ "行|条 [记录|数据]|项|行 (记录|数据)": { kind: "row" } }),
  record: [
    {
      means: ownWords,
      says: "(商品|产品|订单|用户|客户|任务|待办|文章|项目|员工|课程|发票|工单|合同|供应商|学生|成员|联系人|公告|图书)",
    },
  ],

  recordWord: words({ "记录|数据|一行": { kind: "row" } }),
  itsRow: words({ "一 行|(所在|对应) [的] [那|这] [一] 行|[的] (这|那) [一] (行|项|条 [记录|数据])": { kind: "row" } }),
  position: [
    "第 <ordinal:number>",
    ...words({ "最后一|最后面": { ordinal: -1 }, "首|最前 [面]|最上 (面|方)": { ordinal: 1 } }),
  ],
  side: wordsFor("side", { above: "上方|上面", below: "下方|下面", left: "左侧|左边", right: "右侧|右边" }),
  /** Along a line of text. */
  inLine: wordsFor("side", { left: "左侧|左边|前面", right: "右侧|右边|后面" }),
  beforeOrAfter: wordsFor("side", { left: "前", right: "后" }),
  beside: ["<side>", "(旁边|旁)", { says: "下", gives: { side: "below" } }],
  portion: wordsFor("portion", {
    header: "头部|顶部|标题栏",
    title: "标题",
    body: "正文|主体",
    footer: "底部|页脚|底栏",
  }),
  place: wordsFor("place", {
    top: "[最] 顶部|顶端|最上方",
    bottom: "[最] 底部|底端|最下方",
    left: "[最] (左侧|左边)",
    right: "[最] (右侧|右边)",
    middle: "中间|中央|中部",
    "top-left": "左上 (角|方)",
    "top-right": "右上 (角|方)",
    "bottom-left": "左下 (角|方)",
    "bottom-right": "右下 (角|方)",
  }),
};
