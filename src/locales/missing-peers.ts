import type { Param } from "../core/message.ts";
import { installCommandFor } from "../util/peers.ts";
import { inputError } from "./input-errors.ts";

/** Call it before importing optional peers. */
export function requirePeers(purpose: Param, names: string[]): void {
  const command = installCommandFor(names);
  if (command) throw inputError("platform.needsPeers", purpose, command);
}
