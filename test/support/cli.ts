import { spawn } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CLI = join(ROOT, "dist/cli/main.js");

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** A project in a temporary folder, run by the built CLI. A file's content is text, bytes, or an object for JSON. */
export function project(files = {}) {
  // The temporary folder is behind a link on macOS, and may have a short name on Windows.
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), "sayso-test-")));
  folders.push(dir);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    const isData = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(dir, name), isData ? content : JSON.stringify(content));
  }

  function start(args, env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(SAYSO_(?!BROWSER_PATH)|GITHUB_)/.test(name));
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: dir,
      env: { ...Object.fromEntries(inherited), SAYSO_LANGUAGE: "en", ...env },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const done = new Promise((resolve) => child.on("close", resolve)).then((code) => ({
      code,
      ...output,
      json: args.includes("--json") && output.stdout ? JSON.parse(output.stdout) : undefined,
    }));
    return { child, done };
  }

  return {
    dir,
    start,
    /** Gives `{ code, stdout, stderr, json }`. */
    sayso: (args, env) => start(args, env).done,
    read: (name) => readFileSync(join(dir, name), "utf8"),
    files: (folder = ".") =>
      readdirSync(join(dir, folder), { recursive: true })
        .map((name) => join(folder, name).replaceAll(sep, "/"))
        .filter((name) => statSync(join(dir, name)).isFile()),
  };
}

/** Those of the paths that others than their owner may use. Windows has no modes: a file takes its folder's rights. */
export const openToOthers = (...paths) =>
  process.platform === "win32" ? [] : paths.filter((path) => statSync(path).mode & 0o077);

/** Each case's verdict, by its title. */
export const verdicts = (run) => Object.fromEntries(run.cases.map(({ title, status }) => [title, status]));

export const caseNamed = (run, title) => run.cases.find((test) => test.title === title);

/** The variable that has a command load this module first. */
export const importing = (url) => ({ NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --import=${url}` });
