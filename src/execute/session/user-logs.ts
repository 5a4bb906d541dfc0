// What the user's own code prints, by whatever means this process has, is masked like all else.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Secrets } from "../../core/secrets.ts";

/** Output waits so long at most for its step to end, by when its secrets are whole and the passwords it types are known. */
const HELD_MS = 2000;

type Write = (text: string) => void;

interface Owner {
  secrets: Secrets;
}

interface Running {
  owner: Owner;
  learn(): void;
  held: { write: Write; text: string }[];
  timer?: NodeJS.Timeout | undefined;
  hasEnded?: boolean;
}

const running = new AsyncLocalStorage<Running>();
/** A listener on the page is called by the browser, with no sign of whose it is. */
const owners = new Set<Owner>();

const holding = new Set<Running>();

function release(code: Running): void {
  holding.delete(code);
  clearTimeout(code.timer);
  code.timer = undefined;
  code.learn();
  for (const { write, text } of code.held.splice(0)) write(code.owner.secrets.redact(text));
}

/** Runs a user's code. `learn` adds the passwords that it has typed to the owner's secrets. */
export async function withMaskedLogs<Value>(owner: Owner, learn: () => void, run: () => Value): Promise<Value> {
  const code: Running = { owner, learn, held: [] };
  owners.add(owner);
  try {
    return await running.run(code, run);
  } finally {
    code.hasEnded = true;
    release(code);
  }
}

/** For when the process is about to end. */
export const releaseLogs = (): void => holding.forEach(release);

/** Call it once the owner's page has closed. */
export const forgetLogsOf = (owner: Owner): void => void owners.delete(owner);

export function writeMasked(write: Write, text: string): void {
  const code = running.getStore();
  if (!code) {
    write([...owners].reduce((masked, { secrets }) => secrets.redact(masked), text));
    return;
  }
  const last = code.held.at(-1);
  if (last?.write === write) last.text += text;
  else code.held.push({ write, text });
  holding.add(code);
  if (code.hasEnded) release(code);
  else code.timer ??= setTimeout(release, HELD_MS, code);
}
