import type { PLATFORM as EN } from "../../en/messages/platform.ts";

const SYSTEM_ERRORS: Record<string, string> = {
  ...{ ENOENT: "没有这个文件或文件夹", EEXIST: "已经存在", EISDIR: "这是文件夹", ENOTDIR: "路径中有一段不是文件夹" },
  ...{ EACCES: "没有权限", EPERM: "系统不允许这个操作", EBUSY: "正被别的程序占用", ENOTEMPTY: "文件夹不是空的" },
  ...{ ENOSPC: "磁盘已满", EDQUOT: "磁盘配额已用完", EROFS: "磁盘是只读的", ENAMETOOLONG: "名字太长" },
  ...{ EADDRINUSE: "端口已被占用", ECONNREFUSED: "连接被拒绝", ECONNRESET: "连接被断开", ETIMEDOUT: "连接超时" },
  ...{ ENOTFOUND: "找不到这个主机", EAI_AGAIN: "暂时查不到这个主机", EHOSTUNREACH: "无法到达这个主机" },
  ...{ ENETUNREACH: "网络不通", EPROTO: "加密连接没有建立起来", EPIPE: "连接已关闭" },
};

export const PLATFORM: typeof EN = {
  "platform.noSqlite": (cause) =>
    `无法加载用来保存运行记录的 SQLite（${cause}）。请改用自带 SQLite 的 Node 22.16 或更新版本。在 x64 的 Windows 电脑上，也可以安装 Microsoft Visual C++ 可再发行程序包。`,
  system: (english, code, path) =>
    SYSTEM_ERRORS[code] ? `${SYSTEM_ERRORS[code]}${path && `：${path}`}（${code}）` : english,
  "platform.readOnly": (path) => `${path} 所在的磁盘是只读的`,
  "platform.needsPeers": (purpose, command) => `${purpose}还需要一些软件包。请把它们和 Sayso 装在一起：${command}`,
};
