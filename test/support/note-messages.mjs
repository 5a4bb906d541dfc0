// Loaded into each process of a test. It notes the messages that the product puts into words, with their parameters.
import { appendFileSync } from "node:fs";
import { join } from "node:path";

const MOST_OF_A_CODE = 8;
const folder = process.env.RAISED_MESSAGES;
const noted = new Map();

globalThis.saysoOnMessage = (said) => {
  const lines = noted.get(said.code) ?? noted.set(said.code, new Set()).get(said.code);
  if (lines.size >= MOST_OF_A_CODE) return;
  const line = JSON.stringify(said);
  if (lines.has(line)) return;
  lines.add(line);
  try {
    // At once, as many a test kills its process.
    appendFileSync(join(folder, `${process.pid}.jsonl`), `${line}\n`);
  } catch {
    // Some tests take away the right to write.
  }
};
