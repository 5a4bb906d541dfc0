import { existsSync } from "node:fs";
import { mkdtemp, rename, rm, utimes } from "node:fs/promises";
import { join } from "node:path";
import { inputError, whyOf } from "../../locales/input-errors.ts";
import { loadProject } from "../../project/project.ts";
import type { Settings } from "../../project/settings.ts";
import { stepsFolder } from "../../project/settings.ts";
import { nameOfPath } from "../../suite/files.ts";
import { sha256 } from "../../util/digest.ts";
import { whenReleased } from "../../util/held-files.ts";
import { removeFolder } from "../../util/temporary.ts";
import { unusedVariants } from "../prune/variants.ts";
import { type Snapshot, snapshotSteps, writeSnapshot } from "../snapshots.ts";
import { makePrivateFolder, variantsFolder } from "../state-folder.ts";
import { CloudError } from "./cloud-error.ts";
import { LAYOUT } from "./names.ts";
import type { Store } from "./store.ts";

/** A name for one content of a folder of custom steps. A push moves the name, and leaves the old content. */
export interface Variant {
  name: string;
  digest: string;
  files: number;
  pushedAt?: string;
}

/** It has no steps, and is always there. */
export const BASE: Variant = { name: "base", digest: sha256("[]"), files: 0 };

/** Unpacks inside the project, so that the steps find its packages. */
async function load(digest: string, read: () => Promise<Snapshot>, settings: Settings) {
  const cache = variantsFolder(settings);
  const root = join(cache, digest);
  if (!existsSync(root)) {
    await makePrivateFolder(cache);
    const draft = await mkdtemp(`${root}-`);
    try {
      await writeSnapshot(await read(), join(draft, "steps"));
      await whenReleased(() => rename(draft, root));
    } catch (error) {
      await rm(draft, { recursive: true, force: true });
      // Another process may have been quicker.
      if (!existsSync(root)) throw error;
    }
  }
  await utimes(root, new Date(), new Date()).catch(() => {});
  // A worker ends no run of its own, and so would never prune.
  for (const old of await unusedVariants(settings)) await removeFolder(old).catch(() => {});
  const { steps, hooks } = await loadProject({ ...settings, cwd: root, stepsDir: undefined, flowsDir: undefined });
  return { steps, hooks };
}

/** The custom steps and hooks of exactly that content. */
export async function loadVariant(store: Store, { name, digest }: Variant, settings: Settings) {
  if (digest === BASE.digest) return { steps: [], hooks: [] };
  const read = async () => {
    const files = await store.get<Snapshot>(LAYOUT.bundle(digest));
    if (!files) throw inputError("cloud.variantGone");
    return files;
  };
  return load(digest, read, settings).catch((error: unknown) => {
    throw error instanceof CloudError ? error : inputError("cloud.badVariant", name, whyOf(error));
  });
}

/** Stores the project's folder of custom steps under a name, once it has been seen to load by itself. */
export async function pushVariant(store: Store, name: string, settings: Settings): Promise<Variant> {
  if (name === BASE.name) throw inputError("cloud.baseVariant");
  const [files, folder] = [await snapshotSteps(settings), nameOfPath(stepsFolder(settings), settings.cwd)];
  if (files.length === 0) throw inputError("cloud.noSteps", folder);
  const digest = sha256(JSON.stringify(files));
  await load(digest, async () => files, settings).catch((error: unknown) => {
    throw inputError("cloud.outsideVariant", whyOf(error), folder);
  });
  const variant = { name, digest, files: files.length, pushedAt: new Date().toISOString() };
  await store.put(LAYOUT.bundle(digest), files);
  await store.put(LAYOUT.variant(name), variant);
  return variant;
}

export async function listVariants(store: Store): Promise<Variant[]> {
  const names = await store.bucket.list(LAYOUT.variant());
  return [BASE, ...(await Promise.all(names.map((name) => findVariant(store, name))))];
}

export async function findVariant(store: Store, name: string): Promise<Variant> {
  const variant = name === BASE.name ? BASE : await store.get<Variant>(LAYOUT.variant(name));
  if (variant) return variant;
  const known = [BASE.name, ...(await store.bucket.list(LAYOUT.variant()))].join(", ");
  throw inputError("cloud.noVariant", name, known);
}
