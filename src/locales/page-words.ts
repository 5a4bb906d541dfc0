// What pages and testers commonly call the same thing. These are conventions, not the names of any one app.

/** Each line: the words and symbols for one icon. They only ever name a control that has no words of its own. */
const ICONS = [
  "close x × ✕ ✖ ✗ cross times dismiss 关闭 叉 叉号",
  "delete remove trash bin destroy 🗑 删除 移除 垃圾桶",
  "add plus + increase increment 加 加号 增加 添加 新增",
  "minus - decrease decrement subtract 减 减号 减少",
  "edit pencil pen ✎ ✏ 编辑 修改 铅笔",
  "search magnifier magnifying 🔍 搜索 查询 放大镜",
  "calendar date datepicker 📅 日历",
  "clock time 时钟",
  "menu hamburger burger bars ☰ 菜单",
  "more ellipsis dots kebab … ... ⋮ 更多",
  "settings setting gear cog ⚙ 设置 齿轮",
  "cart basket 🛒 购物车",
  "next › » > → 下一页",
  "previous prev ‹ « < ← 上一页",
  "refresh reload 刷新",
  "download 下载",
  "upload 上传",
  "user profile avatar account 头像 用户",
  "eye view reveal 眼睛",
  "bell notification notifications 铃铛 通知",
  "help question ? 帮助 问号",
  "star ★ ☆ favorite favourite 收藏 星标",
  "filter funnel 筛选 过滤 过滤器",
  "home house 首页",
].map((line) => line.split(" "));

export const iconWords = (key: string) => ICONS.find((words) => words.includes(key)) ?? [key];

export const PROMPT_WORDS =
  /^(please )?(enter|type|input|select|choose)( (your|an?|the))? |^your |^请?(输入|选择|填写)(您的|你的)?/;
export const SEARCH_WORDS = /search|^q$|query|keyword|搜索|查询|检索|关键[字词]/i;
export const YES = /^(yes|y|true|on|checked|ticked|1|✓|✔|是|开|开启|打开|启用|勾选|选中)$/;
export const NO = /^(no|n|false|off|unchecked|unticked|0|否|关|关闭|停用|禁用|不勾选|未勾选|不选|)$/;
export const NO_DATA =
  /^(no (\w+ ){0,2}(data|results?|records?|items?|rows?|entries|matches|found)\b.*|nothing (found|to show|here).*|暂无.*|无数据|没有(找到|[查搜]|匹配|符合|相关|更多|任何|可|数据|记录|结果|内容).*)$/;
/** What a list with nothing in it may say, and what an entry might too. */
export const MAYBE_NO_DATA =
  /^(no \p{L}|nothing\b|empty\b|there (is|are) no\b|you (have no|don't have|haven't)\b)|\b(is|are) (currently )?empty\b|暂无|还?没有|为空|是空的|空空如也/mu;
/** A note that its section has nothing at all, as "No coupon applied" is not. */
export const EMPTINESS =
  /\b(is|are) (currently )?empty\b|^nothing\b|\bno (data|results?|records?|items?|entries|products)\b|是空的|为空|空空如也|(暂无|没有)(数据|记录|内容|商品)/;
/** "No orders yet", with the word for what is lacking. */
export const LACK = /^(?:(?:you have |there are )?no |暂无|您?还?没有)(\p{L}+)/u;
/** The heading or title of a page that stands in for the one that was asked for. */
export const REFUSAL =
  /^(error )?(40[134]|50[0234])\b|\b(not found|forbidden|unauthori[sz]ed|access denied|server error|bad gateway)\b|不存在|未找到|找不到|[无没]有?权限?/;
/** What a dropdown shows until something is chosen. */
export const NO_CHOICE = /^\W*(please )?(select|choose|pick)\b|^\W*请?选择|^[-–—. ]+$/;
export const COMPLAINT =
  /(?<!\b(no|0|without) )\b(errors?|failed|invalid|wrong|incorrect|denied|is required|could not|couldn't|unable to)\b|(?<![无0] ?|没有)(失败|错误)(?!:? ?0)|不正确|不能为空/;
export const BREAKDOWN = /something went wrong|an error (has )?occurred|internal server error|(失败|错误|异常),请\S*/;
export const ADD_TO_CART = /^add\b.* to (cart|basket|bag)\b|加入购物车/;
export const FOR_SALE = /^products? for sale$/;
export const SELECTION = /^$|^(select|choose|pick|all)\b|选择|勾选|全选|选中/;
export const SELECT_ALL = /^((select|check|toggle)[ -]all|全选)$/;
export const PAGE_SIZE = /^(page size|(\w+ )?per page|每页(条数|显示))$/;
