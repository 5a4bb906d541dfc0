import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// The keys of runs that a test leaves unfinished must not gather in the home folder.
process.env.XDG_STATE_HOME = join(tmpdir(), "sayso-test-state");
// Tests read the terminal in English, whatever the machine's locale.
process.env.SAYSO_LANGUAGE = "en";

// With this folder named, every process of a test notes there the messages that it raises, for the project `messages`.
if (process.env.RAISED_MESSAGES)
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --import=${new URL("test/support/note-messages.mjs", import.meta.url)}`;

const limits = { testTimeout: 60_000, hookTimeout: 60_000 };

/** Files that start many runs or read many sentences each. `npm test` leaves them to CI, and so stays under five minutes on two cores. */
const LONG = [
  "authoring/author",
  "cli/{breakdowns,lacking,in-chinese,later-in-chinese,languages,newcomer,prune,stopping}",
  "console/{console,history,questions,model-use}",
  "durable/{background,questions}",
  "language/lossless",
  "model/{case,close-calls,doubts,generated-lies,goals,liar,lock,providers,agent,workbook}",
  "report/report",
  "secrets/{lock-ids,outputs}",
  "sdk/{actions,examples,profiles}",
  "verdicts/{shorthand,causes,causes-beyond,causes-rare,paraphrases}",
  "workbook/{own-rows,running,samples}",
].map((name) => `test/${name}.test.ts`);

export default defineConfig({
  test: {
    // Vitest would keep a core free, which on two leaves one worker that mostly waits for a browser.
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{slow,services,after}/**", ...LONG],
          ...limits,
        },
      },
      { test: { name: "long", include: LONG, ...limits } },
      // These start once the others have ended, and one file at a time, as each keeps the machine busy.
      {
        test: {
          name: "slow",
          include: ["test/slow/*.test.ts"],
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          ...limits,
        },
      },
      // These need more than Node and a browser. Each file installs and starts only what it uses.
      {
        test: {
          name: "services",
          include: ["test/services/*.test.ts"],
          sequence: { groupOrder: 2 },
          fileParallelism: false,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      { test: { name: "messages", include: ["test/after/*.test.ts"], sequence: { groupOrder: 3 }, ...limits } },
    ],
  },
});
