import { attributeOf, elementPattern, isTrue, prefixOf, splitElement, withAttributes } from "./xml.ts";

const STYLE_LIST = elementPattern("cellXfs");
const ALIGNMENT = elementPattern("alignment");

/** Adds wrapping twins of a workbook's cell styles. No style that exists is changed. */
export class StylePatch {
  readonly #xml: string;
  readonly #styles: string[];
  readonly #struck: Set<number>;
  readonly #twins = new Map<number, number>();

  constructor(xml: string, struck: Set<number>) {
    this.#struck = struck;
    this.#xml = xml;
    this.#styles = STYLE_LIST.exec(xml)?.[0].match(elementPattern("xf", "g")) ?? [];
  }

  /** The first of these styles that is set, and does not strike its text through. */
  firstLegible(styles: number[]): number {
    return styles.find((style) => style && !this.#struck.has(style)) ?? 0;
  }

  /** The style that looks like this one and wraps its text. */
  wrap(style: number): number {
    const twin = this.#twins.get(style) ?? this.#addTwin(style);
    this.#twins.set(style, twin);
    return twin;
  }

  #addTwin(style: number): number {
    const element = this.#styles[style];
    if (!element) return style;
    const alignment = ALIGNMENT.exec(element)?.[0] ?? `<${prefixOf(this.#xml)}alignment/>`;
    if (isTrue(attributeOf(alignment, "wrapText"))) return style;
    const [open, content, close] = splitElement(withAttributes(element, { applyAlignment: 1 }));
    const twin = open + withAttributes(alignment, { wrapText: 1 }) + content.replace(ALIGNMENT, "") + close;
    return this.#styles.includes(twin) ? this.#styles.indexOf(twin) : this.#styles.push(twin) - 1;
  }

  toXml(): string {
    if ([...this.#twins].every(([style, twin]) => style === twin)) return this.#xml;
    return this.#xml.replace(STYLE_LIST, (list) => {
      const [open, , close] = splitElement(list);
      return withAttributes(open, { count: this.#styles.length }) + this.#styles.join("") + close;
    });
  }
}
