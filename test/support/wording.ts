/** Three words in a row, outside commands and quotations. */
export const englishIn = (text) =>
  text
    .replace(/`[^`]*`|"(?:@[^"]*|[^"\n]*)"|(?:sayso|sudo|npm|openssl|export const) .*|^ {2}[a-z-].*? {2}/gm, "")
    .match(/(?<![\w-])[A-Za-z]+ [a-z]+ [a-z]{2,}/g) ?? [];

/** The messages that this process puts into words while it does something. */
export async function raisedBy(work) {
  const [raised, earlier] = [[], globalThis.saysoOnMessage];
  globalThis.saysoOnMessage = (said) => {
    raised.push(said);
    earlier?.(said);
  };
  try {
    await work();
  } finally {
    globalThis.saysoOnMessage = earlier;
  }
  return raised;
}
