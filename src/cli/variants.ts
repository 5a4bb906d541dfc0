import { type CloudFlags, readCloudSettings } from "../backend/cloud/settings.ts";
import { openStore } from "../backend/cloud/store.ts";
import { listVariants, pushVariant, type Variant } from "../backend/cloud/variants.ts";
import { loadSettings } from "../project/settings.ts";
import { renderJson } from "../report/json.ts";
import { printer } from "../report/terminal.ts";
import { counted } from "../util/text.ts";
import { warningPrinter } from "./backends.ts";
import type { Io } from "./io.ts";

type Flags = CloudFlags & { stepsDir?: string; json?: boolean };

async function open(flags: Flags, io: Io) {
  const { stepsDir, region, profile } = flags;
  const settings = await loadSettings({ stepsDir, region, profile }, io.env, io.cwd);
  const cloud = readCloudSettings(flags, settings, io.env);
  return { settings, name: cloud.workerVariant, store: await openStore(cloud, warningPrinter(io)) };
}

const describe = ({ name, digest, files, pushedAt = "" }: Variant) =>
  [name.padEnd(20), digest.slice(0, 12), counted(files, "file"), pushedAt].join("  ").trimEnd();

export async function pushWorker(flags: Flags, io: Io): Promise<void> {
  const { store, name, settings } = await open(flags, io);
  printer(io.stdout)(describe(await pushVariant(store, name, settings)));
}

export async function listWorkers(flags: Flags, io: Io): Promise<void> {
  const variants = await listVariants((await open(flags, io)).store);
  if (flags.json) io.stdout.write(renderJson(variants));
  else for (const variant of variants) printer(io.stdout)(describe(variant));
}
