import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { inputError } from "../locales/input-errors.ts";
import { whyUnwritable } from "../locales/unwritable.ts";
import { CONFIG_FILE } from "../project/config.ts";
import { loadSettings } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { LOCALE, messagePrinter, say } from "../report/say.ts";
import { printer } from "../report/terminal.ts";
import { statIfThere } from "../suite/files.ts";
import { starterWorkbook } from "../suite/workbook/starter.ts";
import { ensureBrowser } from "../surface/web/install-browser.ts";
import { GITIGNORE, ignoreReports } from "./ignore-reports.ts";
import type { Io } from "./io.ts";
import { STARTERS } from "./starters.ts";

const SCHEMA = "./node_modules/sayso/schemas/config.schema.json";
const WORKBOOK = "cases.xlsx";

/** Writes what is missing, and never replaces a file. */
export async function init(flags: { workbook?: boolean; baseUrl?: string }, io: Io): Promise<void> {
  const starter = STARTERS[LOCALE];
  const settings = await loadSettings({ baseUrl: flags.baseUrl }, io.env, io.cwd);
  const $schema = (await statIfThere(join(io.cwd, SCHEMA))) && SCHEMA;
  const config = renderJson({ $schema, baseUrl: flags.baseUrl, variables: {}, pages: {}, accounts: {} });

  const others = Object.entries(starter).filter(([name]) => !name.endsWith(".feature"));
  const workbook = flags.workbook && starterWorkbook(LOCALE);
  const files = workbook ? { [WORKBOOK]: workbook, ...Object.fromEntries(others) } : starter;

  const print = printer(io.stdout);
  const refuse = (name: string) => (error: unknown) => {
    throw inputError("cli.unwritable", name, whyUnwritable(join(io.cwd, name), error));
  };
  for (const [name, content] of Object.entries({ [CONFIG_FILE]: config, ...files })) {
    const path = join(io.cwd, name);
    if (await statIfThere(path)) {
      print(say("cli.kept", name));
      continue;
    }
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, content, { flag: "wx" }))
      .catch(refuse(name));
    print(say("cli.created", name));
  }
  const ignoring = await ignoreReports(settings).catch(refuse(GITIGNORE));
  if (ignoring) print(say(`cli.${ignoring}`, GITIGNORE));
  if (!settings.remoteBrowser) await ensureBrowser(settings, messagePrinter(io.stderr));
  print(`\n${say("cli.next", workbook ? WORKBOOK : "features")}`);
}
