import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/input-error.ts";
import type { RunResult } from "../core/result.ts";
import { messageOf } from "../core/text.ts";
import { renderHtml } from "./html.ts";
import { renderJunit } from "./junit.ts";

export const renderJson = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** `reports/<run-id>/`: what a run leaves for people and tools. */
export class ReportFolder {
  readonly path: string;
  #screenshots = 0;

  private constructor(path: string) {
    this.path = path;
  }

  static async create(path: string): Promise<ReportFolder> {
    await mkdir(path, { recursive: true }).catch((error: unknown) => {
      throw new InputError(
        `The report's folder cannot be made (${messageOf(error)}). Use --report-dir or --no-report.`,
      );
    });
    return new ReportFolder(path);
  }

  async saveScreenshot(image: Buffer): Promise<string> {
    this.#screenshots += 1;
    const name = `screenshots/${this.#screenshots}.jpg`;
    await mkdir(join(this.path, "screenshots"), { recursive: true });
    await writeFile(join(this.path, name), image);
    return name;
  }

  async write(result: RunResult): Promise<void> {
    await writeFile(join(this.path, "manifest.json"), renderJson(result));
    await writeFile(join(this.path, "junit.xml"), renderJunit(result));
    await writeFile(join(this.path, "index.html"), renderHtml(result));
  }
}
