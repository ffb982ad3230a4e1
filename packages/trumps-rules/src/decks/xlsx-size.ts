// An xlsx file is a zip, and a library builds all that is in it. So it is measured first.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import { Fault } from "./fault.js";
import { countMatches } from "./rows.js";
import { placeOf } from "./workbook.js";

const MAX_BYTES = 20_000_000;
const MAX_PARTS = 1000;
/** Each tag and attribute becomes an object. A cell takes six or seven. */
const MAX_MARKUP = 500_000;
/** The area that a library may fill with empty cells. */
const MAX_AREA = 5_000_000;

/** Pictures, charts, comments and pivot tables hang on a sheet's relationships, and go with them. */
const holdsCells = (path: string) =>
  /\.(xml|rels)$/i.test(path) &&
  !/sheets\/_rels\/|\/(drawings|charts|pivot\w+|externalLinks)\/|calcChain|comments/i.test(path);

const tooLarge = () =>
  new Fault(
    "too-large",
    "The spreadsheet is too big: all of its sheets can have about 70,000 cells. Copy the cards into a new one, or save them as CSV.",
  );

/** The parts that tell what the cells hold. Each is unpacked into the size that it declares, and no more. */
export function unpackCells(bytes: Uint8Array): Unzipped {
  let [size, count] = [0, 0];
  return unzipSync(bytes, {
    filter(part) {
      if (!holdsCells(part.name)) return false;
      size += Math.max(part.size, part.originalSize);
      if (size > MAX_BYTES || ++count > MAX_PARTS) throw tooLarge();
      return true;
    },
  });
}

/** A zip of these parts, for a library that builds each of them whole. */
export function repack(parts: Unzipped): ArrayBuffer {
  const packed: Unzipped = {};
  let markup = 0;
  for (const [path, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    markup += countMatches(xml, /[<=]/g);
    if (markup > MAX_MARKUP) throw tooLarge();
    // LibreOffice hides a row or a column with "true", and the library knows only "1".
    packed[path] = strToU8(xml.replace(/(<(?:row|col) [^<>]*\bhidden=)"true"/g, '$1"1"'));
  }
  // Without a date it reads the clock, and fails on one that says 1970.
  return new Uint8Array(zipSync(packed, { level: 0, mtime: "2000-01-01" })).buffer;
}

/** For a library that gives bare rows, and so builds every empty cell up to the farthest. */
export function checkArea(parts: Unzipped): void {
  let area = 0;
  for (const part of Object.values(parts)) {
    let [lines, columns] = [0, 0];
    for (const [, address] of strFromU8(part).matchAll(/<(?:\w+:)?c r="(\w+)"[^<>]*(?<!\/)>/g)) {
      const { line, column } = placeOf(address);
      [lines, columns] = [Math.max(lines, line), Math.max(columns, column + 1)];
      if (area + lines * columns <= MAX_AREA) continue;
      const message = `The spreadsheet reaches as far as cell ${address}. Delete what is so far from the cards.`;
      throw new Fault("too-large", message, { line });
    }
    area += lines * columns;
  }
}
