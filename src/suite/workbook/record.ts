// The form of a record: how one is laid out in a cell, and how it is told from what a person wrote.

import { MASK } from "../../core/masker.ts";
import type { Verdict } from "../../core/run/outcome.ts";
import type { Locale } from "../../locales/messages.ts";
import { RECORD_WORDS } from "../../locales/workbook-words.ts";
import { escapeRegExp } from "../../util/text.ts";
import { isPlainVerdict, isUndecided } from "./verdict-words.ts";

export const VERDICT_SYMBOLS: Record<Verdict, string> = {
  passed: "✓",
  failed: "✗",
  unverifiable: "?",
  error: "!",
  skipped: "–",
};
export const INDENT = "    ";

export interface RecordLine {
  /** The row that it speaks of. With none, it speaks of the whole case. */
  row?: number | undefined;
  text: string;
  /** What the app did, for the Actual Result of its row. */
  actual?: string | undefined;
  /** Set on a step of which the line says no more than its sentence and this verdict. */
  only?: "passed" | "skipped" | undefined;
}

/** Where the lines have no room, steps in a row that only passed, or did not run, are given by their number. */
export function layOut(lines: RecordLine[], room: number, language: Locale): string {
  const whole = lines.map(({ text }) => text).join("\n");
  if (whole.length <= room) return whole;
  const stretches: { first: RecordLine; count: number }[] = [];
  for (const line of lines) {
    const last = stretches.at(-1);
    if (last && line.only && last.first.only === line.only) last.count++;
    else stretches.push({ first: line, count: 1 });
  }
  const { others, notRun } = RECORD_WORDS[language];
  return stretches
    .map(({ first: { text, only }, count }) =>
      only && count > 1 ? `${VERDICT_SYMBOLS[only]} ${others(String(count))}${only === "skipped" ? notRun : ""}` : text,
    )
    .join("\n");
}

const WORDS = Object.values(RECORD_WORDS);
const anyOf = (pick: (words: (typeof WORDS)[number]) => readonly string[]) =>
  `(?:${WORDS.flatMap(pick).map(escapeRegExp).join("|").replaceAll("0", "\\d+")})`;
const MARK = `^[${Object.values(VERDICT_SYMBOLS).join("")}] `;
const RUN = new RegExp(`^${anyOf(({ run }) => [run])}\\d{8}-\\d{6}-[\\da-f]{4}$`);
const STEP = new RegExp(`${MARK}${anyOf(({ precondition, step, expected }) => [precondition, step, expected])}(.*)`);
const COUNTS = new RegExp(`${MARK}${anyOf(({ others }) => [others("0")])}${anyOf(({ notRun }) => [notRun])}?$`);
const ATTEMPT = new RegExp(`^${anyOf(({ attempt }) => [attempt("0")])}`);
const MARKED = new RegExp(MARK);
/** "(not run)" and the labels of a model's steps. */
const SUFFIXES = new RegExp(`^(?:${anyOf(({ notRun }) => [notRun])}| \\[[a-z ]+\\]|【\\p{Script=Han}+】)*$`, "u");

/** What is known of the case whose record a cell may hold. */
export interface Recorded {
  sentences: string[];
  /** The text of its verdict's cell. */
  verdict: string;
  /** The text of all the cells of its record. */
  whole: string;
}

/** A step that has been reworded since is still Sayso's line. One of the case's own with words after it is not. */
function isAnnotated(line: string, sentences: string[]): boolean {
  const said = STEP.exec(line)?.[1] ?? "";
  const rests = sentences.filter((sentence) => said.startsWith(sentence)).map(({ length }) => said.slice(length));
  return rests.length > 0 && !rests.some((rest) => SUFFIXES.test(rest) || rest.includes(MASK));
}

/** The lines of a cell that no release of Sayso wrote. When in doubt, a line is taken for a person's. */
export function testersLines(text: string, { sentences, verdict, whole }: Recorded): string[] {
  if (/^[\s/\\–—-]*$/.test(text)) return [];
  const lines = text.split("\n");
  const run = lines.findIndex((line) => RUN.test(line));
  const hasMiss = /^[✗?!] /m.test(whole);
  let inRecord = false;
  return lines.filter((line, index) => {
    const followsOwn = inRecord;
    const isCut = line === "…" || lines[index - 1] === "…";
    if (index === run || WORDS.some(({ pause }) => pause.test(line))) inRecord = true;
    // The cause comes just before the run's id. Before that comes the verdict, where its own cell is a formula.
    else if (index === run - 1) inRecord = hasMiss || MARKED.test(line) || isUndecided(verdict) || isPlainVerdict(line);
    else if (index < run) inRecord = index === 0 && isPlainVerdict(line);
    else if (STEP.test(line)) inRecord = !isAnnotated(line, sentences);
    else inRecord = COUNTS.test(line) || (followsOwn && (line.startsWith(INDENT) || ATTEMPT.test(line) || isCut));
    return !inRecord && line.trim() !== "";
  });
}

/** A record repeats what Sayso put under Actual Result, and that is how those words are later known for its own. */
export const echoOf = (actual: string): string => `${INDENT}→ ${actual}`;
