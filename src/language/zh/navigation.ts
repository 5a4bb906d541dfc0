import type { Language } from "../language.ts";
import * as act from "../meanings/actions.ts";
import { awaited, loaded, loggedOut, shown } from "../meanings/checks.ts";
import { HOME } from "../meanings/targets.ts";

const TAB = "(标签页|窗口|页签|分页|视窗)";
const AS_USER = "<with> [<usernameWord>] <name:credential> [的] [身份|账号] <logIn> , <password>";

export const navigation: Language["topics"] = {
  导航: [
    {
      says: [
        "[[在|用|使用|通过] 浏览器 [中]] <go> [网址|地址|链接|页面|网站|网页|url] [:] <url> [页面]",
        "[在] [浏览器] 地址栏 [中] 输入 <url>",
        "输入 (网址|url) [:] <url>",
        "[在] 浏览器 [中] 输入 [网址|地址|url] [:] <url>",
      ],
      means: act.goto,
      cost: -0.1,
      examples: { "打开 /admin/": "go to /admin/" },
    },
    {
      says: [
        "[[在|用|使用|通过] 浏览器 [中]] [已] <go> (<asides:gloss> ([:|,] <url>|（ <url> ）)|<url> <asides:gloss>|<url> （ <asides:gloss> ）)",
        "<ifSetUp> <asides:gloss> (<url>|（ <url> ）) 已 [经] 打开",
      ],
      means: act.goto,
      cost: 1,
      examples: { "打开后台登录页 /login.php": "go to /login.php (后台登录页)" },
    },
    { says: "<ifSetUp> <namedPage> 已 [经] 打开", means: act.open, cost: -0.3 },
    {
      says: "<go> (网址|url) [:] <literal>",
      means: act.goto,
      examples: { "打开网址“{{起始页}}”": "go to {{起始页}}" },
    },
    {
      says: [
        "[[在|用] 浏览器 [中]] [已] (<go>|开启|<ifSetUp> 停留在) <namedPage>",
        "(进入|访问|前往|导航到) <destination>",
        "<ifAction> (返回|回到) [到] <listPage>",
        "打开 <quoted>",
        "(打开|查看) <landmark>",
      ],
      means: act.open,
      examples: { 进入订单管理页面: "open the page ‹订单管理›", 我打开首页: "open the page ‹home›" },
    },
    {
      says: "[[在|用] 浏览器 [中]] [已] <go> ((网站|系统|应用) [的] [地址|网址]|首页|主页)",
      gives: { value: HOME },
      means: act.open,
      examples: { 打开系统: "open the page ‹home›" },
    },
    {
      says: [
        "(返回|回到|退回) [到] (上一页|上一个页面|上个页面|前一页)",
        "[浏览器] 后退",
        "<click> 浏览器 [的] (后退|返回) [按钮]",
      ],
      means: act.does({ do: "history", move: "back" }),
      cost: -0.1,
      examples: { 返回上一页: "go back" },
    },
    {
      says: ["[浏览器] 前进", "<click> 浏览器 [的] 前进 [按钮]"],
      means: act.does({ do: "history", move: "forward" }),
      examples: { 浏览器前进: "go forward" },
    },
    {
      says: "(刷新|重新加载|重新载入|重新整理) [一下] [<screen>]",
      means: act.does({ do: "history", move: "reload" }),
      examples: { 刷新页面: "reload the page" },
    },
    {
      says: [
        `切换 (到|至) (新 [打开|开] [的]|<position> 个 [浏览器]) ${TAB}`,
        "切换 (到|至) <quoted> (窗口|浏览器标签页)",
      ],
      means: act.switchTab,
      cost: -0.1,
      examples: { 切换到新标签页: "switch to browser tab: new" },
    },
    {
      says: `(切换 (到|至|回)|回到|切回) (原|原来的|之前的|上一个) ${TAB}`,
      means: act.does({ do: "switchTab", to: "previous" }),
      examples: { 切换回原来的标签页: "switch to browser tab: previous" },
    },
    {
      says: `关闭新 ${TAB}`,
      means: act.closeNewTab,
      examples: { 关闭新标签页: "switch to browser tab: new; close the browser tab" },
    },
    {
      says: `关闭 (当前|该) ${TAB}`,
      means: act.does({ do: "closeTab" }),
      examples: { 关闭当前标签页: "close the browser tab" },
    },
    {
      says: "(把|将) [浏览器] 窗口 [大小] <become> <code>",
      means: act.resize,
      cost: -0.1,
      examples: { "把窗口大小调整为 375x667": "resize the window to 375×667" },
    },
  ],
  登录: [
    {
      says: [
        "<ifAction> [<asides:gloss>] [<already>] [<loginPlace>] <with> [<asides:gloss>] (<credentials>|（ <credentials> ）) [的] [身份|账号|账户] [<loginPlace>] <logsIn>",
        "<ifAction> [<asides:gloss>] [<already>] <logsIn> ((,|:) [<asides:gloss> [:]] <credentials>|（ [<asides:gloss> [:]] <credentials> ）)",
        "<ifAction> [<asides:gloss>] [<already>] [<with>] [<asides:gloss>] <name:credential> [（ <password> ）] [的] [身份|账号|账户] [<already>] <logsIn> [, <password>|（ <password> ）]",
        "<ifAction> <asides:gloss> (<credentials>|（ <credentials> ）) [<already>] <logsIn>",
      ],
      means: act.loginAt,
      cost: 2,
      examples: { "已登录运营后台（账号：lin，密码：pw1）": 'log in as "lin" with a password (运营后台)' },
    },
    { says: "<ifAction> <loginPieces>", means: act.loginInPieces, cost: 4 },
    {
      says: [
        "<ifSetUp> [<actor>|当前] [处于] (未|尚未|没有) 登录 [状态|系统|任何 (账号|用户)]",
        "<ifSetUp> [是|以] [未登录的] (游客|访客|匿名用户) [身份]",
      ],
      means: loggedOut,
    },
    {
      says: [
        "<with> <credentials> [进行] <logIn>",
        AS_USER,
        "<logIn> [,|:] <usernameWord> <name:credential> [<and>] <password>",
      ],
      means: act.login,
      cost: -0.05,
      examples: { "我用账号 lin、密码 pw1 登录": 'log in as "lin" with a password' },
    },
    {
      says: ["(已|已经) <with> <credentials> <logIn>", `(已|已经) ${AS_USER}`],
      gives: { mustSucceed: true },
      means: act.login,
      cost: -0.1,
      examples: { "我已使用“lin”和“pw1”登录": 'log in as "lin" with a password' },
    },
    {
      says: [
        "<ifAction> [(以|作为) (<name:label>|<actor> <name:credential>) [的] [身份|账号|帐号|账户|角色]] <logIn>",
        "<with> <name:label> [的] (身份|账号|帐号|账户) <logIn>",
        "<ifAction> ((账号|帐号|账户) (已|已经) <logIn>|(已|已经) <logIn> [用户] (账号|帐号|账户))",
        "<ifAction> (登录|登陆) <actor:actorRole> (账号|帐号|账户)",
        "<with> <following> (账号|信息) <logIn> <table>",
      ],
      means: act.loginAs,
      examples: {
        我已经以管理员身份登录: 'log in with the "管理员" account',
        用户已登录: "log in with the default account",
      },
    },
    { says: "<ifSetUp> [[<usernameWord>] <name:credential>] [已] (登录|登陆) 成功", means: act.loginAs, cost: -0.2 },
    { says: "(退出登录|注销登录|登出|退出系统)", means: act.does({ do: "logout" }), examples: { 退出登录: "log out" } },
  ],
  等待: [
    { says: "(等待|等|暂停|等候) [了] <duration>", means: act.wait, examples: { "等待 3 秒": "wait 3 s" } },
    {
      says: ["(等待|等到|等待直到|直到) <clause>", "最多 (等待|等) <patience> [,] (直到|等到) <clause>"],
      means: awaited,
      examples: { "等待“加载中”消失": 'wait until "加载中" is not seen' },
    },
    {
      says: "等待 <holder> [数据] (加载|刷新) (完成|完毕|出来)",
      gives: { eventually: true },
      means: shown,
      examples: { 等待表格加载完成: "wait until table is shown" },
    },
    {
      says: "等待 <screen> 加载 [完成|完毕]",
      means: loaded,
      cost: -0.1,
      examples: { 等待页面加载完成: "wait until the page has loaded" },
    },
    {
      // Every step already waits for the page to settle, so these have nothing left to do.
      says: [
        "(查看|观察) <screen> [[的] (提示|显示|变化|反应|内容|结果)]",
        "(其他|其它|其余) [字段|项|内容|选项|设置] [都|均] (保持 (默认 [值]|不变)|不变)",
        "(打开|启动|新开) [一个] [新的] 浏览器 [窗口]",
      ],
      gives: { count: 0 },
      means: act.wait,
      cost: -0.1,
      examples: { 查看页面: "wait 0 s" },
    },
  ],
};
