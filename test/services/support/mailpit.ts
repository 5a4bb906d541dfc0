import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { freePort } from "../servers.mjs";
import { installed } from "./programs.mjs";

/** A real Mailpit on loopback. `send` puts a message into it. */
export async function startMailpit() {
  const [web, smtp] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const child = spawn(installed("mailpit", "mailpit"), ["--disable-version-check", "-l", web, "-s", smtp], {
    stdio: "ignore",
  });
  const url = `http://${web}`;
  await vi.waitFor(() => fetch(`${url}/readyz`), { timeout: 30_000 });
  const send = (to, content) =>
    fetch(`${url}/api/v1/send`, {
      method: "POST",
      body: JSON.stringify({ From: { Email: "shop@example.test" }, To: [{ Email: to }], ...content }),
    });
  return { url, send, stop: () => child.kill() && once(child, "exit") };
}
