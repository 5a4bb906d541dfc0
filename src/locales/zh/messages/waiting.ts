import type { WAITING as EN } from "../../en/messages/waiting.ts";

export const WAITING: typeof EN = {
  "work.load": "页面加载",
  "work.loadOf": (address) => `${address} 的加载`,
  "work.request": (address) => `对 ${address} 的请求`,
  "work.body": "响应内容的读取",
  "work.timer": (ms) => `${ms} 毫秒的定时器`,
  "work.animation": "动画",
  "work.task": "页面交给浏览器的任务",
  "work.socket": "套接字上的回复",
  "work.stream": "事件流",
  "work.worker": "后台线程的任务",
  "work.indicator": "加载提示",
  "work.message": (text) => `提示“${text}”`,
  "work.navigation": "页面跳转",
  "work.window": "新窗口的打开",
  "work.download": (name) => `${name} 的下载`,
  "work.spinner": "加载图标背后的任务",
  "work.change": "屏幕上的变化",
  "wait.unsettled": (work) =>
    `页面尚未稳定（${work}还没有结束），现在显示的内容不能作为依据。如果只是较慢，请调大 --step-timeout。`,
  "hang.page": (address, seconds) =>
    `页面 ${address} 已停止响应：脚本连续运行了 ${seconds} 秒。如果只是较慢，请调大 --page-timeout。`,
  "hang.server": (address, seconds) =>
    `页面 ${address} 没能加载：服务器 ${seconds} 秒没有应答。如果只是较慢，请调大 --page-timeout。`,
  "hang.halfLoaded": (work, seconds) =>
    `页面没能加载完：${work}过了 ${seconds} 秒还没有结束。如果只是较慢，请调大 --page-timeout。`,
  "hang.alerts": (text, count) => `页面已连续弹出 ${count} 个警告框，仍未停止：“${text}”。`,
  "hang.dialog": (text) => `浏览器的对话框“${text}”还开着，挡住了页面。请先确认或取消它。`,
  "wait.late": "起初并非如此，等了一会儿才成立。如果这样也可以，请写：等待……。",
  "wait.slowAction": (seconds) => `现在成立，但之前的操作用了 ${seconds} 秒，可能已经超时。`,
  "wait.neverShown": "它不在页面上，但之前也没有见到，可能从未出现。如果这样也可以，请写：等待……消失。",
  "wait.unscrolled": "页面随滚动不断显示更多内容，没能读到末尾。请先用搜索或筛选缩小范围，或调大 --step-timeout。",
  "doubt.help": "文字在字段旁，但没有标记为错误，可能只是一直都在的说明。",
  "doubt.asksNothing": "有对话框打开，但看不出它在请求确认。请检查其中的文字。",
  "wait.cutShort": (shown) => `页面里有这些文字，但只显示到“${shown}”。请检查显示出来的部分。`,
};
