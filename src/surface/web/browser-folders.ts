import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { abandonedFolders, removeFolder, TemporaryFolder } from "../../util/temporary.ts";

const PROFILE = /playwright_\w+_profile-\w+$/;

/**
 * Starts a browser so that its temporary folders can be found if this process is killed. Playwright takes a folder for
 * downloads, but makes the profile's itself, and tells its name only to the browser.
 */
export async function withOwnFolders(
  executablePath: string,
  launch: (artifactsDir: string) => Promise<Browser>,
  onSpawn: () => void,
) {
  const folder = new TemporaryFolder();
  const onChild = (published: unknown) => {
    const child = (published as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (child.spawnfile !== executablePath) return;
      for (const name of child.spawnargs.flatMap((argument) => PROFILE.exec(argument) ?? [])) folder.adopt(name);
      onSpawn();
    });
  };
  subscribe("child_process", onChild);
  // A worker, or a program that uses the SDK, ends no run after which this would be done.
  void abandonedFolders().then((paths) => Promise.allSettled(paths.map(removeFolder)));
  try {
    const artifactsDir = join(folder.path, "artifacts");
    await mkdir(artifactsDir);
    return (await launch(artifactsDir)).on("disconnected", () => folder.remove());
  } catch (error) {
    folder.remove();
    throw error;
  } finally {
    unsubscribe("child_process", onChild);
  }
}
