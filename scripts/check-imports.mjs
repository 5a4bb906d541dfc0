// Keeps imports flowing one way and out of circles, as docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

/** Any folder may import `util/` too. */
const SHARED = ["core", "locales"];
const UP_TO_ENGINE = [
  ...SHARED,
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
const DOORS = ["sdk", "authoring", "console", "studio", "deploy", "cli"];

const MAY_IMPORT = {
  util: [],
  core: [],
  locales: ["core"],
  suite: SHARED,
  language: SHARED,
  screen: SHARED,
  surface: [...SHARED, "screen"],
  project: [...SHARED, "suite"],
  resolve: [...SHARED, "language", "project"],
  plan: [...SHARED, "suite", "project", "resolve"],
  schedule: SHARED,
  engine: [...SHARED, "screen", "surface"],
  execute: UP_TO_ENGINE,
  report: [...SHARED, "suite"],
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
  if (imported === "util") return undefined;
  // Custom steps are handed a page, so their definitions name its type.
  if (folder === "project" && imported === "surface" && typesOnly) return undefined;
  if (!MAY_IMPORT[folder]?.includes(imported)) return `may not import from ${imported}/`;
  return folder === "screen" && imported === "core" && !typesOnly ? "may import only types from core/" : undefined;
}

/** Each circle that a depth-first walk closes, as the files along it. Types and dynamic imports count. */
function findCircles(imports) {
  const [circles, path, done] = [[], [], new Set()];
  const visit = (file) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file]);
    if (path.includes(file) || done.has(file)) return;
    path.push(file);
    for (const imported of imports.get(file) ?? []) visit(imported);
    done.add(path.pop());
  };
  for (const file of imports.keys()) visit(file);
  return circles;
}

const problems = [];
const imports = new Map();
const files = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
for (const file of files.map((path) => path.replaceAll(sep, "/"))) {
  imports.set(file, new Set());
  for (const [, typesOnly, fixed, dynamic] of readFileSync(`src/${file}`, "utf8").matchAll(IMPORT)) {
    const specifier = fixed ?? dynamic;
    const problem = fault(file, specifier, typesOnly);
    if (problem) problems.push(`src/${file} ${problem}: "${specifier}"`);
    if (specifier.startsWith(".")) imports.get(file).add(posix.join(posix.dirname(file), specifier));
  }
}
for (const circle of findCircles(imports)) problems.push(`These import in a circle: ${circle.join(" → ")}`);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
