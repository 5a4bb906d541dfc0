import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { elsewhere } from "../verdicts/scenarios.ts";
import { installed } from "./support/programs.mjs";

const program = installed("firefox", "firefox=157", "gtk3", "alsa-lib");
// It looks for GTK only in the system's folders, where there may be none.
const path = `${program}-with-libraries`;
const script = `#!/bin/sh\nLD_LIBRARY_PATH="${join(program, "../../lib")}" exec "${program}" "$@"\n`;
writeFileSync(path, script, { mode: 0o755 });
elsewhere.flags = ["--browser=firefox", `--browser-path=${path}`, "--max-concurrency=2"];
// Typing in a frame of another origin is not confirmed there, and a native drag drops nothing.
elsewhere.without = ["windows and frames (1)", "dragging"];

await import("../verdicts/seeing.test.ts");
await import("../verdicts/acting.test.ts");
await import("../verdicts/widgets.test.ts");
await import("../slow/requests.test.ts");
await import("../slow/downloaded-cells.test.ts");
await import("../slow/page-health.test.ts");
