import { type Attributes, decodeText, walk } from "./xml.ts";

/** A stretch of text in one font. With no font of its own, it is struck through if its cell is. */
export interface Run {
  text: string;
  isStruck?: boolean | undefined;
}

export const isOn = ({ val = "1" }: Attributes) => val !== "0" && val !== "false";

/** Gathers the runs of one string from the elements inside it, leaving out phonetic guides. */
export class RunReader {
  #runs: Run[] = [];
  #isStruck: boolean | undefined;
  #inText = false;
  #inPhonetics = false;

  open(name: string, attributes: Attributes): void {
    this.#inText = name === "t";
    if (name === "rPh") this.#inPhonetics = true;
    else if (name === "rPr") this.#isStruck = false;
    else if (name === "strike") this.#isStruck = isOn(attributes);
  }

  text(text: string): void {
    if (this.#inText && !this.#inPhonetics) this.#runs.push({ text: decodeText(text), isStruck: this.#isStruck });
  }

  close(name: string): void {
    this.#inText = false;
    if (name === "rPh") this.#inPhonetics = false;
    else if (name === "r") this.#isStruck = undefined;
  }

  take(): Run[] {
    const runs = this.#runs;
    this.#runs = [];
    return runs;
  }
}

export function readSharedStrings(xml: string): Run[][] {
  const strings: Run[][] = [];
  const reader = new RunReader();
  walk(xml, {
    open: (name, attributes) => reader.open(name, attributes),
    text: (text) => reader.text(text),
    close(name) {
      reader.close(name);
      if (name === "si") strings.push(reader.take());
    },
  });
  return strings;
}

/** The cell styles whose font is struck through, and the formats of conditional rules that strike. */
export function readStruckStyles(stylesXml: string): Record<"struckStyles" | "struckFormats", Set<number>> {
  const fonts: boolean[] = [];
  const styles: boolean[] = [];
  const formats: boolean[] = [];
  let list = "";
  walk(stylesXml, {
    open(name, attributes) {
      if (name === "fonts" || name === "cellXfs" || name === "dxfs") list = name;
      if (list === "dxfs" && name === "dxf") formats.push(false);
      if (list === "dxfs" && name === "strike") formats[formats.length - 1] = isOn(attributes);
      if (list === "fonts" && name === "font") fonts.push(false);
      if (list === "fonts" && name === "strike") fonts[fonts.length - 1] = isOn(attributes);
      if (list === "cellXfs" && name === "xf") styles.push(fonts[Number(attributes.fontId ?? 0)] ?? false);
    },
    close(name) {
      if (name === list) list = "";
    },
  });
  const struckAmong = (all: boolean[]) => new Set(all.flatMap((isStruck, index) => (isStruck ? [index] : [])));
  return { struckStyles: struckAmong(styles), struckFormats: struckAmong(formats) };
}

/** A line break or a step's number, which still parts what is left on either side. */
const PARTS_SENTENCES = /\n|^\s*\d+[.、)）]\s*[^\d\s]/;

/** What is left of a text without the words that are struck through; nothing if none are. */
export function withoutStruck(runs: Run[], inStruckCell: boolean): string | undefined {
  if (!inStruckCell && runs.length === 1 && !runs[0]?.isStruck) return undefined;
  const isStruck = (run: Run) => (run.isStruck ?? inStruckCell) && run.text.trim() !== "";
  if (!runs.some(isStruck)) return undefined;
  let [left, struck] = ["", ""];
  for (const run of runs) {
    if (isStruck(run)) struck += run.text;
    else {
      if (PARTS_SENTENCES.test(struck)) left += "\n";
      left += struck && left.endsWith(" ") ? run.text.replace(/^ /, "") : run.text;
      struck = "";
    }
  }
  return left;
}
