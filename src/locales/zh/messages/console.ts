import type { CONSOLE as ENGLISH } from "../../en/messages/console.ts";

export const CONSOLE: typeof ENGLISH = {
  "console.otherHost": "控制台只接受通过 127.0.0.1 和 localhost 的访问。",
  "console.otherOrigin": "控制台只接受它自己的页面发来的请求。",
  "console.noToken": "请打开 `sayso console` 或 `sayso studio` 输出的完整地址。每次启动它都会变。",
  "console.answered": "这个问题已经回答过，或已不再需要回答。",
  "console.noFile": "报告里没有这个文件。",
  "console.portTaken": (port, cause) => `控制台无法使用端口 ${port}（${cause}）。不加 --port 就会自动选一个空闲端口。`,
  "author.running": (runDir) => `${runDir} 已经有控制进程了。请停掉它，或换一个 --run-dir。`,
  "author.earlierWork": (runDir) => `${runDir} 里有以前的成果，继续会把它覆盖。请换一个 --run-dir。`,
  "author.notRunning": (runDir) =>
    `${runDir} 没有正在运行的控制进程。启动方法：sayso author start --url URL --run-dir DIR`,
};
