import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import type { Download as BrowserDownload } from "playwright-core";
import type { Message } from "../../core/message.ts";
import type { Download } from "../../core/screen.ts";
import { work } from "../work.ts";

const MOST_BYTES_READ = 10 * 1024 * 1024;

export class Downloads {
  readonly finished: Download[] = [];
  /** Where the files are. One that is too large, or on a remote browser's machine, is left out. */
  readonly paths = new WeakMap<Download, string>();
  readonly #underWay = new Set<Download>();

  get pending(): Message | undefined {
    const [download] = this.#underWay;
    return download && work("download", download.name);
  }

  async receive(incoming: BrowserDownload): Promise<void> {
    const download: Download = { name: incoming.suggestedFilename(), byLastAction: true };
    this.#underWay.add(download);
    try {
      const path = await incoming.path();
      // A remote browser's file is on its own machine.
      const bytes = existsSync(path) && (await stat(path)).size <= MOST_BYTES_READ ? await readFile(path) : undefined;
      if (bytes && isUtf8(bytes)) download.text = new TextDecoder().decode(bytes);
      if (bytes) this.paths.set(download, path);
      this.finished.push(download);
    } catch {
      // A download that broke off has not happened, which is what a check will say.
    } finally {
      this.#underWay.delete(download);
    }
  }

  beginAction(): void {
    for (const download of [...this.finished, ...this.#underWay]) download.byLastAction = false;
  }
}
