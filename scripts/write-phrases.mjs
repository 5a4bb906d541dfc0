// Writes docs/phrases.md from the phrase tables. A test fails when it is stale.
import { writeFileSync } from "node:fs";
import { renderReference } from "../dist/language/reference.js";

writeFileSync(new URL("../docs/phrases.md", import.meta.url), renderReference());
