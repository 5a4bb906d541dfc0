// Scores the apps in new-apps/, whose tests a model wrote from the README alone. Sayso has since been mended against them,
// so this shows what has been kept, and is no first try. The apps need Debian 12, and root the first time.
import { existsSync, readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { print, scoreFeatures, scoreWorkbooks } from "./scoring.mjs";
import { chosen, here } from "./support.mjs";

const LEAST_RIGHT = 0.7;
const { values } = parseArgs({ options: { app: { type: "string" } } });

for (const app of chosen(values.app, readdirSync(here("new-apps")))) {
  const isWorkbook = existsSync(here(`new-apps/${app}/truth.json`));
  const scored = isWorkbook ? scoreWorkbooks("new-apps", `new-apps/${app}`) : scoreFeatures("new-apps", app);
  print(app, await scored, LEAST_RIGHT);
}
