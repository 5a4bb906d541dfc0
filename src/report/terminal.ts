import { styleText } from "node:util";
import type { Verdict } from "../core/run/outcome.ts";

export type Stream = Pick<NodeJS.WriteStream, "write"> & Partial<Pick<NodeJS.WriteStream, "isTTY" | "hasColors">>;
type Style = Parameters<typeof styleText>[0];

const VERDICT_SYMBOLS: Record<Verdict, [symbol: string, Style]> = {
  passed: ["✓", "green"],
  failed: ["✗", "red"],
  unverifiable: ["?", "yellow"],
  error: ["!", "red"],
  skipped: ["-", "dim"],
};

export const CLEAR_LINE = "\r\u001b[2K";

/** Text from a page must not be able to move the cursor or retitle the window. */
const CONTROL = /[^\t\n\P{Cc}]/gu;

/** Nor to give GitHub Actions a command, which it takes from a line that begins with `::` or holds `##[`. */
const COMMAND = /(?<=^[^\S\n]*:)(?=:)|(?<=##)(?=\[)/gm;

/** Whether a line may hold either. It is far quicker to ask than to replace. */
const SUSPECT = /[^\t\n -~\u00a0-\uffff]|::|##/;

export const withoutControls = (text: string): string => text.replace(CONTROL, "");

/** A line is made of plain text and styled pieces. */
export type Piece = string | { text: string; style: Style };

export const styled = (style: Style, text: string): Piece => ({ text, style });
export const mark = (verdict: Verdict, text = VERDICT_SYMBOLS[verdict][0]): Piece =>
  styled(VERDICT_SYMBOLS[verdict][1], text);

export function printer(stream: Stream): (...pieces: Piece[]) => void {
  const coloured = stream.isTTY && stream.hasColors?.();
  const render = (piece: Piece) => {
    if (typeof piece === "string") return withoutControls(piece);
    const text = withoutControls(piece.text);
    return coloured ? styleText(piece.style, text, { validateStream: false }) : text;
  };
  return (...pieces) => {
    let line = "";
    for (const piece of pieces) line += typeof piece === "string" ? piece : piece.text;
    if (coloured || SUSPECT.test(line)) line = pieces.map(render).join("").replace(COMMAND, " ");
    stream.write(`${line}\n`);
  };
}

export const indent = (text: string, columns: number): string => {
  const margin = " ".repeat(columns);
  return margin + (text.includes("\n") ? text.replaceAll("\n", `\n${margin}`) : text);
};
