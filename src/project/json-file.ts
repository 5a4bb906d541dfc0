import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Message } from "../core/message.ts";
import { inputError } from "../locales/input-errors.ts";
import { message } from "../locales/messages.ts";
import { readText } from "../suite/files.ts";

/** Reads JSON as people write it, with comments and trailing commas. A key that is given twice is an error. */
export async function readJsonFile(path: string, name: string): Promise<unknown> {
  const text = await readText(path, name);
  const refuse = (offset: number, cause: Message) =>
    inputError("at", `${name}:${text.slice(0, offset).split(/\r\n|\r|\n/).length}`, cause);

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (fault) {
    const cause = printParseErrorCode(fault.error).replace(/\B[A-Z]/g, " $&");
    const advice = /Escape|Unicode/.test(cause) ? message("config.backslashes") : message("config.punctuation");
    throw refuse(fault.offset, message("config.badJson", cause.toLowerCase(), advice));
  }

  const toValue = ({ type, value, offset, children = [] }: Node): unknown => {
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) throw refuse(offset, message("config.longNumber"));
    if (type === "array") return children.map(toValue);
    if (type !== "object") return value;
    const entries = new Map<string, unknown>();
    for (const { offset, children: [key, part] = [] } of children) {
      if (entries.has(key?.value)) throw refuse(offset, message("config.keyTwice", key?.value));
      entries.set(key?.value, part && toValue(part));
    }
    return Object.fromEntries(entries);
  };
  return tree && toValue(tree);
}
