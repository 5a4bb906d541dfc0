import type { BROWSERS as ENGLISH } from "../../en/messages/browsers.ts";

export const BROWSERS: typeof ENGLISH = {
  "browser.noRegion": (region, known) =>
    `没有地区“${region}”。请从 ${known} 中选一个，或给出 locale、timeZone、latitude 和 longitude。`,
  "browser.badRegion": (locale, timeZone) => `地区的语言“${locale}”或时区“${timeZone}”不存在。`,
  "browser.noDevice": (name, list) => `没有设备“${name}”。可以试试：${list}。`,
  "browser.sharedProfile": (profile) => `浏览器档案“${profile}”同一时间只能一处使用。请加上 --max-concurrency 1。`,
  "browser.onlyChromium": (unfit) => `${unfit} 只适用于 Chromium。请去掉它，或去掉 --browser firefox。`,
  "browser.closed": "浏览器或它的最后一个标签页已经关闭。",
  "browser.crashed": "浏览器的标签页崩溃了。",
  "browser.hugePage": (maxNodes) => `页面上的元素超过 ${maxNodes} 个，Sayso 读不了这么多。`,
  "browser.badSelector": (badSelector) => `${badSelector} 不是有效的 CSS 选择器。`,
  "browser.noAws": (cause) => `AgentCore 需要 AWS 区域和凭证（--region、--profile）：${cause}`,
  "browser.notStarted": (cause) => `AgentCore 没能启动浏览器：${cause}`,
  "browser.noStream": "AgentCore 启动的浏览器没有可供自动化的连接。",
  "browser.stillBilled": (cause, command) => `警告：一个 AgentCore 浏览器没能停止，仍在计费：${cause}\n  ${command}`,
  "browser.unreachable": (host, cause) => `连不上位于 ${host} 的远程浏览器：${cause}`,
  "browser.profileFormat": (formatVersion, otherFormatVersion) =>
    `它的格式是 ${formatVersion}，而不是 ${otherFormatVersion}`,
  "browser.profileDamaged": "文件已损坏",
  "browser.profileUnread": (path, cause) => `无法读取浏览器档案 ${path}：${cause}。请升级 Sayso，或删除它后重新开始。`,
  "browser.profileInUse": (name) => `浏览器档案“${name}”正在使用中。请关闭使用它的浏览器，或换一个名字。`,
  "browser.profileTaken": (name) => `浏览器档案“${name}”已被别处接管，所以没有保存。`,
  "tunnel.notThrough": (local, code) =>
    `应答的是 ngrok 而不是 ${local}，错误码 ${code}。请检查应用是否在运行、--tunnel-ttl 是否到期，以及 ngrok 套餐的限额。`,
  "tunnel.noCookies": (local) => `通往 ${local} 的隧道拒绝了一个不带 Cookie 的请求。隧道的密钥就在 Cookie 里。`,
  "tunnel.notOpened": (cause) => `ngrok 没能打开隧道：${cause}`,
  "tunnel.origin": "应为 http://localhost:3000 这样的地址",
  "tunnel.seconds": "应为秒数",
  "tunnel.late": (seconds) => `ngrok 在 ${seconds} 秒内没有打开隧道。请检查网络。`,
  "tunnel.keeperEnded": "隧道还没打开，维持它的进程就结束了。",
};
