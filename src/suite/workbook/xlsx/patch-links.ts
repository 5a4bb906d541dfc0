import { type Parts, partText, RELATIONS, relationsPartOf, SCHEMAS } from "./archive.ts";
import { attributeOf, elementPattern, encodeText, prefixOf, splitElement } from "./xml.ts";

export interface Link {
  /** A file, relative to the workbook. */
  target: string;
  /** What follows the `#`. */
  location?: string;
}

export interface LinkEdits {
  /** By address: the link that a cell is to have, or that it is to have none. */
  cells: Map<string, Link | undefined>;
  /** A cell that links anywhere else keeps its link. */
  isReplaceable(target: string): boolean;
}

const NO_RELATIONS = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<Relationships xmlns="${SCHEMAS}/package/2006/relationships"/>`;
const LINKS = elementPattern("hyperlinks");

/** The schema fixes the order of a sheet's elements, and these are the ones that may come before its links. */
const EARLIER =
  "sheetData|sheetCalcPr|sheetProtection|protectedRanges|scenarios|autoFilter|sortState|dataConsolidate|customSheetViews|mergeCells|phoneticPr|conditionalFormatting|dataValidations";

function withLinks(xml: string, links: string[]): string {
  const x = prefixOf(xml);
  const list = links.length > 0 ? `<${x}hyperlinks>${links.join("")}</${x}hyperlinks>` : "";
  const dataEnd = xml.lastIndexOf(`</${x}sheetData`);
  const tail = xml.slice(dataEnd).replace(LINKS, "");
  const upToLinks = new RegExp(`^[^]*(?:</${x}(?:${EARLIER})\\s*>|<${x}(?:${EARLIER})(?:\\s[^>]*)?/>)`);
  return xml.slice(0, dataEnd) + tail.replace(upToLinks, (before) => before + list);
}

/** Changes the sheet's part and its list of relations, or nothing where no link changes. */
export function patchLinks(parts: Parts, part: string, { cells, isReplaceable }: LinkEdits): void {
  const relationsPart = relationsPartOf(part);
  if (!parts[relationsPart] && ![...cells.values()].some(Boolean)) return;
  const [xml, relationsXml] = [
    partText(parts, part),
    parts[relationsPart] ? partText(parts, relationsPart) : NO_RELATIONS,
  ];
  const relations = new Map(
    (relationsXml.match(elementPattern("Relationship", "g")) ?? []).map((each) => [attributeOf(each, "Id"), each]),
  );
  const idOf = (link: string) => attributeOf(link, "[\\w.-]+:id");
  const old = LINKS.exec(xml)?.[0].match(elementPattern("hyperlink", "g")) ?? [];
  const kept = old.filter(
    (link) =>
      !cells.has(attributeOf(link, "ref") ?? "") ||
      !isReplaceable(attributeOf(relations.get(idOf(link)) ?? "", "Target") ?? ""),
  );
  const [stillUsed, taken] = [new Set(kept.map(idOf)), new Set(kept.map((link) => attributeOf(link, "ref")))];
  for (const id of old.map(idOf)) if (!stillUsed.has(id)) relations.delete(id);

  const [x, prefix] = [prefixOf(xml), prefixOf(relationsXml)];
  let number = 0;
  const added = [...cells].flatMap(([address, link]) => {
    if (!link || taken.has(address)) return [];
    while (relations.has(`rId${++number}`));
    const id = `rId${number}`;
    relations.set(
      id,
      `<${prefix}Relationship Id="${id}" Type="${RELATIONS}/hyperlink" Target="${encodeText(link.target)}" TargetMode="External"/>`,
    );
    const location = link.location ? ` location="${encodeText(link.location)}"` : "";
    return `<${x}hyperlink xmlns:r="${RELATIONS}" ref="${address}" r:id="${id}"${location}/>`;
  });
  if (added.length === 0 && kept.length === old.length) return;
  parts[part] = Buffer.from(withLinks(xml, [...kept, ...added]));
  const withRelations = (list: string) =>
    splitElement(list)
      .with(1, [...relations.values()].join(""))
      .join("");
  parts[relationsPart] = Buffer.from(relationsXml.replace(elementPattern("Relationships"), withRelations));
}
