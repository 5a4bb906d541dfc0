// What the console's server and the controller of `author` refuse.
export const CONSOLE = {
  "console.otherHost": "The console answers only to 127.0.0.1 and localhost.",
  "console.otherOrigin": "The console takes requests only from its own page.",
  "console.noToken": "Open the whole address that `sayso console` or `sayso studio` printed. It changes at each start.",
  "console.answered": "That question has been answered already, or is no longer asked.",
  "console.noFile": "The report has no such file.",
  "console.portTaken": (port: string, cause: string) =>
    `The console cannot use port ${port} (${cause}). Leave --port out to take a free one.`,
  "author.running": (runDir: string) => `${runDir} already has a controller. Stop it, or use another --run-dir.`,
  "author.earlierWork": (runDir: string) => `${runDir} holds earlier work, which would be lost. Use another --run-dir.`,
  "author.notRunning": (runDir: string) =>
    `${runDir} has no running controller. Start one with: sayso author start --url URL --run-dir DIR`,
};
