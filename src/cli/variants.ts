import { type CloudFlags, readCloudSettings } from "../backend/cloud/settings.ts";
import { openStore } from "../backend/cloud/store.ts";
import { listVariants, pushVariant, type Variant } from "../backend/cloud/variants.ts";
import { counted } from "../core/text.ts";
import { loadSettings } from "../project/settings.ts";
import { renderJson } from "../report/report-folder.ts";
import { printer } from "../report/terminal.ts";
import type { Io } from "./io.ts";

const storeOf = (flags: CloudFlags, io: Io) =>
  openStore(readCloudSettings(flags, io.env), (text) => printer(io.stderr)(`warning: ${text}`));

const describe = ({ name, digest, files, pushedAt = "" }: Variant) =>
  [name.padEnd(20), digest.slice(0, 12), counted(files, "file"), pushedAt].join("  ").trimEnd();

export async function pushWorker(flags: CloudFlags & { stepsDir?: string }, io: Io): Promise<void> {
  const { workerVariant } = readCloudSettings(flags, io.env);
  const settings = await loadSettings({ stepsDir: flags.stepsDir }, io.env, io.cwd);
  printer(io.stdout)(describe(await pushVariant(await storeOf(flags, io), workerVariant, settings)));
}

export async function listWorkers(flags: CloudFlags & { json?: boolean }, io: Io): Promise<void> {
  const variants = await listVariants(await storeOf(flags, io));
  if (flags.json) io.stdout.write(renderJson(variants));
  else for (const variant of variants) printer(io.stdout)(describe(variant));
}
