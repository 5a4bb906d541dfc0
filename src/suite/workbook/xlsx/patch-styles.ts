import { attributeOf, elementPattern, isTrue, prefixOf, splitElement, withAttributes } from "./xml.ts";

const STYLE_LIST = elementPattern("cellXfs");
const ALIGNMENT = elementPattern("alignment");
const FILL_LIST = elementPattern("fills");

/** Adds the element where the list lacks it. */
const indexIn = (list: string[], element: string) =>
  list.includes(element) ? list.indexOf(element) : list.push(element) - 1;

/** Adds wrapping and coloured twins of a workbook's cell styles. No style that exists is changed. */
export class StylePatch {
  readonly #xml: string;
  readonly #styles: string[];
  readonly #struck: Set<number>;
  readonly #twins = new Map<number, number>();
  readonly #fills: string[];
  readonly #counts: number[];
  readonly #filled = new Map<string, number>();

  constructor(xml: string, struck: Set<number>) {
    this.#struck = struck;
    this.#xml = xml;
    this.#styles = STYLE_LIST.exec(xml)?.[0].match(elementPattern("xf", "g")) ?? [];
    this.#fills = FILL_LIST.exec(xml)?.[0].match(elementPattern("fill", "g")) ?? [];
    this.#counts = [this.#styles.length, this.#fills.length];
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

  /** The style that looks like this one on a background of that colour, or with none on that of the style `plain`. */
  fill(style: number, colour: string, plain: number): number {
    const [element, key] = [this.#styles[style], `${style} ${colour || plain}`];
    const known = this.#filled.get(key);
    // The first two fills are Excel's own.
    if (known !== undefined || !element || this.#fills.length < 2) return known ?? style;
    const x = prefixOf(this.#xml);
    const fillId = colour
      ? indexIn(
          this.#fills,
          `<${x}fill><${x}patternFill patternType="solid"><${x}fgColor rgb="FF${colour}"/></${x}patternFill></${x}fill>`,
        )
      : Number(attributeOf(this.#styles[plain] ?? "", "fillId") ?? 0);
    const twin =
      fillId === Number(attributeOf(element, "fillId") ?? 0)
        ? style
        : indexIn(this.#styles, withAttributes(element, { fillId, applyFill: 1 }));
    this.#filled.set(key, twin);
    return twin;
  }

  #addTwin(style: number): number {
    const element = this.#styles[style];
    if (!element) return style;
    const alignment = ALIGNMENT.exec(element)?.[0] ?? `<${prefixOf(this.#xml)}alignment/>`;
    if (isTrue(attributeOf(alignment, "wrapText"))) return style;
    const [open, content, close] = splitElement(withAttributes(element, { applyAlignment: 1 }));
    const twin =
      open +
      withAttributes(alignment, { wrapText: 1, vertical: attributeOf(alignment, "vertical") ?? "top" }) +
      content.replace(ALIGNMENT, "") +
      close;
    return indexIn(this.#styles, twin);
  }

  toXml(): string {
    const lists = [
      [STYLE_LIST, this.#styles],
      [FILL_LIST, this.#fills],
    ] as const;
    return lists.reduce(
      (xml, [pattern, elements], at) =>
        elements.length === this.#counts[at]
          ? xml
          : xml.replace(pattern, (list) => {
              const [open, , close] = splitElement(list);
              return withAttributes(open, { count: elements.length }) + elements.join("") + close;
            }),
      this.#xml,
    );
  }
}
