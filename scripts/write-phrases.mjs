// Writes docs/phrases.md and its Chinese twin from the phrase tables. A test fails when either is stale.

import { writeFileSync } from "node:fs";
import { renderReference } from "../dist/language/reference.js";
import { renderChineseReference } from "../dist/language/reference-zh.js";

writeFileSync(new URL("../docs/phrases.md", import.meta.url), renderReference());
writeFileSync(new URL("../docs/phrases.zh-CN.md", import.meta.url), renderChineseReference());
