import type { SETTINGS as ENGLISH } from "../../en/messages/settings.ts";

export const SETTINGS: typeof ENGLISH = {
  "config.place": "应为国家代码，或 locale、timeZone、latitude 和 longitude",
  "config.profileName": "应为不超过 64 个字母、数字、点和短横线组成的名称",
  "config.proxyUrl": "应为以 http://、https:// 或 socks5:// 开头的网址",
  "config.appId": "只能包含字母、数字、点和下划线",
  "config.certificate": "应给出 certPath 和 keyPath，或者 pfxPath",
  "config.oneLine": "只能有一行",
  "config.browser": "应为 chromium（也包括 Chrome 和 Edge）或 firefox。Sayso 不支持 WebKit",
  "config.remoteBrowser": "应为 agentcore、agentcore:ID，或以 ws://、wss://、http://、https:// 开头的 CDP 地址",
  "config.value": "应为文字、数字、true 或 false",
  "config.model": "应为 openai-compatible/名称、openai/名称、anthropic/名称、bedrock/名称 或 agent",
  "config.boolean": "应为 true 或 false",
  "config.workbookPath": "应为工作簿的绝对路径",
  "config.absolute": "必须是绝对路径",
  "config.controlCharacter": "含有控制字符：每个反斜杠请写两遍",
  "config.blank": "不能为空",
  "config.object": "应为一个对象",
  "config.noName": "至少要给出一个",
  "config.noRange": "至少要给出一个范围",
  "config.httpUrl": "应为以 http:// 或 https:// 开头的网址",
  "config.exportIt": '每个定义都要导出：export const name = step("…", async ({ page }) => { … })。',
  "config.notLoaded": (file: string, cause: string) => `${file} 加载失败：${cause}`,
  "config.theStep": (pattern: string) => `步骤“${pattern}”`,
  "config.notExported": (where: string, what: string, exportIt: string) =>
    `${where} 定义了${what}，但没有导出。${exportIt}`,
  "config.foreignSteps": (path: string) =>
    `${path} 无法运行：自定义步骤必须是 .ts、.mts、.js 或 .mjs 文件。请改写，或把它移出这个文件夹。`,
  "config.emptyFlow": (place: string) => `${place}：这个流程没有步骤。请补上，或删除它。`,
  "config.untitledFlow": (place: string) => `${place}：流程需要标题，步骤靠标题来调用它。`,
  "config.backslashes": "每个反斜杠请写两遍",
  "config.punctuation": "请检查引号、逗号和括号，它们都要用英文半角",
  "config.badJson": (_cause: string, advice: string) => `这不是有效的 JSON。${advice}。`,
  "config.longNumber": "这个数字太长，无法精确保存。请给它加上引号。",
  "config.keyTwice": (value: string) => `“${value}”出现了两次。请只保留一个。`,
  "config.noFolder": (kind: string, named: string) =>
    `${kind} 文件夹 ${named} 不存在。请创建它，或改正 --${kind}-dir。`,
  "config.definedTwice": (pattern: string, twin: string, place: string) =>
    `“${pattern}”定义了两次，分别在 ${twin} 和 ${place}。请只保留一个。`,
  "config.notNumber": (place: string, given: string) => `${place}：“${given}”不是数字。`,
  "config.nameTwice": (place: string, name: string) => `${place}：不计空格，“${name}”出现了两次。请只保留一个。`,
  "config.shortGrace": (grace: string, leastBilledGraceS: string) =>
    `--grace ${grace} 太短，不能保证关闭按时计费的浏览器。请设为 ${leastBilledGraceS} 或更长。`,
  "config.noBrowser": (install: string) =>
    `没有找到 Chrome、Edge 或 Chromium。请运行 \`${install}\`，或设置 SAYSO_BROWSER_PATH。`,
  "config.browserFailed": (executablePath: string, cause: string) =>
    `浏览器 ${executablePath} 没能启动。请用 SAYSO_BROWSER_PATH 指定另一个，或解决下面的问题：\n${cause}`,
  "config.noBrowserAt": (browserPath: string) => `${browserPath} 处没有浏览器。请改正 --browser-path，或去掉它。`,
  "config.installing": "没有找到 Chrome、Edge 或 Chromium，正在安装 Chromium。",
  "config.notInstalled":
    "Chromium 安装失败，原因见上。请自行安装 Chrome、Edge 或 Chromium（Debian：sudo apt-get install chromium-headless-shell），或用 SAYSO_BROWSER_PATH 指定一个。",
  "config.aHook": (kind: string) => `一个钩子（${kind}）`,
  "config.noFunction": (advice: string) => `它没有可执行的函数。${advice}`,
  "config.notXlsx": "必须是 .xlsx 文件。请用 Excel 或 WPS 打开，另存为“Excel 工作簿 (.xlsx)”。",
  "config.noFirefox":
    "没有找到 Firefox。请安装（Debian：sudo apt-get install firefox-esr），或设置 SAYSO_BROWSER_PATH。",
};
