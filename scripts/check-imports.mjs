// Keeps imports flowing one way, as docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

const UP_TO_ENGINE = [
  "core",
  "suite",
  "language",
  "screen",
  "surface",
  "project",
  "resolve",
  "plan",
  "schedule",
  "engine",
];
const UP_TO_BACKEND = [...UP_TO_ENGINE, "execute", "report", "backend"];
const DOORS = ["sdk", "authoring", "console", "deploy", "cli"];

const MAY_IMPORT = {
  util: [],
  core: [],
  locales: ["core"],
  suite: ["core"],
  language: ["core"],
  screen: ["core"],
  surface: ["core", "screen"],
  project: ["core", "suite"],
  resolve: ["core", "language", "project"],
  plan: ["core", "suite", "project", "resolve"],
  schedule: ["core"],
  engine: ["core", "screen", "surface"],
  execute: UP_TO_ENGINE,
  report: ["core", "suite"],
  backend: UP_TO_BACKEND,
  ...Object.fromEntries(DOORS.map((door) => [door, [...UP_TO_BACKEND, ...DOORS]])),
};

/** These also run inside a page or a workflow, where there is no Node and no package. */
const SELF_CONTAINED = ["screen/", "schedule/", "language/", "surface/web/page/"];
const IMPORT = /^(?:import|export)( type)?\s(?:[^;"]*?\sfrom\s+)?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

function fault(file, specifier, typesOnly) {
  const [folder] = file.split("/");
  if (!specifier.startsWith(".")) {
    return SELF_CONTAINED.some((prefix) => file.startsWith(prefix)) ? "may import no package" : undefined;
  }
  const [imported] = posix.join(posix.dirname(file), specifier).split("/");
  if (imported === folder || imported === "..") return undefined;
  if (imported === "util" || (imported === "locales" && folder !== "core" && folder !== "util")) return undefined;
  // Custom steps are handed a page, so their definitions name its type.
  if (folder === "project" && imported === "surface" && typesOnly) return undefined;
  // Their files import "sayso", which the loader supplies.
  if (file === "project/custom-steps.ts" && specifier === "../sdk/index.ts") return undefined;
  if (!MAY_IMPORT[folder]?.includes(imported)) return `may not import from ${imported}/`;
  return folder === "screen" && !typesOnly ? "may import only types from core/" : undefined;
}

const files = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
for (const file of files.map((path) => path.replaceAll(sep, "/"))) {
  for (const [, typesOnly, fixed, dynamic] of readFileSync(`src/${file}`, "utf8").matchAll(IMPORT)) {
    const problem = fault(file, fixed ?? dynamic, typesOnly);
    if (!problem) continue;
    console.error(`src/${file} ${problem}: "${fixed ?? dynamic}"`);
    process.exitCode = 1;
  }
}
