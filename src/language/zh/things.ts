import { type Rules, words } from "../language.ts";
import { firstRows } from "../meanings/rows.ts";
import * as target from "../meanings/targets.ts";

/** Noun phrases: how a sentence points at something on the screen. The scope comes first. */
export const things: Rules = {
  label: ["<quoted>", "<name>"],
  labels: ["<values:label> [<also> <labels>]"],
  pageNumber: [{ says: ["第 <number> 页", "页码 <number>", "<position> 页"], means: target.pageNumber }],
  noun: [
    "<pageNumber>",
    { says: ["<position> <rowWord>", "[<position> <measure>] <kind>"], means: target.noun },
    { says: "(过滤器|筛选器|筛选栏|筛选区)", means: target.selfNamed("region"), cost: -0.1 },
    { says: "(搜索|查询) 结果 [列表]", means: target.selfNamed("list") },
    {
      says: "(该|此|这|这一|这个|同一|本|当前) (<rowWord>|<container>|按钮|字段)",
      gives: { ref: "previous" },
      means: target.noun,
    },
    { says: "(当前|焦点所在的|聚焦的) (输入框|文本框)", gives: { ref: "focused" }, means: target.noun },
    {
      says: [
        "<label> <itsRow>",
        "[<name:name>] (为|是) <literal> (的 (<rowWord>|<recordWord>)|<itsRow>)",

        "<quoted> ([的] <recordWord>|(这|那) (条|个|项) (待办 [事项]|任务|订单|商品|用户))",
      ],
      means: target.noun,
    },
    { says: "(包含|含有) <literal> 的 [那|这] (<rowWord>|<recordWord>)", gives: { partial: true }, means: target.noun },
    { says: "<quoted> [的] 行", gives: { kind: "row" }, means: target.noun },
    { says: ["<label> [这一|那一] 列", "<position> 列"], gives: { kind: "column" }, means: target.noun },
    {
      says: ["表头 [中] [的] <label> [文字|列]", "<label> [列] [的] (表头|排序 (按钮|图标|箭头))"],
      gives: { kind: "columnheader" },
      means: target.noun,
      cost: -0.1,
    },
    { says: ["<label> 框", "<quoted> [一] 栏"], gives: { kind: "field" }, means: target.noun, cost: 0.1 },
    { says: "<label> 筛选框", means: target.noun },
    { says: "<quoted> (窗口|视窗)", gives: { kind: "popup" }, means: target.noun },
    { says: "操作 (栏|列)", gives: { value: { text: "操作", literal: false }, kind: "column" }, means: target.noun },
    { says: ["<quoted> 标题", "标题 <quoted>"], gives: { kind: "heading" }, means: target.noun },
    {
      says: ["[内容为] <quoted> [的] (<noticeWord>|消息提示)", "<noticeWord> [:] <quoted>"],
      means: target.wording,
      cost: -0.1,
    },
    {
      says: ["[<position> <measure>] (<quoted>|<caption>) <control>", "<label> (<container>|<notice>)"],
      means: target.noun,
    },
    {
      says: [
        "(<control>|<notice>) [:] <quoted>",
        "<control> : <name>",
        "(名为|名称为|文字为|标题为|标签为|(占位符|提示文字) (为|是)) <quoted> 的 <kind>",
      ],
      means: target.noun,
    },
    { says: "(包含|含有) <quoted> 的 <control>", gives: { partial: true }, means: target.noun },
    { says: ["元素 <quoted>", "<quoted> 元素"], means: target.selector },
    { says: ["[<position> <measure>] <quoted>", "<name>", "<code> (号|日)"], means: target.noun },
    { says: ["<recalled>", "<record> <quoted>"], means: target.noun },
    { says: ["<quoted> [树] 节点", "(节点|查询条件|搜索条件|筛选条件) <quoted>"], means: target.noun },
    { says: "(名为|名称为|名叫) <quoted> 的 <record>", means: target.noun },
    { says: "(包含|含有) <quoted> 的 <noticeWord>", means: target.wording },
    { says: "<control> <name>", means: target.noun, cost: 1.5 },
    { says: "<position> (<measure>|行) <name>", means: target.entry },
  ],
  where: [
    "<scope:noun> [<in>|下] 的",
    "<scope:outer> [<in>]",
    "<anchor:noun> ((旁边|旁|边上|附近|后面|前面|右侧|左侧|右边|左边|对应) [的]|(后|前) 的)",
    "<anchor:outer> (上方|下方|上面|下面) [的]",
    "[页面] <place> [的]",
    "<scope:noun> (显示|展示) 的",
  ],
  outer: [{ says: "<noun>", means: target.only(target.isContainer) }],
  thing: [
    "[页面 [<in>] 的] <noun>",
    { says: "<anchor:quotedThing> 标签 [上] 的 <noun>", means: target.located, cost: -0.1 },
    { says: "<scope:cart> <in> <thing>", means: target.located, cost: 0.02 },
    { says: "<scope:noun> <rowPart>", means: target.located, cost: 0.02 },
    { says: "<where> <thing>", means: target.located, cost: 0.01 },
    ...words({ 它: { target: { ref: "previous" } } }),
  ],
  /** 第 2 行的数量 needs no 的 after the name of its table. */
  rowPart: [
    {
      says: "<thing>",
      means: target.only((it) => !!(it.ordinal ?? it.within?.ordinal) || it.within?.kind === "column"),
    },
  ],
  rows: [
    { says: "前 <number> (行|条) [记录|数据]", means: firstRows },
    { says: "<labels> <itsRow>", means: target.eachNamed },
    "<targets:nthRow> <also> (<targets:nthRow>|<rows>)",
  ],
  nthRow: [{ says: "<position> [行|条]", gives: { kind: "row" }, means: target.noun }],
  several: [
    "<targets:thing> <also> (<targets:thing>|<several>)",
    { says: "<values:label> <also> <labels> [[这] (两|三) 个] <control>", means: target.eachNamed, cost: -0.1 },
    { says: "<values:label> <also> <labels> (<itsRow>|[这] (两|三) <rowWord>)", means: target.eachNamed, cost: -0.1 },
    {
      says: "<values:quoted> <also> <labels> [这] [两|三|四|五] 列",
      gives: { kind: "column" },
      means: target.eachNamed,
      cost: -0.1,
    },
    { says: "<rows>", cost: 0.1 },
    { says: "<rows> 的 <noun>", means: target.inEach, cost: -0.1 },
  ],
  things: ["<thing>", { says: "<several>", means: target.sharingFirstScope }],
  subject: [
    { says: "购物车", means: target.selfNamed("list") },
    { says: "<thing>", means: target.particular },
  ],
  namedRecord: [{ says: "(<record> <quoted>|<quoted> [<record>])", means: target.noun }],
  recordByName: [{ says: "(<record> <quoted>|(名为|名称为) <quoted> 的 <record>)", means: target.noun }],
  cart: [{ says: "购物车", means: target.selfNamed("list") }],
  badge: [{ says: "<name> (标签|徽标|角标)", means: target.noun }],
  namedRow: [{ says: "<thing>", means: target.only((it) => it.kind === "row" && !!it.name) }],
  nthEntry: [{ says: "<thing>", means: target.only((it) => it.kind === "row" && !!it.ordinal) }],
  slider: [{ says: "<thing>", means: target.only((it) => it.kind === "slider") }],
  subjects: [
    { says: "购物车", means: target.selfNamed("list") },
    { says: "<things>", means: target.particular },
  ],
  clicked: [
    "<things>",
    { says: "<name:name> <code>", means: target.inColumn, cost: -0.1 },
    { says: "<name:name> <quoted>", means: target.inColumn },
    { says: "[<where>] <quotedThing> (分类|类别|类目|色块|缩略图|步骤|<record>)", means: target.located, cost: 0.1 },
  ],
  /** Its end is plain to see, so that what follows cannot be a part of its name. */
  marked: [{ says: "<thing>", means: target.only((it) => !!(it.kind || it.name?.literal)) }],
  holder: [{ says: "<thing>", means: target.only(target.isContainer) }],
  thingOfKind: [{ says: "<thing>", means: target.only((it) => !!it.kind) }],
  kindThings: [{ says: "<things>", means: target.only((it) => !!it.kind) }],
  controls: [{ says: "<things>", means: target.only(target.isControl) }],
  quotedThing: [{ says: "<quoted>", means: target.noun }],
  plainName: [{ says: "<name>", means: target.noun, cost: 0.5 }],
  anyName: [{ says: "<label>", means: target.noun }],
  plainGroup: [{ says: "<label> [多选框|复选框] [组]", means: target.noun }],
  attribute: [
    { says: "(尺码|颜色|规格|分类|类型|角色|状态|部门|(配送|支付|付款) 方式)", means: target.selfNamed("field") },
  ],
  quotedThings: ["<targets:quotedThing> [<also> <quotedThings>]"],
  alternatives: ["<quotedThings> (或|或者) <targets:quotedThing>"],
  openable: [{ says: "<thing>", means: target.only(target.isOpenable) }],
  toggle: [{ says: "<things>", means: target.only(target.isToggle) }],
  dialog: [{ says: "<thing>", means: target.only(target.isDialog) }],
  dropdown: [{ says: "<thing>", means: target.only((it) => it.kind === "dropdown") }],
  inputField: [{ says: "<thing>", means: target.only(target.isField) }],
  dialogKind: words({ "对话框|弹窗|弹框|抽屉": { kind: "dialog" } }),
  counted: [
    { says: ["(行|条|项|笔) [数据|记录|结果]", "个 (结果|条目)"], gives: { kind: "row" }, means: target.noun },
    { says: "<measure> [<label>] <control>", means: target.noun },
    { says: "列", gives: { kind: "column" }, means: target.noun },
    { says: "<measure> <name>", means: target.entry },
  ],

  path: ["<values:label> (»|-|/|—) (<path>|<values:label> [菜单|页面])"],
  namedPage: [
    { says: "[网站|系统] (首页|主页) [面|页面]", gives: { value: target.HOME } },
    {
      says: [
        "(<quoted>|<name>) (页面|界面|页|画面)",
        "页面 <quoted>",
        "<quoted> (列表|详情|管理) (页|页面)",
        "[<record>] <quoted> 的详情 (页|页面)",
      ],
      means: target.pageName,
    },
  ],
  landmark: [{ says: "(购物车|仪表盘|工作台|个人中心|收件箱)", means: target.ownWords }],
  destination: [{ says: "(<quoted>|<name>)", means: target.pageName, cost: 0.3 }],
};
