// What a computer may lack.

export const PLATFORM = {
  "platform.noSqlite": (cause: string) =>
    `SQLite, in which runs are stored, cannot be loaded (${cause}). Use Node 22.16 or later, which has its own. On an x64 Windows PC, installing the Microsoft Visual C++ Redistributable also mends it.`,
};
