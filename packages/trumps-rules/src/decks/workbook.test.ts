// The libreoffice-*.xlsx files were saved by LibreOffice Calc 7.4. Their figures are invented.
import { readFileSync } from "node:fs";
import { convertBinary } from "@borgar/xlsx-convert";
import { legacyHookDecode as decode } from "@exodus/bytes/encoding.js";
import { strToU8, unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { describe, expect, test } from "vitest";
import { unwrap } from "../index.js";
import { parseDeckFile } from "./index.js";
import { showNumber } from "./number-format.js";

const file = (name) => ({
  name,
  bytes: readFileSync(new URL(`../../test/decks/${name}`, import.meta.url)),
});
const open = (file, options?) =>
  parseDeckFile(file, { decode, readWorkbook: convertBinary }, options);
const [karts, typed, stray] = ["karts", "typed", "stray"].map((name) =>
  file(`libreoffice-${name}.xlsx`),
);

/** Reads a workbook that a library has opened. */
const openAs = (workbook) => parseDeckFile(stray, { decode, readWorkbook: async () => workbook });

test("a sheet is read as it is shown: formats, merges, and nothing hidden", async () => {
  const deck = unwrap(await open(karts));
  expect(deck.theme).toEqual({
    name: "Our karts",
    categories: [
      { name: "Size Length", unit: "cm" },
      { name: "Size Width", unit: "cm" },
      { name: "Best lap", unit: "s", better: "lower" },
      { name: "Races" },
      { name: "Won", unit: "%" },
      { name: "Price", unit: "£" },
      { name: "Weight", unit: "kg" },
    ],
    cards: [
      { name: "Comet", values: [180, 95, 65.3, 3, 67, 1250.5, 74] },
      { name: "Wasp", special: "super", values: [165, 95, 100, 8, 13, -300, 68.5] },
      { name: "Mule", values: [210, 120, 182.9, 5, 0, 75.25, 1102] },
    ],
  });
  expect(deck).toMatchObject({
    sheets: ["Karts"],
    sheet: "Karts",
    layout: { cardsIn: "rows", firstLine: 2, headerRows: 2 },
  });
  expect(deck.notes.slice(0, 3)).toEqual([
    'The sheet "Draft" is hidden, and was left out.',
    "Hidden rows and columns were left out, starting with cell I2.",
    "Numbers are rounded as the sheet shows them, such as 67 % in cell F4.",
  ]);
  expect(unwrap(await open(karts, { sheet: "Draft" })).theme.cards[0].name).toBe("x");
});

test("what was typed is read as it was typed, whatever format the spreadsheet chose", async () => {
  const { theme } = unwrap(await open(typed));
  expect(theme.categories.map(({ unit }) => unit)).toEqual(["s", "%", "$"]);
  expect(theme.cards.map(({ values }) => values)).toEqual([
    [65, 67, 1200.5],
    [160, 12.5, -300],
  ]);
});

test("both kinds of library agree on a plain sheet, and on times", async () => {
  const bare = async (file) => unwrap(await parseDeckFile(file, { decode, readXlsx }));
  expect(unwrap(await open(file("robots.xlsx")))).toEqual(await bare(file("robots.xlsx")));
  expect((await bare(typed)).theme.cards.map(({ values }) => values[0])).toEqual([65, 160]);
});

test.each([
  ["0.0%", 0.07, 7, "%"],
  ['0" %"', 7, 7, "%"],
  ["0.00", 1.005, 1.01, undefined],
  ["0.00E+00", 0.00123, 0.00123, undefined],
  ['General" days"', 2.25, 2.25, "days"],
  ["0\\ \\m\\p\\h", 30, 30, "mph"],
  ['#,##0.0,,"M"', 2_540_000, 2.5, "M"],
  ['[>999]0,"k";0', 2500, 2500, undefined],
  ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_)', -3.5, -3.5, "$"],
  ["#,##0.00\\ [$€-407]", 1234.5, 1234.5, "€"],
  ["[Red]0;0", 4, 4, undefined],
  ["[h]:mm:ss", 1.5, 129_600, "s"],
  ["h:mm", 65 / 1440, 65, "min"],
  ["yyyy", 43_586, 2019, undefined],
])("the format %s shows %s as %s", async (numberFormat, v, value, unit) => {
  const cells = { A1: { v: "Name" }, B1: { v: "Stat" }, A2: { v: "Oak" }, B2: { v, s: 1 } };
  const { theme } = unwrap(
    await openAs({ sheets: [{ name: "One", cells }], styles: [{}, { numberFormat }] }),
  );
  expect([theme.cards[0].values[0], theme.categories[0].unit]).toEqual([value, unit]);
});

test.each(["d-mmm", "h:mm AM/PM"])("the format %s is no category", async (numberFormat) => {
  const cells = {
    A1: { v: "Name" },
    B1: { v: "Stat" },
    A2: { v: "Oak" },
    B2: { v: 9.4, s: 1 },
    C1: { v: "Size" },
    C2: { v: 7 },
  };
  const { theme } = unwrap(
    await openAs({ sheets: [{ name: "One", cells }], styles: [{}, { numberFormat }] }),
  );
  expect(theme.categories).toEqual([{ name: "Size" }]);
});

test("a date is the day that the calendar gives, from either epoch", () => {
  for (let day = 61; day < 80_000; day += 37) {
    const expected = new Date(Date.UTC(1899, 11, 30 + day)).toISOString().slice(0, 10);
    expect(showNumber(day + 0.5, "d/m/yy").cell).toBe(expected);
  }
  expect(showNumber(0, "d/m/yy", 1904).cell).toBe("1904-01-01");
});

test("a stray cell is left out, or refused before a library fills the sheet up to it", async () => {
  const { theme, notes } = unwrap(await open(stray));
  expect([theme.cards.length, notes[0]]).toEqual([2, expect.stringContaining("XFD5000")]);
  const { error } = await parseDeckFile(stray, { decode, readXlsx });
  expect(error).toMatchObject({ code: "too-large", message: expect.stringContaining("XFD5000") });
});

describe("before the library sees it", () => {
  const withPart = (path, text) => ({
    name: "a.xlsx",
    bytes: zipSync({ ...unzipSync(stray.bytes), [path]: strToU8(text) }, { level: 0 }),
  });

  test.each([
    ["too many bytes", " ".repeat(20_000_001)],
    ["too many tags", "<c/>".repeat(500_001)],
  ])("a sheet of %s is refused", async (_, xml) => {
    expect((await open(withPart("xl/worksheets/sheet1.xml", xml))).error.code).toBe("too-large");
  });

  test("pictures are dropped, and do not count", async () => {
    expect((await open(withPart("xl/media/image1.png", "<".repeat(500_001)))).ok).toBe(true);
  });
});

test("a damaged file is explained without the library's words", async () => {
  const { error } = await open({ name: "cut.xlsx", bytes: karts.bytes.subarray(0, 900) });
  expect(error).toMatchObject({ code: "unreadable", detail: expect.stringMatching(/zip/) });
  expect(error.message).not.toMatch(/zip/);
});
