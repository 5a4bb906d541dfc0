import { elsewhere } from "../verdicts/scenarios.ts";
import { installed } from "./support/programs.mjs";

const path = installed("firefox", "firefox=157", "gtk3");
elsewhere.flags = ["--browser=firefox", `--browser-path=${path}`, "--max-concurrency=2"];
// Typing in a frame of another origin is not confirmed there, and a native drag drops nothing.
elsewhere.without = ["windows and frames (1)", "dragging"];

await import("../verdicts/seeing.test.ts");
await import("../verdicts/acting.test.ts");
await import("../verdicts/widgets.test.ts");
