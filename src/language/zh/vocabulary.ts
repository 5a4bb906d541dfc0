import { type Rules, words, wordsFor } from "../language.ts";
import { deadline, loggedOut, onPage } from "../meanings/checks.ts";
import { anyKey, sureKey } from "../meanings/keys.ts";
import { ownWords } from "../meanings/targets.ts";

const TIME = { text: "时间", literal: false };

/** The small words that phrases share: subjects, auxiliaries, verbs, comparisons and times. */
export const vocabulary: Rules = {
  separator: [
    "[后|之后|以后] (,|;|.|、) [然后|再|接着|随后|并|并且|且|同时|最后|而且|但|但是]",
    "(并|并且|且|然后|再|接着|后 [再]|之后|同时|但|但是)",
    { says: "<verb>", cost: 1 },
  ],
  lead: [
    "",
    { says: "(首先|此时|然后|接着) [,]", cost: 0.01 },
    // Leaving things as they are takes no action.
    "[其他|其它|其余] [字段|项|内容|选项|设置] [都|均] (保持 (默认 [值]|不变)|不变|不 (修改|改动)) ,",
    "不 (输入|填写|填|选择) 任何 (内容|信息|条件|字段|数据) [,]",
    // Dearer than the same characters in a name, so that 请假类型 keeps its 请.
    { says: "(先|请|则|当|再|最后 [,])", cost: 2.1 },
    { says: "[<actor>] (验证|检查|确认|校验|断言|确保|期望|预期) [:]", gives: { expected: true }, cost: 1.5 },
    { says: "[<actor>] 在 <scope:holder> [<in>] [,]", cost: 0.2 },
    // Or 确认弹窗点击确定 would accept the dialog, and then click again.
    { says: "<scope:dialog> [<in>] <verb>", cost: 0.2 },
    { says: "<ifAction> <scope:holder> [<in>] <verb>", cost: 1 },
    // Dearer than a name, or 以访客身份登录 would log in with the default account.
    { says: "<ifSetUp> [<actor>] 以 (游客|访客|匿名用户) 身份", means: loggedOut, cost: 2 },
    "[<actor>] 在 <whereabouts> [<in>] [,]",
  ],
  trail: [
    "",
    { says: "(时|的时候)", gives: { when: true } },
    { says: "了", cost: 1.6 },
    { says: "（ <asides:note> ）", cost: 3 },
  ],
  whereabouts: [{ says: "<namedPage>", means: onPage }],
  in: ["(中|里|内|上|里面|之中|当中|处)"],
  and: ["(、|,|和|与|及|以及)"],

  /** Between things, a comma would more likely start another clause. */
  also: ["(、|和|与|及|以及)"],
  actor: ["(我|我们|他|她|用户|使用者|测试人员)", "<actor:actorRole>"],
  actorRole: [{ says: "(管理员|超级管理员|访客|游客|顾客|操作员|买家|卖家|学生|教师|<sort> 人员)", means: ownWords }],
  doer: ["[<actor>] [<ifAction> (已|已经)|再次|再|又|重新|直接|先|依次|分别|同时|尝试|继续|手动] [鼠标|用鼠标]"],
  screen: ["[当前|该] (页面|界面|屏幕|画面|网页|系统|浏览器|前端) [<in>]"],

  not: words({ "不|未|没|没有|不再|不得|并未|尚未|无法": { not: true } }),
  anywhere: ["(自动|直接|手动|此时|随即|随后|已经)"],
  modal: [{ says: "(应|应该|应当|必须|须|会|将|将会|需要)", gives: { expected: true } }],
  adverb: [
    "(还|也|就|已|已经|随之|再|同时|正在|默认|现在|此时|重新|再次)",
    { says: "(仍|仍然|依然|依旧)", gives: { lasts: "still" } },
    { says: "(立即|立刻)", gives: { immediately: true } },
    { says: "(都|均|皆|全都)", gives: { all: true } },
  ],
  /** What comes before a verb of a check. */
  does: ["[<adverb>] [<modal>] [<adverb>] [<not> [<modal>] [再]] [<deadline>]", "<deadline> <modal>"],
  sees: [
    "[<actor>|[在] <screen>] <does> [能|能够|可以|可] (看到|看见|见到) [了]",
    { says: "[<actor>] <does> (收到|得到) [了]", gives: { received: true } },
    { says: "[<actor>] [<modal>] [<adverb>] (看不到|看不见|找不到)", gives: { not: true } },
    "[[在] <screen>] <does> (显示|展示|出现|弹出|给出|呈现) [了|出]",
    "<screen> <does> (有|包含|存在|含有)",
    "[<actor>] <does> [能|能够|可以] 在 <screen> (看到|看见)",
    { says: "<screen> [<modal>] 无", gives: { not: true } },
  ],
  holds: [
    "<does> [能|可以] (显示|展示|出现|有|带有|包含|包括|含有|存在|看到|看见|查到|搜到|搜出|查出|找到|列出|写着) [了|有]",
    { says: "<does> 提示 [了|有]", gives: { notice: true } },
    { says: "[<modal>] (看不到|找不到|查不到|查询不到|搜不到|无)", gives: { not: true } },
  ],
  colour: words({
    "红字|红色 [文字|字体]": { tone: "error", styled: true },
    "绿字|绿色 [文字|字体]": { tone: "success", styled: true },
  }),
  warns: words({ "提示|询问": { notice: true }, 报错: { tone: "error" } }),
  shown: [
    "<does> [被] (显示|展示|出现|存在|可见|弹出) [了|出来] [在 <screen>]",
    "<does> 是 可见 的",
    { says: "<does> [被] (隐藏|不见了)", gives: { opposite: true } },
    { says: "<does> [自动] 消失 [了]", gives: { opposite: true, eventually: true, wasShown: true } },
  ],
  is: [
    "<does> (为|是|等于|显示为|显示的是|恢复为|重置为|变为|变成|变更为|更新为|修改为|回显 [为]|变回|填为|填充为|算出为|改为|切换为) [:]",
    { says: "<does> (保持为|保留 [为|着]) [:]", gives: { lasts: "stays" } },
  ],
  compares: [
    { says: "<is>", gives: { compare: "is" } },
    { says: "<holds> [:]", gives: { compare: "contains" } },
    { says: "<does> (匹配|符合) <patternWord>", gives: { compare: "matches" } },
    "<does> <bound>",
  ],
  edge: wordsFor("compare", { startsWith: "开头|开始", endsWith: "结尾|结束" }),
  bound: wordsFor("compare", {
    above: "大于|多于|超过|高于",
    below: "小于|少于|低于",
    atLeast: "至少 [为|是|有]|大于等于|大于或等于|最少",
    atMost: "(至多|最多) [为|是|有]|小于等于|小于或等于",
  }),
  state: [
    ...wordsFor("state", {
      checked: "勾选|勾上|打勾|勾",
      enabled: "可用",
      clickable: "可点击|可以点击|能点击",
      editable: "(可|可以|能) (编辑|修改|输入)",
      focused: "(获得|获取|得到) 焦点|聚焦",
      empty: "空|空白|清空",
      selected: "选中|选择|激活",
      expanded: "展开",
      required: "必填 [项]",
      invalid: "(变|标) 红",
    }),
    ...words({
      "(置灰|灰显|变灰|灰色) [[,|且] 不可 (点击|点|用)]": { state: "enabled", opposite: true },
      只读: { state: "editable", opposite: true },
      "收起|折叠": { state: "expanded", opposite: true },
    }),
  ],
  /** 状态为启用 is a value; only of a control is it a state. */
  controlState: words({ 启用: { state: "enabled" }, 禁用: { state: "enabled", opposite: true } }),
  stays: words({ 保持: { lasts: "stays" } }),
  being: ["<does> [是|为|处于|呈|变为|<stays>] [<not>] [已] [被]"],
  direction: [
    ...wordsFor("direction", {
      ascending: "升序|正序|递增|(从|由) (低到高|小到大|少到多)",
      descending: "降序|倒序|逆序|递减|(从|由) (高到低|大到小|多到少)",
    }),
    ...words({
      "(从|由) (早到晚|旧到新)": { direction: "ascending", ownName: TIME },
      "(从|由) (晚到早|新到旧)": { direction: "descending", ownName: TIME },
    }),
  ],
  following: ["(以下|如下|下列|下面的|这些)"],
  everyRow: [
    "每 [一] (行|项|条 (记录|数据)|[张|个] 卡片|<measure> <record:record>)",
    "(所有|全部) [的] (行|记录|数据|卡片|<record:record>)",
  ],
  only: words({ "只|仅": { exactly: true } }),
  inAll: words({ "共|一共|总共|共计|总计|合计": { inAll: true } }),
  thisPage: words({ "(当前|本|这一) 页 [<in>]": { onThisPage: true } }),
  /** 共显示 10 条 adds up what is shown, and no more. */
  showing: words({ "显示|展示": { onThisPage: true } }),
  measure: ["(个|条|项|件|张|笔|篇|位|名|本|款|台|封|份|家|辆|组|部|块|种)"],

  unit: words({
    "毫秒|ms": { unit: 1 },
    "秒 [钟]|s": { unit: 1000 },
    "分钟|分": { unit: 60_000 },
    "[个] 小时": { unit: 3_600_000 },
    天: { unit: 86_400_000 },
  }),
  duration: ["<number> <unit>", "<shortTime>"],
  deadline: [{ says: "[在] <duration> (内|之内|以内)", means: deadline }],
  patience: [{ says: "<duration>", means: deadline }],
  repeated: ["<times:number> (次|下|遍)"],

  click: [
    "(点击|单击|点|点选|点按|按下|轻触|点一下|按一下|点击一下|左键点击) [了]",
    ...wordsFor("how", {
      double: "双击",
      right: "右击|右键 [点击|单击]",
      control: "按住 (ctrl|control|cmd) [键] [的同时|同时|并|,] (点击|单击|点)",
      shift: "按住 shift [键] [的同时|同时|并|,] (点击|单击|点)",
    }),
  ],
  /** Says what a click or a key is for, and claims nothing. */
  purpose: ["<asides:purposeWords>", { says: "<asides:anyPurpose>", cost: 2 }],
  anyPurpose: [{ says: "(进行|以便|以|来|展开|收起|新建|切换|查看) <gloss>", means: ownWords }],
  sorting: ["<asides:sortingWords>"],
  sortingWords: [{ says: "[切换为|进行|使其] [按 <name:name>] [升序|降序] (排序|排列)", means: ownWords }],
  purposeWords: [
    {
      means: ownWords,
      says: "[进行|以|来] (查询|搜索|添加|发送|筛选|[切换为] [按 <name:name>] [升序|降序] (排序|排列)|(保存|提交) [表单|修改|更改|设置|订单]|(清空|重置) (查询|搜索|筛选) 条件|登录|确认 [删除|操作|提交]|下载 [文件]|翻 (页|到 (上|下) 一页)|进入 [<name:gloss>] (页|页面|详情)|(打开|展开) <name:name> (面板|弹窗|对话框|菜单)|关闭 [弹窗|对话框|弹框])",
    },
  ],
  enter: ["[只|仅] (输入|填写|填入|填上|键入|录入|填|写入|写上|粘贴) [了] [:]"],
  become: [
    "(改为|改成|修改为|修改成|设为|设置为|设置成|设定为|更改为|更新为|切换为|切换成|切换到|调整为|填写为|填为|替换为|替换成|换成|换为|变更为|选为|设成|补全为|切回|写成|重命名为) [:]",
  ],
  choose: ["(选择|选中|选取|下拉选择|改选|单选) [了] [:]"],
  go: [
    "(打开|访问|进入|进入到|前往|来到|去到|导航到|导航至|浏览|转到|回到|返回|返回到|切换到|切换至|切到) [了]",
    "<ifAction> (跳转到|跳转至|位于|处于|在)",
  ],
  logIn: ["[成功|重新|再次] (登录|登陆|登入) [了] [[到] (系统|后台|网站|平台)]"],
  already: words({ "已|已经": { mustSucceed: true } }),
  logsIn: ["<logIn> [到|至] [<asides:gloss>] [<values:url>|（ <values:url> ）]"],
  loginPieces: ["<loginPiece> [<loginPieces>]"],
  loginPiece: [
    { says: "[<already>] <logIn> [成功]", gives: { logsIn: true } },
    "(<with>|<usernameWord>) [<usernameWord>] <name:credential>",
    { says: "<name:quoted>", cost: 0.5 },
    "<password>",
    "[<usernameWord>] <name:credential> / <password:credential>",
    { says: "(,|、|;|:|（|）|/|和|<with>|<already>|的|身份|到)", cost: 0.1 },
    { says: ["<loginPlace>", "<asides:gloss>"], cost: 1.5 },
  ],
  loginPlace: ["在 (<asides:gloss> [<values:url>]|<values:url> [<asides:gloss>])"],
  /** It says only that the thing has come up, as anything that can be seen has. */
  appearing: ["[新|刚] (出现|弹出|展开|打开|显示|浮现|下拉) [出|出来|来] 的"],
  key: [
    { says: "(<label>|<enterKey>)", means: sureKey },
    { says: "[键盘 [上] [的]] (<label>|<enterKey>) (键|按键)", means: anyKey },
  ],
  enterKey: words({ 回车: { value: { text: "回车", literal: false } } }),
  pagePart: wordsFor("part", {
    url: "[当前] [页面|浏览器] [的] (网址|url|地址栏|url 地址)|(当前|页面|当前页面|浏览器) [的] 地址",
    path: "(当前|页面|url) [的] 路径",
    title: "[当前] (页面|网页) [的] 标题",
    tabTitle: "[当前] (浏览器 [标签页]|窗口) [的] 标题",
  }),
  arrives: [
    "[<actor>|<screen>] <does> [自动|成功] [被] (跳转|重定向|跳|导向) [到|至|回] [了]",
    "<ifOutcome> [<actor>|<screen>] <does> [自动|成功] (进入|进入到|返回|返回到|回到|来到|到达|打开|位于|处于|在) [了]",
    { says: "<ifOutcome> [<actor>|<screen>] <does> (停留在|留在) [了]", gives: { lasts: "stays" } },
    "[当前] 页面 <is>",
  ],
};
