import { isBeyond } from "../core/op/beyond.ts";
import { isAction, isCheck, type Op } from "../core/op/op.ts";
import { variablesUsedBy } from "../core/test/placeholder.ts";
import { type Sentence, secretsIn } from "../language/parse.ts";
import type { Settings } from "../project/settings.ts";
import { isSecretVariable } from "./known-secrets.ts";

const NEEDS_NO_EYES = ["goto", "history", "wait", "resize", "switchTab", "closeTab"] as const;
/** No picture of a page shows its address, its title, the tabs or a download, and a model would answer all the same. */
const OUT_OF_PICTURE = ["page", "loaded", "tabs", "download"];

/** Whether the grammar keeps a step from another maker's engine, which cannot see it, remember it or be told its secret. */
export function staysWithGrammar(step: Sentence, ops: Op[], settings: Settings): boolean {
  return (
    ops.every((op) => isAction(op, ...NEEDS_NO_EYES)) ||
    ops.some((op) => isAction(op, "login", "loginAs", "remember")) ||
    ops.some((op) => isCheck(op) && OUT_OF_PICTURE.includes(op.check)) ||
    ops.some(isBeyond) ||
    secretsIn(step).length > 0 ||
    variablesUsedBy(ops).some((name) => isSecretVariable(name, settings))
  );
}
