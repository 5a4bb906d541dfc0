import type { Param } from "../../core/message.ts";
import { message } from "../../locales/messages.ts";
import { requirePeers } from "../../locales/missing-peers.ts";
import { type CloudSettings, required } from "./settings.ts";
import { openStore, type Store } from "./store.ts";
import type { Temporal } from "./temporal.ts";

/** One environment, as a command or a worker reaches it. */
export interface Cloud {
  settings: CloudSettings;
  store: Store;
  temporal: Temporal;
  warn(why: Param): void;
}

export const CLOUD_PEERS = ["@temporalio/client", "@aws-sdk/client-s3"];

export async function openCloud(settings: CloudSettings, warn: Cloud["warn"], open = openStore): Promise<Cloud> {
  requirePeers(message("cloud.backend"), CLOUD_PEERS);
  required(settings, "temporalAddress");
  const [store, { Temporal }] = await Promise.all([open(settings, warn), import("./temporal.ts")]);
  return { settings, store, temporal: await Temporal.open(settings, store.key), warn };
}
