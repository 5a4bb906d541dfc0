import { AsyncLocalStorage } from "node:async_hooks";
import type { Secrets } from "../../core/secrets.ts";

const running = new AsyncLocalStorage<Secrets>();

/** Runs a user's code, so that what it logs can be masked with the secrets of its own run. */
export const withMaskedLogs = <Value>(secrets: Secrets, run: () => Value): Value => running.run(secrets, run);

export const maskLog = (text: string): string => running.getStore()?.redact(text) ?? text;
