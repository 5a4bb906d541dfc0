// What pages and testers commonly call the same picture.

/** Each line: the words and symbols for one icon. They only ever decide on a control that has no words of its own. */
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

export const isIconWord = (word: string) => ICONS.some((words) => words.includes(word));

/** A picture may be described in several words: "magnifying glass", "right arrow". */
export function iconWords(key: string): string[] {
  const [, direction] = ARROW.exec(key)?.filter(Boolean) ?? [];
  if (direction)
    return /right|右/.test(direction) ? ["right", ...iconWords("next")] : ["left", ...iconWords("previous")];
  const said = key.replace(/ (glass|can|sign|wheel|symbol)$/, "").split(" ");
  return ICONS.find((words) => said.every((word) => words.includes(word))) ?? [key];
}

const ARROW = /^(left|right) (?:arrow|chevron)$|^向?([左右])的?箭头$/;
