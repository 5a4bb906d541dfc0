import { posix } from "node:path";
import { unzipSync, type Zippable, zipSync } from "fflate";
import type { Message } from "../../../core/message.ts";
import { breakdown, errorSaying, inputError } from "../../../locales/input-errors.ts";
import { message } from "../../../locales/messages.ts";
import { walk } from "./xml.ts";

export const MIB = 1024 * 1024;
const MAX_UNPACKED_BYTES = 100 * MIB;
const SAVE_AS = message("workbook.saveAs");

export const SCHEMAS = "http://schemas.openxmlformats.org";
export const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The files inside an .xlsx, by path. */
export type Parts = Record<string, Uint8Array>;

interface Relation {
  id: string;
  /** The last word of its type: "worksheet", "styles". */
  type: string;
  part: string;
}

function whyNotZip(bytes: Buffer): Message {
  if (bytes.subarray(0, 4).toString("hex") === "d0cf11e0") {
    return bytes.includes("EncryptedPackage", 0, "utf16le")
      ? message("sheet.encrypted")
      : message("sheet.oldXls", SAVE_AS);
  }
  if (/^\s*</.test(bytes.toString("utf8", 0, 64))) return message("sheet.html", SAVE_AS);
  return message("sheet.text", SAVE_AS);
}

export function unpack(bytes: Buffer): Parts {
  if (bytes.toString("latin1", 0, 2) !== "PK") throw errorSaying(whyNotZip(bytes));
  let unpacked = 0;
  // Sizes are added up in a pass of their own, so that nothing is inflated before the refusal.
  unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      return false;
    },
  });
  if (unpacked > MAX_UNPACKED_BYTES) {
    const [size, limit] = [Math.ceil(unpacked / MIB), MAX_UNPACKED_BYTES / MIB];
    throw inputError("sheet.unpacksTo", size, limit);
  }
  return unzipSync(bytes);
}

export function pack(parts: Parts): Uint8Array {
  const entries: Zippable = {};
  for (const [name, bytes] of Object.entries(parts)) {
    entries[name] = [bytes, { level: /\.(png|jpe?g|gif)$/i.test(name) ? 0 : 3 }];
  }
  return zipSync(entries);
}

export function partText(parts: Parts, name: string): string {
  const bytes = parts[name];
  if (!bytes) throw breakdown("cli.partMissing", name);
  return new TextDecoder().decode(bytes);
}

/** The part that lists what another points to. */
export const relationsPartOf = (part: string): string =>
  posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);

/** What a part points to inside the file. The part "" is the file itself. */
export function relationsOf(parts: Parts, part: string): Relation[] {
  const folder = posix.dirname(part);
  const list = relationsPartOf(part);
  if (!parts[list]) return [];
  const names = new Map(Object.keys(parts).map((name) => [name.toLowerCase(), name]));
  const relations: Relation[] = [];
  walk(partText(parts, list), {
    open(_, { Id: id, Type: type, Target: target, TargetMode: mode }) {
      if (!id || !type || !target || mode === "External") return;
      const path = target.startsWith("/") ? target.slice(1) : posix.join(folder, target);
      relations.push({ id, type: posix.basename(type), part: names.get(path.toLowerCase()) ?? path });
    },
  });
  return relations;
}

export function mainPart(parts: Parts): string {
  const part = relationsOf(parts, "").find(({ type }) => type === "officeDocument")?.part;
  if (part && /workbook[^/]*\.xml$/i.test(part)) return part;
  const kind = parts.mimetype
    ? message("sheet.openDocument")
    : part?.endsWith(".bin")
      ? message("sheet.xlsb")
      : message("sheet.archive");
  throw inputError("sheet.really", kind, SAVE_AS);
}
