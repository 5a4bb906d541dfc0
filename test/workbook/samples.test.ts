// The sample workbooks, which other programs wrote, once results have been written into them.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { withResults } from "../../src/suite/workbook/results.ts";
import { project, ROOT } from "../support/cli.ts";
import { open, partOf } from "./build.ts";

const FOLDER = join(ROOT, "bench/workbooks");
const VERDICTS = ["passed", "failed", "unverifiable", "error"];
const recordOf = (index) => `Record ${index} & <记录>.`;

const samples = await Promise.all(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith(".xlsx"))
    .map(async (name) => {
      const workbook = await open(readFileSync(join(FOLDER, name)));
      const entryOf = ({ test: { id } }, index) => [
        id,
        { verdict: VERDICTS[index % 4], lines: [{ text: recordOf(index) }] },
      ];
      return { name, workbook, written: withResults(workbook, new Map(workbook.cases.map(entryOf)), true) };
    }),
);

test.each(samples)("$name keeps every other part byte for byte", ({ workbook, written }) => {
  const [before, after] = [workbook.bytes, written].map((zip) => unzipSync(zip));
  expect(Object.keys(after)).toEqual(Object.keys(before));
  const changed = Object.keys(before).filter((part) => Buffer.compare(before[part], after[part]) !== 0);
  const own = workbook.cases.map(({ table }) => table.sheet.part);
  expect(changed).toEqual(expect.arrayContaining(own));
  // A summary on another sheet loses only the saved values of its formulas, which the results have outdated.
  const withoutSaved = (bytes, part) =>
    partOf(bytes, part).replace(/(?<=<\/f>)<v ?(?:\/>|>[^<]*<\/v>)| t="str"| spans="[^"]*"/g, "");
  for (const part of changed.filter((each) => !own.includes(each) && !/^xl\/(?:styles|tables\/)/.test(each)))
    expect(withoutSaved(written, part)).toBe(withoutSaved(workbook.bytes, part));
});

test.runIf(spawnSync("soffice", ["--version"]).status === 0)(
  "LibreOffice opens each, and finds its results",
  () => {
    const place = project(Object.fromEntries(samples.map(({ name, written }) => [name, written])));
    const profile = `-env:UserInstallation=${pathToFileURL(join(place.dir, "profile"))}`;
    const names = samples.map(({ name }) => name);
    execFileSync("soffice", [profile, "--headless", "--convert-to", "fods", ...names], {
      cwd: place.dir,
      stdio: "ignore",
    });
    for (const { name, workbook } of samples) {
      const found = place.read(name.replace(/xlsx$/, "fods")).match(/Record \d+(?= &amp; &lt;记录&gt;\.)/g);
      expect(new Set(found).size, name).toBe(workbook.cases.filter((each) => !each.test.skip).length);
    }
  },
  180_000,
);
