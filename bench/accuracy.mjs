// Scores Sayso's verdicts, with no model and no config, on the scenarios in apps/ and the workbooks in workbooks/.
// Their true verdicts are model-labelled. The Django apps need Debian 12 and its Python; Redmine needs
// Debian 12 too, and root the first time, to install its packages.
import { readdirSync } from "node:fs";
import { print, scoreFeatures, scoreWorkbooks } from "./scoring.mjs";
import { here } from "./support.mjs";

const LEAST_RIGHT = 0.9;

const scenarios = [];
for (const app of readdirSync(here("apps"))) scenarios.push(...(await scoreFeatures("apps", app)));
print("Scenarios", scenarios, LEAST_RIGHT);
print("Workbook cases", await scoreWorkbooks("apps", "workbooks"), LEAST_RIGHT);
