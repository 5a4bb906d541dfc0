import { compileFunction } from "node:vm";
import { isSecretName } from "../project/variables.ts";
import { motion, type Page, StateMachine, signal } from "../sdk/index.ts";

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
export const evaluate = async (code: string, page: Page): Promise<unknown> =>
  compileEither(code)(page, ...Object.values(GIVEN));

/** What code means to type as a password, which must be masked even if it never gets as far as the field. */
export const secretsInCode = (code: string): string[] =>
  [...code.matchAll(/([^;\n]*?)\.(?:fill|type)\(\s*(["'`])(.*?)\2/g)].flatMap(([, target = "", , value = ""]) =>
    target.split(/[^\p{L}_]+/u).some(isSecretName) ? value : [],
  );
