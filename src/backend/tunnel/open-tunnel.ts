import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { MASK } from "../../core/masker.ts";
import type { Tunnel } from "../../core/tunnel.ts";
import { inputError } from "../../locales/input-errors.ts";
import { messageOf } from "../../util/text.ts";
import { createGateway } from "./gateway.ts";

/** Gives a local origin a public one through ngrok, until this process ends. */
export async function openTunnel(local: string, authtoken: string): Promise<Tunnel> {
  const { forward } = await import("@ngrok/ngrok");
  // The gateway reads `public` only for a request that has the key, and no one has that yet.
  const tunnel = { local, public: "", key: randomBytes(24).toString("hex") };
  const gateway = createGateway(tunnel).listen(0, "127.0.0.1");
  await once(gateway, "listening");
  const addr = `127.0.0.1:${(gateway.address() as AddressInfo).port}`;
  const listener = await forward({ addr, authtoken }).catch((error: unknown) => {
    throw inputError("tunnel.notOpened", messageOf(error).replaceAll(authtoken, MASK));
  });
  tunnel.public = new URL(listener.url() ?? "").origin;
  return tunnel;
}
