import { compileFunction, runInNewContext } from "node:vm";
import { isSecretName } from "../project/variables.ts";
import { motion, StateMachine, signal } from "../sdk/index.ts";
import { Page } from "../surface/scripting/page.ts";
import { untilAborted } from "../util/until-aborted.ts";

const GIVEN = { motion, signal, StateMachine };

function compile(body: string) {
  return compileFunction(`return (async () => {${body}\n})()`, ["page", ...Object.keys(GIVEN)], { filename: "--code" });
}

function compileEither(code: string) {
  try {
    return compile(`return (${code.replace(/;\s*$/, "")}\n)`);
  } catch {
    return compile(code);
  }
}

/** Runs an expression, or statements that may `return`. */
export async function evaluate(code: string, page: Page, timeoutMs: number): Promise<unknown> {
  const run = () => compileEither(code)(page, ...Object.values(GIVEN));
  const late = new AbortController();
  const timer = setTimeout(
    () => late.abort(new Error(`The code took over ${timeoutMs / 1000} s, and may still be running.`)),
    timeoutMs,
  );
  // No timer can end a loop that never awaits, but the context's own limit can.
  return untilAborted(late.signal, async () => {
    const value = await runInNewContext("run()", { run }, { timeout: timeoutMs });
    await Page.runnerOf(page).drain();
    return value;
  }).finally(() => clearTimeout(timer));
}

/** What code means to type as a password, which must be masked even if it never gets as far as the field. */
export const secretsInCode = (code: string): string[] =>
  [...code.matchAll(/([^;\n]*?)\.(?:fill|type)\(\s*(["'`])(.*?)\2/g)].flatMap(([, target = "", , value = ""]) =>
    target.split(/[^\p{L}_]+/u).some(isSecretName) ? value : [],
  );
