// What a computer may lack.

export const PLATFORM = {
  "platform.noSqlite": (cause: string) =>
    `SQLite, in which runs are stored, cannot be loaded (${cause}). Use Node 22.16 or later, which has its own. On an x64 Windows PC, installing the Microsoft Visual C++ Redistributable also mends it.`,
  system: (english: string, _code: string, _path: string) => english,
  "platform.readOnly": (path: string) => `${path} is on a read-only file system`,
  "platform.needsPeers": (purpose: string, command: string) =>
    `${purpose} needs more packages. Install them beside Sayso: ${command}`,
};
