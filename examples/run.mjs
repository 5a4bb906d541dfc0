// Serves the example shop and runs the example suite against it. Arguments go to `sayso run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { serveShop } from "./app/server.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const server = await serveShop();
const baseUrl = `http://127.0.0.1:${server.address().port}`;
const args = [here("../dist/cli/main.js"), "run", "features", "--base-url", baseUrl, ...process.argv.slice(2)];
const sayso = spawn(process.execPath, args, { cwd: here("."), stdio: "inherit" });
// On Windows, Ctrl-C reaches Sayso by itself, and a signal that is passed on would end it at once.
for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, () => process.platform === "win32" || sayso.kill(signal));
const [code] = await once(sayso, "exit");
process.exit(code ?? 1);
