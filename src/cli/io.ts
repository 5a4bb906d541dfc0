import type { Writable } from "node:stream";
import type { Env } from "../project/settings.ts";
import type { Stream } from "../report/terminal.ts";

/** All that a command takes from its process. */
export interface Io {
  cwd: string;
  env: Env;
  stdin?: NodeJS.ReadStream;
  stdout: Stream & Writable;
  stderr: Stream;
}
