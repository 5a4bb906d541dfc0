import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { project, ROOT } from "../../support/cli.ts";
import { servePages } from "../../support/server.ts";

const HOME = join(ROOT, "node_modules/.cache/appium");
const PROGRAM = join(HOME, "node_modules/appium/index.js");
const RELAY = {
  name: "relay-driver",
  version: "1.0.0",
  type: "module",
  main: "index.mjs",
  peerDependencies: { appium: "^3.0.0" },
  appium: { driverName: "relay", automationName: "Relay", platformNames: ["Android"], mainClass: "RelayDriver" },
};

function install() {
  if (!existsSync(PROGRAM)) {
    mkdirSync(HOME, { recursive: true });
    writeFileSync(join(HOME, "package.json"), "{}");
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--workspaces=false"];
    execFileSync("npm", ["install", ...flags, "appium@3.9", "appium-uiautomator2-driver@8.7"], { cwd: HOME });
  }
  const folder = join(HOME, "node_modules", RELAY.name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify(RELAY));
  copyFileSync(new URL("relay-driver.mjs", import.meta.url), join(folder, RELAY.main));
}

/** A real Appium server, with the real UiAutomator2 driver and the relay. */
export async function startAppium() {
  install();
  const { url, close } = await servePages({});
  close();
  // With an empty SDK it can reach no device, even on a machine that has one.
  const env = { ...process.env, APPIUM_HOME: HOME, ANDROID_HOME: project().dir, ANDROID_SDK_ROOT: "", PATH: "" };
  const args = [PROGRAM, "--address", "127.0.0.1", "--port", new URL(url).port];
  const server = spawn(process.execPath, args, { cwd: HOME, env, stdio: ["ignore", "pipe", "ignore"] });
  const log = [];
  server.stdout.setEncoding("utf8").on("data", (text) => log.push(text));
  const stop = () => server.kill("SIGKILL") && once(server, "exit");
  try {
    await vi.waitFor(() => fetch(`${url}/status`), { timeout: 120_000, interval: 500 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, log, close: stop };
}
