import type { STARTING as EN } from "../../en/messages/starting.ts";

const NETWORK_FAULTS: Record<string, string> = {
  ERR_CONNECTION_REFUSED: "拒绝连接",
  ERR_CONNECTION_RESET: "中断了连接",
  ERR_CONNECTION_TIMED_OUT: "连接超时",
  ERR_NAME_NOT_RESOLVED: "的域名解析不了",
  ERR_EMPTY_RESPONSE: "没有返回任何内容",
  ERR_TOO_MANY_REDIRECTS: "重定向次数太多",
  ERR_UNSAFE_PORT: "的端口被浏览器禁用",
  ERR_CERT_AUTHORITY_INVALID: "的证书不受信任",
  ERR_CERT_DATE_INVALID: "的证书不在有效期内",
  ERR_CERT_COMMON_NAME_INVALID: "的证书与域名不符",
};

/** The browser's code stays, as a developer will ask for it. */
const networkFault = (reason: string) =>
  reason.replace(/^net::(\w+) at (.*)/, (_, code, url) => `${url} ${NETWORK_FAULTS[code] ?? "访问出错"}，${code}`);

export const STARTING: typeof EN = {
  "config.noFile": (path) => `${path} 不存在。--config 后面应是配置文件的路径。`,
  "config.noEnvironment": (name, file, known) =>
    `${file} 中没有名为“${name}”的环境。${known ? `现有的环境：${known}。` : '请在 "environments" 下添加。'}`,
  "config.unreadable": (place, path, cause) => `${place}：无法读取 ${path}。${cause}`,
  "config.noVariable": (place, name) =>
    `${place} 用到了 {{${name}}}，但它没有值。请用 --var 或 SAYSO_VAR_${name} 提供。`,
  "config.loginInFirefox":
    "HTTP 认证只能用于 Chromium，因为 Firefox 可能把登录信息发给别的源。请去掉它，或去掉 --browser firefox。",
  "config.needsBaseUrl": (key) => `${key} 只用于被测应用自己的地址，请先设置 baseUrl。`,
  "page.notLoaded": (reason) => `页面没有打开（${networkFault(reason)}）。请确认应用正在这个地址运行。`,
  "page.untrusted": (reason) =>
    `页面没有打开（${networkFault(reason)}）。如果这是测试服务器自己的证书，请加上 --ignore-https-errors。`,
  "server.inUse": (url) =>
    `${url} 已有服务在运行，webServer 的命令无法在这个地址启动应用。请先停掉它；如果就是要测它，请设置 "reuseExistingServer": true。`,
  "server.ended": (url, output) => `${url} 还没有响应，webServer 的命令就退出了。\n${output}`.trim(),
  "server.silent": (url, seconds, output) =>
    `webServer 的命令启动 ${seconds} 秒后，${url} 仍没有响应。请检查 url，或调大 timeout。\n${output}`.trim(),
  "server.notInCloud":
    'webServer 在本机运行，而提交到云端的运行不在本机。请改用 sayso run，或在某个环境中设置 "webServer": null。',
  "shard.unread": (given) => `--shard：“${given}”不是分片的写法。三片中的第二片写作 2/3。`,
  "shard.noWorkbooks": "分片运行不会改动工作簿。全部结果由 sayso merge-reports 写入。",
  "repeat.unread": (given, most) => `--repeat-each：“${given}”不是 1 到 ${most} 之间的整数。`,
  "lastFailed.noRun": "--last-failed：这里还没有已结束的运行。",
  "lastFailed.none": (runId) => `没有要运行的用例：上一次运行 ${runId} 全部通过。`,
  "lastFailed.gone": (count) => `没有要运行的用例：上一次未通过的 ${count} 条用例都不在这些测试中。`,
  "lastFailed.left": (count) => `上一次未通过的用例中，有 ${count} 条不在这些测试中。`,
  "merge.noShard": (path) => `${path} 中没有用 --shard 运行得到的报告。`,
  "merge.unlike": (one, other) => `${one} 和 ${other} 不是同一次运行的分片：用例不同，或分片总数不同。`,
  "merge.twice": (shard, one, other) => `分片 ${shard} 有两份报告：${one} 和 ${other}。请指明用哪一份。`,
  "merge.missing": (shards) => `缺少分片 ${shards} 的报告，没有合并。`,
  "merge.unfinished": (path) => `${path} 对应的运行还在等待回答。请先用 sayso resume 把它运行完。`,
  "merge.noFile": (path) => `报告中缺少 ${path}，没有合并。`,
  "merge.noWorkbook": (file) => `这里没有 ${file}，结果没有写入。`,
};
