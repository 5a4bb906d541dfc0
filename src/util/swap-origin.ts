/** Changes one origin to another wherever it is in a text: plain, URL-encoded, or with JSON's escaped slashes. */
export function swapOrigin(text: string, from: string, to: string): string {
  const spellings = [String, encodeURIComponent, (origin: string) => origin.replaceAll("/", "\\/")];
  return spellings.reduce((changed, spell) => {
    const [first = "", ...rest] = changed.split(spell(from));
    // "localhost:3000" is not the origin of "localhost:30001".
    return rest.reduce((whole, part) => whole + spell(/^(?:[\w-]|\.\w|:\d)/.test(part) ? from : to) + part, first);
  }, text);
}
