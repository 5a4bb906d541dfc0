import type { PLATFORM as EN } from "../../en/messages/platform.ts";

export const PLATFORM: typeof EN = {
  "platform.noSqlite": (cause) =>
    `无法加载用来保存运行记录的 SQLite（${cause}）。请改用自带 SQLite 的 Node 22.16 或更新版本。在 x64 的 Windows 电脑上，也可以安装 Microsoft Visual C++ 可再发行程序包。`,
};
