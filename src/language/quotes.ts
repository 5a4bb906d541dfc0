/** What may close each opening mark. People mix curly with straight quotes, and type the same curly one twice. */
const CLOSERS: Record<string, string> = {
  '"': '"”',
  "＂": '＂"',
  "“": '”"“',
  "”": '”“"',
  "'": "'’‘",
  "‘": "’'‘",
  "’": "’‘'",
  "`": "`",
  "【": "】]",
  "[": "]】",
  "「": "」",
  "『": "』",
  "《": "》",
  "«": "»",
};
const APOSTROPHES = "'‘’";
const isLatin = (character = "") => /[\p{Script=Latin}\d]/u.test(character);

export const opensQuote = (character: string) => character in CLOSERS;

/** A straight quote after a space and before a word starts an inner quotation. */
function opensInner(text: string, at: number, opener: string): boolean {
  if (text[at] !== opener) return false;
  if (opener === '"') return /[\s=(]/.test(text[at - 1] ?? "") && isLatin(text[at + 1]);
  return !APOSTROPHES.includes(opener) && CLOSERS[opener]?.[0] !== opener;
}

function findCloser(text: string, start: number, nesting: boolean): number | undefined {
  const opener = text[start] ?? "";
  const closers = CLOSERS[opener] ?? "";
  let depth = 0;
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at] ?? "";
    if (character === "\\" && text[at + 1] === opener) at++;
    else if (nesting && (opensInner(text, at, opener) || (opener === '"' && character === "“"))) depth++;
    else if (APOSTROPHES.includes(character) && isLatin(text[at + 1]) && isLatin(text[at - 1])) continue;
    else if (closers.includes(character) && depth-- === 0) return at;
  }
  return undefined;
}

/** The quotation that opens at `start`: its contents, and where it ends. */
export function readQuote(text: string, start: number): { contents: string; end: number } | undefined {
  const closer = findCloser(text, start, true) ?? findCloser(text, start, false);
  if (closer === undefined) return undefined;
  const opener = text[start] ?? "";
  return { contents: text.slice(start + 1, closer).replaceAll(`\\${opener}`, opener), end: closer + 1 };
}

/** The inside of a step that is written wholly in quotes. */
export function unwrap(text: string): string | undefined {
  return text.length > 2 && CLOSERS[text[0] ?? ""]?.includes(text.at(-1) ?? "") ? text.slice(1, -1) : undefined;
}
