import { defineConfig } from "vitest/config";

const limits = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "quick", include: ["test/**/*.test.ts"], exclude: ["test/slow/**"], ...limits } },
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
    ],
  },
});
