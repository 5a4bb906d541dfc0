import { SaxesParser } from "saxes";

/** A widget as a phone describes it. */
export interface Widget {
  type: string;
  attributes: Record<string, string | undefined>;
  /** Its place in the tree, as an XPath. */
  path: string;
  children: Widget[];
}

/** Reads Appium's page source. */
export function parseSource(xml: string): Widget {
  const document: Widget = { type: "", attributes: {}, path: "", children: [] };
  const open = [document];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name: type, attributes }) => {
    const { path, children } = open.at(-1) ?? document;
    const widget = { type, attributes, path: `${path}/*[${children.length + 1}]`, children: [] };
    children.push(widget);
    open.push(widget);
  });
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return document.children[0] ?? document;
}

/** A widget's place alone would pass to the next row when a row goes, so its words count too, unless they can be typed. */
export const idOf = ({ path, type }: Widget, words = ""): string => `${path} ${type} ${words}`;
export const pathOf = (id: string): string => id.slice(0, id.indexOf(" "));
