import type { Backend } from "../backend/backend.ts";
import type { CloudFlags } from "../backend/cloud/settings.ts";
import type { Param } from "../core/message.ts";
import { inputError } from "../locales/input-errors.ts";
import { flagOf, type Settings } from "../project/settings.ts";
import { printWarnings } from "../report/progress.ts";
import { worded } from "../report/say.ts";
import type { Io } from "./io.ts";

export type BackendFlags = CloudFlags & { backend?: string; reportDir?: string };

const CLOUD_ONLY = ["temporalAddress", "temporalNamespace", "temporalTls", "s3Bucket", "prefix", "workerVariant"];

export function isCloud(flags: BackendFlags, { env }: Io): boolean {
  const name = flags.backend ?? (env.SAYSO_BACKEND || "local");
  if (name !== "local" && name !== "cloud")
    throw inputError("cli.badBackend", flags.backend ? "--backend" : "SAYSO_BACKEND", name);
  const stray = CLOUD_ONLY.find((key) => key in flags);
  if (name === "local" && stray) throw inputError("cli.cloudFlag", flagOf(stray));
  return name === "cloud";
}

export const warningPrinter =
  ({ stderr }: Io) =>
  (why: Param) =>
    printWarnings(stderr, [{ level: "warning", text: worded(why) }]);

export async function openBackend(flags: BackendFlags, settings: Settings, io: Io): Promise<Backend> {
  if (!isCloud(flags, io)) return (await import("../backend/local/local-backend.ts")).localBackend(settings);
  const { readCloudSettings } = await import("../backend/cloud/settings.ts");
  const { openCloud } = await import("../backend/cloud/cloud.ts");
  const { cloudBackend } = await import("../backend/cloud/cloud-backend.ts");
  const cloud = await openCloud(readCloudSettings(flags, settings, io.env), warningPrinter(io));
  return cloudBackend(cloud, { settings, reportDir: flags.reportDir });
}
