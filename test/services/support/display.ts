import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

const PACKAGES = "xvfb xauth dbus at-spi2-core openbox zenity galculator";

function installPackages() {
  if (spawnSync("dpkg", ["--status", ...PACKAGES.split(" ")]).status === 0) return;
  const asRoot = process.getuid() === 0 ? "" : "sudo ";
  const install = `${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${PACKAGES}`;
  execSync(`${asRoot}apt-get update && ${install}`);
}

/** A display of its own, with a window manager and an accessibility bus. `env` leads a program to it. */
export async function startDisplay() {
  installPackages();
  const script = `openbox >/dev/null & node -p "JSON.stringify(process.env)"; cat`;
  const child = spawn("xvfb-run", ["-a", "dbus-run-session", "sh", "-c", script], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const { DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS } = JSON.parse(line);
  return {
    env: { DISPLAY, XAUTHORITY, DBUS_SESSION_BUS_ADDRESS, WAYLAND_DISPLAY: undefined, LANG: "C.UTF-8" },
    close: () => child.stdin.end() && once(child, "exit"),
  };
}
