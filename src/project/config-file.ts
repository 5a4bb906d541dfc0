// Which file the settings come from, and what it says in the chosen environment.

import { readFile } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { inputError, whyOf } from "../locales/input-errors.ts";
import { parseInput } from "../locales/parse-input.ts";
import { statIfThere } from "../suite/files.ts";
import { CONFIG_FILE, type Config, configSchema } from "./config.ts";
import { readJsonFile } from "./json-file.ts";

type Written = Record<string, unknown>;

/** A client certificate's files, in base64. They travel with a run, to wherever it is driven. */
export type Certificate = Partial<Record<"cert" | "key" | "pfx", string>>;

const MERGED = ["variables", "pages", "accounts", "apps", "browser", "httpHeaders", "workbook"];
const FOLDERS = ["stepsDir", "flowsDir", "reportDir", "stateDir"];

function inEnvironment({ environments = {}, ...common }: Written, name: string | undefined, file: string): Written {
  const all = environments as Record<string, Written>;
  if (!name) return common;
  const own = Object.hasOwn(all, name) ? all[name] : undefined;
  if (!own) throw inputError("config.noEnvironment", name, file, Object.keys(all).join(", "));
  const merged = MERGED.filter((key) => own[key]).map((key) => [key, Object.assign({}, common[key], own[key])]);
  return { ...common, ...own, ...Object.fromEntries(merged) };
}

async function readCertificate({ clientCertificate }: Config, file: string, cwd: string) {
  if (!clientCertificate) return undefined;
  const certificate: Certificate = {};
  for (const part of ["cert", "key", "pfx"] as const) {
    const path = clientCertificate[`${part}Path`];
    if (!path) continue;
    certificate[part] = await readFile(resolve(cwd, dirname(file), path), "base64").catch((error: unknown) => {
      throw inputError("config.unreadable", `${file}: clientCertificate`, path, whyOf(error));
    });
  }
  return certificate;
}

/** `named` is the file that the user chose, if any. `keys` are the settings that it gives. */
export async function readConfig(named: string | undefined, environment: string | undefined, cwd: string) {
  const file = named || CONFIG_FILE;
  const isThere = await statIfThere(resolve(cwd, file));
  if (named && !isThere) throw inputError("config.noFile", named);
  const whole = isThere ? await readJsonFile(resolve(cwd, file), file) : {};
  parseInput(configSchema, whole, file);
  const written = inEnvironment(whole as Written, environment, file);
  // A path in the file starts from the file's folder.
  for (const key of dirname(file) === "." ? [] : FOLDERS) {
    const path = written[key];
    if (typeof path === "string" && !isAbsolute(path)) written[key] = join(dirname(file), path);
  }
  const config: Config = parseInput(configSchema, written, file);
  return { config, file, keys: Object.keys(written), certificate: await readCertificate(config, file, cwd) };
}
