import { SaxesParser } from "saxes";

export type Attributes = Record<string, string | undefined>;

/** Names come without their prefix, since some producers write `<x:row>`. `end` is the offset just past the tag. */
interface Visitor {
  open?(name: string, attributes: Attributes, end: number): void;
  text?(text: string): void;
  close?(name: string, end: number): void;
}

export function walk(xml: string, { open, text, close }: Visitor): void {
  const parser = new SaxesParser();
  const local = (name: string) => name.slice(name.indexOf(":") + 1);
  if (open) parser.on("opentag", (tag) => open(local(tag.name), tag.attributes, parser.position));
  if (close) parser.on("closetag", (tag) => close(local(tag.name), parser.position));
  if (text) {
    parser.on("text", text);
    parser.on("cdata", text);
  }
  parser.write(xml).close();
}

export const tagStart = (xml: string, tagEnd: number) => xml.lastIndexOf("<", tagEnd - 1);

/** The prefix of a part's root element, with its colon, which new elements must share. */
export const prefixOf = (xml: string) => /<(?![?!])([\w.-]+:)?/.exec(xml)?.[1] ?? "";

/** Matches whole elements of a name that does not nest. */
export const elementPattern = (name: string, flags = "") =>
  new RegExp(`<(?:[\\w.-]+:)?${name}(?=[\\s/>])[^>]*?(?:/>|>[^]*?</(?:[\\w.-]+:)?${name}\\s*>)`, flags);

const openingTag = (element: string) => element.slice(0, element.indexOf(">") + 1);
const attributePattern = (name: string) => new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);

export function attributeOf(element: string, name: string): string | undefined {
  const match = attributePattern(name).exec(openingTag(element));
  return match?.[1] ?? match?.[2];
}

/** Sets attributes on an element's opening tag, and removes those given as `undefined`. */
export function withAttributes(element: string, changes: Record<string, string | number | undefined>): string {
  const original = openingTag(element);
  let tag = original;
  for (const [name, value] of Object.entries(changes)) {
    const pattern = attributePattern(name);
    const attribute = value === undefined ? "" : ` ${name}="${value}"`;
    tag = pattern.test(tag) ? tag.replace(pattern, () => attribute) : tag.replace(/\s*\/?>$/, (end) => attribute + end);
  }
  return tag + element.slice(original.length);
}

/** An element's opening tag, content and closing tag, also when it was written as `<empty/>`. */
export function splitElement(element: string): [open: string, content: string, close: string] {
  const open = openingTag(element);
  if (open.endsWith("/>")) return [`${open.slice(0, -2)}>`, "", `</${/[^\s/<>]+/.exec(open)?.[0]}>`];
  const closeAt = element.lastIndexOf("<");
  return [open, element.slice(open.length, closeAt), element.slice(closeAt)];
}

export const isTrue = (value: string | undefined) => value === "1" || value === "true";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Excel spells the characters that XML forbids as `_x001B_`, so text that looks like that needs its `_` spelt too. */
export function encodeText(text: string): string {
  return text.replace(
    /[&<>"]|_(?=x[\dA-Fa-f]{4}_)|[^\t\n\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu,
    (character) => ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}

export function decodeText(text: string): string {
  if (!text.includes("_x") && !text.includes("\r")) return text;
  return text
    .replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r+\n?/g, "\n");
}
