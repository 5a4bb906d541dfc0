import { DEVICES } from "../core/app.ts";
import { installCommandFor } from "../core/peers.ts";
import { ENGINES } from "../plan/engines.ts";
import { PLATFORMS } from "../surface/native/platforms.ts";

export interface Readiness {
  kind: "engine" | "device";
  name: string;
  available: boolean;
  about: string;
  /** What it lacks on this machine, and the remedy. */
  remedy?: string | undefined;
}

/** Every engine and device, and whether this machine has what it needs. It starts and calls nothing. */
export function readiness(): Readiness[] {
  const engines = ENGINES.map(({ name, about, peers }) => {
    const command = installCommandFor(peers);
    return { kind: "engine" as const, name, about, remedy: command && `It needs one more package: ${command}` };
  });
  const devices = DEVICES.map((name) => {
    const { about, lack } = PLATFORMS[name];
    return { kind: "device" as const, name, about, remedy: lack() };
  });
  return [...engines, ...devices].map((each) => ({ ...each, available: !each.remedy }));
}
