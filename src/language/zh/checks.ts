import type { Language } from "../language.ts";
import * as check from "../meanings/checks.ts";
import { shownBeside, shownSomewhere, titleReads } from "../meanings/combined.ts";

const WARNS =
  "<does> ([[以|用] <colour>] <warns>|(弹出|给出|显示|出现) <colour> [的] [错误|成功] (提示|信息|消息)|(弹出|给出|显示|出现|收到|看到) <noticeWord>) [信息]";
const DOWNLOADED = "(下载的 [文件]|下载文件|(该|此) 文件|导出的文件) [<in>|内容|的内容]";

export const checks: Language["topics"] = {
  页面: [
    {
      says: "<ifOutcome> <does> 打开 [了] [一个] 新 [的] (标签页|窗口)",
      gives: { compare: "atLeast", count: 1 },
      means: check.newTabs,
      examples: { 打开新标签页: "check that the number of newly opened browser tabs is at least 1" },
    },
    {
      says: ["<pagePart> [<in>] <compares> (<value>|<url>)", "<pagePart> <does> 以 <value> <edge>"],
      means: check.page,
      cost: -0.1,
      examples: {
        "页面标题应包含“订单”": 'check that the title contains "订单"',
        "网址应以“/done”结尾": 'check that the URL ends with "/done"',
      },
    },
    {
      says: "<arrives> <url> [页面]",
      means: check.page,
      cost: -0.2,
      examples: { "页面跳转到“/home”": 'check that the URL is "/home"' },
    },
    {
      says: [
        "<arrives> (<namedPage>|<listPage>)",
        "<sees> <namedPage>",
        "<namedPage> (<shown>|<does> 打开)",
        "[<actor>|<screen>] <does> 跳转 (到|至) <destination>",
      ],
      means: check.onPage,
      cost: -0.15,
      examples: { 跳转到首页: "check that the page is ‹home›" },
    },
    {
      says: "[浏览器] <does> [共] 有 <number> 个 (浏览器标签页|窗口)",
      means: check.tabs,
      examples: { "浏览器应有 2 个窗口": "check that the number of browser tabs is 2" },
    },
    {
      says: [
        "<ifOutcome> [浏览器] <does> [自动|成功] 下载 [了] [一个] (名为 <name:literal> 的文件|[文件] <name:file> [文件])",
        "[文件] <name:file> <does> [被] 下载",
      ],
      means: check.download,
      examples: { "应下载文件“a.csv”": 'check that a file "a.csv" is downloaded' },
    },
    {
      says: `${DOWNLOADED} <does> (包含|含有|有) <literal>`,
      means: check.download,
      examples: { "下载的文件应包含“普洱”": 'check that a file containing "普洱" is downloaded' },
    },
  ],
  看到: [
    {
      says: [
        "<sees> [:] [一个|一条|任何] <subjects> [<repeated>]",
        "<subjects> <shown> [<repeated>]",
        "<subjects> <does> (只|仅|恰好) (出现|显示) [了] <repeated>",
        "<subjects> <does> (显示|出现) 在 <scope:thing> [<in>]",
        "<ifNotSetUp> <does> (有|存在) <kindThings>",
      ],
      means: check.shown,
      examples: {
        "我应该看到“欢迎”": 'check that "欢迎" is seen',
        "页面上没有“删除”按钮": 'check that button "删除" is not shown',
        弹出新增对话框: "check that dialog ‹新增› is shown",
        "“已保存”的提示应在 5 秒内消失": 'wait until "已保存" is not seen as a message within 5 s',
      },
    },
    {
      says: ["<sees> <alternatives>", "[在] <scope:holder> [<in>] <holds> <alternatives>"],
      means: check.noneShown,
      examples: { "不显示“甲”或“乙”": 'check that "甲" is not seen; check that "乙" is not seen' },
    },
    {
      says: ["[<screen>] [<modal>] (无|没有) [任何] <kindThings>"],
      gives: { not: true },
      means: check.shown,
      examples: { 无错误提示: "check that error message is not shown" },
    },
    {
      says: [
        "[在] <scope:subject> [<in>] <holds> <kindThings>",
        "[<actor>] <does> [能|可以] 在 <scope:subject> [<in>] (看到|看见) <subjects>",
      ],
      means: shownSomewhere,
      cost: 0.05,
      examples: { "“张三”所在行有“删除”按钮": 'check that button "删除" in row "张三" is shown' },
    },
    {
      says: "[页面|<scope:holder> [的]] <place> <does> (提示|弹出|显示|出现) [<noticeWord>|用户名] <quotedThing> [的 <noticeWord>]",
      means: check.shownAt,
      cost: -0.4,
      examples: { "页面顶部提示“已保存”": 'check that "已保存" at the top is shown' },
    },
    {
      says: [
        "<anchor:subject> <beside> <does> (显示|出现|有) (错误|校验) (提示|信息)",
        "<anchor:subject> [<beside>] 的 (错误|校验) (提示|信息) <shown>",
      ],
      cost: -0.2,
      gives: { kind: "error" },
      means: check.titled,
      examples: { 邮箱下方出现错误提示: "check that error message below ‹邮箱› is shown" },
    },
    {
      says: "<scope:holder> <holds> <noun:sort> (<code>|<token>)",
      means: check.see,
      cost: 1,
      examples: { "右上角显示当前用户 admin": 'check that ‹当前用户› "admin" is seen in element at the top-right' },
    },
    {
      says: "[在] <anchor:holder> <side> <holds> <quotedThing>",
      means: shownBeside,
      cost: -0.2,
      examples: { "表格下方显示“共 8 条”": 'check that "共 8 条" is seen below table' },
    },
    {
      says: "<subject> <does> 从 <scope:thing> [<in>] (消失|[被] (移除|删除))",
      gives: { opposite: true, eventually: true, wasShown: true },
      means: check.shown,
      examples: { "“张三”从列表中消失": 'wait until "张三" is not seen in list' },
    },
    {
      says: "<subjects> <does> 在 <scope:holder> <in>",
      means: check.shown,
      examples: { "“张三”不在列表中": 'check that "张三" is not seen in list' },
    },
    {
      says: [`[<screen>|<actor>] ${WARNS} (为|是) <messageText>`, "<noticeWord> [内容] <is> <quoted>"],
      gives: { whole: true },
      means: check.see,
      cost: 0.02,
      examples: { "提示信息为“保存成功”": 'check that "保存成功" is seen as a whole message' },
    },
    {
      says: [`[<screen>|<actor>] ${WARNS} <messageText>`, "<sees> : <message>"],
      means: check.see,
      cost: 0.02,
      examples: {
        "提示“保存成功”": 'check that "保存成功" is seen as a message',
        提示密码不能为空: "check that ‹密码不能为空› is seen as a message",
      },
    },
    {
      says: "[<screen>] <does> (提示 (错误|出错) [信息]|报错)",
      gives: { target: { kind: "error" } },
      means: check.shown,
      examples: { 页面不报错: "check that error message is not shown" },
    },
    {
      says: "[<screen>] <does> 提示成功",
      gives: { target: { kind: "success" } },
      means: check.shown,
      examples: { 提示成功: "check that success message is shown" },
    },
    {
      says: [
        "(<ifOutcome>|<modal>) <deed> <does> <ending>",
        "<ifOutcome> <does> 成功 <deed>",
        "<ifOutcome> [<sort>] [<modal>] <not> [被] [成功] <deed> [成功]",
      ],
      means: check.outcome(),
      cost: 1,
      examples: { 添加成功: "check that ‹添加成功›: the last action succeeded" },
    },
    {
      says: [
        "<ifOutcome> [<actor>] (登录|登陆) <does> <ending>",
        "<ifOutcome> [<actor>] <does> [能|可以] (成功|正常) (登录|登陆) [系统]",
        "<ifOutcome> [<actor>] <does> [成功] 进入 [了] (系统|[管理] 后台)",
      ],
      means: check.outcome("login"),
      cost: -0.1,
      examples: {
        "登录失败，提示“密码错误”":
          'check that ‹登录失败›: the last action failed; check that "密码错误" is seen as a message',
      },
    },
    {
      says: "<ifOutcome> [<actor>] [<modal>] ((已|已经) (退出登录|登出)|处于未登录状态)",
      means: check.loggedOut,
      examples: { 用户已退出登录: "check that no one is logged in" },
    },
    {
      says: "<ifSetUp> (<screen>|服务|网站|应用) [已] ([运行] 正常 [运行|启动|可用|打开|加载]|可 [以] [正常] 访问|启动|部署|加载完成)",
      means: check.loaded,
      cost: -0.1,
    },
    {
      says: [
        `[在] <anchor:subject> <beside> (<holds> [<noticeWord>]|${WARNS}) <messageText>`,
        "[在] <anchor:subject> <beside> <holds> <quoted> [的] (<noticeWord>|<noun:tag>)",
        `<anchor:subject> [处] ${WARNS} <quoted>`,
        `<anchor:thingOfKind> ${WARNS} <messageText>`,
      ],
      means: check.seeNear,
      cost: -0.05,
      examples: { "手机号下方显示“格式不正确”": 'check that "格式不正确" is seen below ‹手机号›' },
    },
    {
      says: [
        "<sees> [一个] <scope:dialog> [,] [内容 (为|是)|提示|显示|询问] [:] <quoted>",
        "<scope:dialog> [的] 内容 <is> <quoted>",
        "<scope:holder> [的] (内容|文字|文案) <holds> <literals>",
      ],
      means: check.see,
      cost: -0.2,
      examples: { "弹出确认框，内容为“确定删除吗？”": 'check that "确定删除吗？" is seen in dialog' },
    },
    {
      says: "<sees> [一个] <dialog> , 标题 (为|是) <quoted>",
      means: titleReads,
      cost: -0.2,
    },
    {
      says: "(<screen>|<scope:holder> [<in>]) 既 (有|包含) <values:literal> [,] (也|又) (有|包含) <values:literal>",
      means: check.see,
    },
    {
      says: ["<subject> <being> (打开|开启|开着) [状态] [的|了]", "<ifOutcome> 打开 <dialog>"],
      means: check.opened,
      examples: { "“通知”开关应为开启状态": 'check that switch "通知" is checked' },
    },
    {
      says: ["<subject> <being> [自动] 关闭 [状态] [的|了]", "<ifOutcome> 关闭 <dialog>"],
      gives: { opposite: true },
      means: check.opened,
      examples: { 对话框已关闭: "check that dialog is not shown" },
    },
  ],
};
