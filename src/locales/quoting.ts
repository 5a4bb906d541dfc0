/** People mix straight and curly marks, so the grammar lets either close a quotation. */
const straight = (text: string) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");

/** In the first of these pairs of marks that nothing in the text could be taken for. */
export function quoteIn(pairs: string[], text: string): string {
  const isFree = (pair: string) => ![...straight(pair)].some((mark) => straight(text).includes(mark));
  const [open, close] = pairs.find(isFree) ?? pairs[0] ?? "";
  return `${open}${text}${close}`;
}
