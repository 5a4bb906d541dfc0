import type { BEYOND as EN } from "../../en/messages/beyond.ts";

export const BEYOND: typeof EN = {
  "beyond.notOnScreen": "这不是屏幕上能看到的内容。请把它写成用例的一个步骤。",
  "beyond.needsBrowser": "这一步需要浏览器。",
  "beyond.otherOrigin": (origin) =>
    `用例和配置都没有提到 ${origin}，因此不会访问它。如需访问，请把它加到配置的“pages”中。`,
  "http.badAddress": (url) => `“${url}”不是 HTTP 地址。请写完整的地址，或写路径并设置基础网址。`,
  "http.badJson": (reason) => `正文以 JSON 开头，但不合法：${reason}`,
  "http.badStatus": (status) => `模拟的响应不能返回状态码 ${status}，请用 200 到 599。`,
  "http.noAnswer": (request, reason) => `${request} 没有得到响应：${reason}`,
  "http.unexpected": (request, answer) => `${request} 的响应是 ${answer}。如果这是预期的，请在下一步检查响应状态码。`,
  "http.noResponse": "用例还没有发送请求，或发送后暂停过。请先发送请求。",
  "http.notJson": "响应不是 JSON。",
  "http.notText": "响应不是 UTF-8 文本。",
  "http.noField": (path, body) => `${body} 中没有字段“${path}”`,
  "http.noHeader": (name) => `没有响应头“${name}”`,
  "http.hugeNumber": "这个数字位数太多，无法准确读取。",
  "http.stubInPause": "暂停会使模拟失效。请在等待之前写“取消所有模拟”。",
  "http.stubUnused": (url) => `模拟期间页面没有请求过 ${url}，用例没有测到它要测的内容。请检查地址，或删掉这条模拟。`,
};
