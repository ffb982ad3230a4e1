// Finds a workbook's sheets, and the texts and formats that they share (ECMA-376, Part 1, section 18).
import { Fault, notATable } from "../fault.js";
import { tidy } from "../rows.js";
import { builtInFormat } from "./number-format.js";
import { isTrue, openParts, relationshipsOf, type ReadPart } from "./parts.js";
import { readSheet, textOf } from "./sheet.js";

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** Unpacks the sheet when it is first called. */
  readonly read: () => ReturnType<typeof readSheet>;
}

export const openWorkbook = (zip: Uint8Array) => orDamaged(() => sheetsIn(openParts(zip)));

function sheetsIn(read: ReadPart): Sheet[] {
  const main = relationshipsOf("", read).find(({ type }) => type === "officeDocument");
  if (!main) throw notATable();
  const parts = relationshipsOf(main.path, read);
  const pathOf = (wanted: string) => parts.find(({ type }) => type === wanted)?.path;
  const paths = new Map(parts.map(({ id, path }) => [id, path]));
  const context = {
    texts: readTexts(pathOf("sharedStrings"), read),
    formats: readFormats(pathOf("styles"), read),
    from1904: false,
  };

  const sheets: Sheet[] = [];
  read(main.path, ({ name, attributes }) => {
    if (name === "workbookPr") context.from1904 ||= isTrue(attributes.date1904);
    if (name !== "sheet") return;
    const path = paths.get(attributes.id) ?? "";
    let content: ReturnType<Sheet["read"]> | undefined;
    sheets.push({
      name: attributes.name ?? "",
      hidden: (attributes.state ?? "visible") !== "visible",
      read: () => (content ??= orDamaged(() => readSheet(path, read, context))),
    });
  });
  if (sheets.length === 0) throw notATable();
  return sheets;
}

function readTexts(path: string | undefined, read: ReadPart): string[] {
  const texts: string[] = [];
  let text = "";
  if (path === undefined) return texts;
  read(path, (element) => {
    text += textOf(element);
    if (element.name !== "si") return;
    texts.push(text);
    text = "";
  });
  return texts;
}

/** The number format of each style. */
function readFormats(path: string | undefined, read: ReadPart): string[] {
  const custom = new Map<number, string | undefined>();
  const ids: number[] = [];
  if (path === undefined) return [];
  read(path, ({ parent, attributes: { numFmtId = 0, formatCode } }) => {
    if (parent?.name === "numFmts") custom.set(Number(numFmtId), formatCode);
    if (parent?.name === "cellXfs") ids.push(Number(numFmtId));
  });
  return ids.map((id) => custom.get(id) ?? builtInFormat(id));
}

/** What a library says of a damaged file means nothing to its owner, so it goes into `detail`. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw new Fault(
      "unreadable",
      "The file is damaged, or is not an xlsx spreadsheet. Save the table again as xlsx or CSV.",
      { detail: tidy(String(error)) },
    );
  }
}
