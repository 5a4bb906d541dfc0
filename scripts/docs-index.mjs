// Writes llms.txt and docs/manifest.json from the README's table of pages. With --check, it fails if they are stale.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { CONTRACT } from "../dist/authoring/contract.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const ALWAYS_READ = ["docs/agents.md", "docs/verdicts.md"];
const { description, version } = JSON.parse(readFileSync("package.json", "utf8"));
const rows = [...readFileSync("README.md", "utf8").matchAll(/^\| \[(.+?)\]\((docs\/.+?\.md)\) +\| (.+?) +\|$/gm)];

const documents = rows.map(([, title, path, covers]) => {
  const content = readFileSync(path);
  const sha256 = createHash("sha256").update(content).digest("hex");
  const twin = path.replace(/\.md$/, ".zh-CN.md");
  const chinese = existsSync(twin) ? twin : undefined;
  return { path, title, covers, bytes: content.length, sha256, alwaysRead: ALWAYS_READ.includes(path), chinese };
});
const unlisted = readdirSync("docs").filter(
  (name) => /(?<!\.zh-CN)\.md$/.test(name) && !documents.some(({ path }) => path === `docs/${name}`),
);
if (unlisted.length > 0) throw new Error(`The table in README.md does not list ${unlisted.join(", ")}.`);

const links = (always) =>
  documents
    .filter(({ alwaysRead }) => alwaysRead === always)
    .map(
      ({ title, path, covers, chinese }) => `- [${title}](${path}): ${covers}${chinese ? ` ([中文](${chinese}))` : ""}`,
    );
const contract = { protocolVersion: CONTRACT.protocolVersion, hash: CONTRACT.hash };
const files = {
  "docs/manifest.json": JSON.stringify({ formatVersion: 1, version, contract, documents }, null, 2),
  "llms.txt": [
    "# Sayso",
    `> ${description}.`,
    `[docs/manifest.json](docs/manifest.json) has each page's size and SHA-256. The authoring contract's hash is ${contract.hash}.`,
    "## Always read",
    links(true).join("\n"),
    "## By task",
    links(false).join("\n"),
  ].join("\n\n"),
};

for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) writeFileSync(path, `${text}\n`);
  else if (readFileSync(path, "utf8") !== `${text}\n`) {
    console.error(`${path} is stale. Run: npm run docs`);
    process.exitCode = 1;
  }
}
