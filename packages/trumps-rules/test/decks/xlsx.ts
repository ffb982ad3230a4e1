// Writes small xlsx files, so that a test can show the very XML that it is about.
import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

const relationships = (targets) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${Object.entries(
    targets,
  )
    .map(([type, path]) => `<Relationship Id="${type}" Type="${OFFICE}/${type}" Target="${path}"/>`)
    .join("")}</Relationships>`;

/** Text is written inline, a number in the second style, and XML as it is. */
function cell(value, address) {
  if (typeof value === "number") return `<c r="${address}" s="1"><v>${value}</v></c>`;
  if (value.startsWith("<")) return value;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** The parts of a workbook with one sheet. The `format` of its numbers is a code, or the id of a built-in one. */
export function partsOf(rows, { format = 0, texts = "", settings = "" } = {}) {
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, at) => cell(value, "ABCDEF"[at] + (row + 1))).join("")}</row>`,
  );
  const [id, code] =
    typeof format === "number" ? [format, ""] : [164, format.replaceAll('"', "&quot;")];
  return {
    "_rels/.rels": relationships({ officeDocument: "xl/workbook.xml" }),
    "xl/_rels/workbook.xml.rels": relationships({
      worksheet: "worksheets/sheet1.xml",
      styles: "styles.xml",
      sharedStrings: "sharedStrings.xml",
    }),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}">${settings}<sheets><sheet name="Cards" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    "xl/styles.xml": `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="${id}"/></cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst xmlns="${MAIN}">${texts}</sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${MAIN}"><sheetData>${data.join("")}</sheetData></worksheet>`,
  };
}

/** Zips the parts, after passing each path and each part's XML through `change`. */
export const zip = (parts, change = (text) => text) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([path, xml]) => [change(path), strToU8(change(xml))]),
    ),
    { level: 0 },
  );
