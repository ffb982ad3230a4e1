// The libreoffice-*.xlsx files were saved by LibreOffice Calc 7.4. Their figures are invented.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { partsOf, zip } from "../../../test/decks/xlsx.js";
import { unwrap } from "../../index.js";
import { parseDeckFile } from "../index.js";

const [karts, typed, stray] = ["karts", "typed", "stray"].map((name) =>
  readFileSync(new URL(`../../../test/decks/libreoffice-${name}.xlsx`, import.meta.url)),
);
const open = (bytes, options?) => parseDeckFile({ name: "Boats.xlsx", bytes }, options);
const read = (parts, change?) => unwrap(open(zip(parts, change)));
const cardsOf = ({ theme }) => theme.cards.map(({ name, values }) => [name, ...values].join(" "));

const SHEET = "xl/worksheets/sheet1.xml";
const boats = [
  ["Name", "Speed"],
  ["Puffin", 31],
  ["Limpet", 9],
];

/** The value and unit that one cell gives, or nothing if its column is no category. */
function shown(cell, settings) {
  const { theme } = read(
    partsOf(
      [
        ["Name", "Size", "Stat"],
        ["Oak", "7", cell],
      ],
      settings,
    ),
  );
  return [theme.cards[0].values[1], theme.categories[1]?.unit];
}

test("a sheet is read as it is shown: formats, merges, and nothing hidden", () => {
  const deck = unwrap(open(karts));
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
  expect(unwrap(open(karts, { sheet: "Draft" })).theme.cards[0].name).toBe("x");
});

test("what was typed is read as it was typed, whatever format the spreadsheet chose", () => {
  const { theme } = unwrap(open(typed));
  expect(theme.categories.map(({ unit }) => unit)).toEqual(["s", "%", "$"]);
  expect(theme.cards.map(({ values }) => values)).toEqual([
    [65, 67, 1200.5],
    [160, 12.5, -300],
  ]);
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
  ["0.0;0.000", 1.26, 1.3, undefined],
  ['0"*"', 31, 31, undefined],
  ["# ?/?", 2.25, 2.25, undefined],
  ["[mm]", 1.5, 2160, "min"],
  ["h:mm", 41_609 + 65 / 1440, 65, "min"],
  ["h:mm:ss", 41_609 + 3725 / 86_400, 3725, "s"],
  [47, 41_609 + 4375.4 / 86_400, 775.4, "s"],
  [33, 65 / 86_400, 65, "s"],
  [67, 0.67, 67, "%"],
])("the format %s shows %s as %s", (format, stored, value, unit) => {
  expect(shown(stored, { format })).toEqual([value, unit]);
});

test.each([
  "d-mmm",
  "h:mm AM/PM",
  '[$-411]ggge"年"',
  14,
  22,
  27,
  31,
  34,
  35,
  36,
  50,
  55,
  58,
  71,
  81,
])("the format %s is a date or a time of day, and so no category", (format) =>
  expect(shown(43_831.4, { format })).toEqual([undefined, undefined]),
);

test("a time that hides part of its number says so", () => {
  expect(read(partsOf([boats[0], ["Puffin", 1.5]], { format: "h:mm:ss" })).notes).toContain(
    "Numbers are rounded as the sheet shows them, such as 43200 s in cell B2.",
  );
});

test.each([
  ["true", 2018],
  ["1", 2018],
  ["false", 2014],
  ["0", 2014],
])('under date1904="%s", day 42,000 is in %i', (flag, year) => {
  const settings = `<workbookPr date1904="${flag}"/>`;
  expect(shown(42_000, { format: "yyyy", settings })[0]).toBe(year);
});

test.each([
  ["2019-05-01T00:00:00Z", "yyyy", 2019],
  ["00:01:05.300", "mm:ss.0", 65.3],
  ["2019-05-01", 0, undefined],
])("the ISO date %s in the format %s gives %s", (date, format, value) => {
  expect(shown(`<c t="d" s="1"><v>${date}</v></c>`, { format })[0]).toBe(value);
});

test("a text is its runs, without phonetic readings, and with its escapes undone", () => {
  const runs =
    '<r><t>東</t></r><r><t>京 &amp;_x0020_&#128512;</t></r><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>';
  const rows = [
    boats[0],
    [`<c t="inlineStr"><is>${runs}</is></c>`, 31],
    ['<c t="s"><v>1</v></c>', 9],
  ];
  expect(cardsOf(read(partsOf(rows, { texts: `<si><t/></si><si>${runs}</si>` })))).toEqual([
    "東京 & 😀 31",
    "東京 & 😀 9",
  ]);
});

test.each([
  ["cells with no address", (xml) => xml.replace(/<c r="\w+"/g, "<c")],
  ["no addresses at all", (xml) => xml.replace(/ r="\w+"/g, "")],
  [
    "65,000 empty rows",
    (xml) =>
      xml.replace(
        "</sheetData>",
        `${'<row ht="12.8" hidden="false" customHeight="false" collapsed="false" outlineLevel="0" customFormat="false"/>'.repeat(65_000)}$&`,
      ),
  ],
  [
    "other prefixes",
    (xml) =>
      xml
        .replace(/<(\/?)(?=\w)/g, "<$1x:")
        .replace("xmlns=", "xmlns:x=")
        .replace("xmlns:r", "xmlns:rel")
        .replace("r:id", "rel:id"),
  ],
  [
    "the namespaces of Strict",
    (xml) =>
      xml.replace(
        /schemas.openxmlformats.org\/(officeDocument|spreadsheetml)\/2006/g,
        "purl.oclc.org/ooxml/$1",
      ),
  ],
  [
    "single quotation marks, and spaces",
    (xml) => xml.replaceAll('="', " = '").replaceAll('"', "'"),
  ],
  ["indented XML", (xml) => xml.replaceAll("><", ">\r\n  <")],
  ["comments and CDATA", (xml) => xml.replace("Puffin", "<![CDATA[Puf]]><!-- <t>no</t> -->fin")],
  ["paths from the root", (xml) => xml.replace(/Target="(xl\/)?/g, 'Target="/xl/')],
  ["paths that step up", (xml) => xml.replace('Target="worksheets', 'Target="./../xl/worksheets')],
  [
    "parts in other places",
    (text) => text.replace("xl/", "book/").replace("workbook.xml", "main.xml"),
  ],
  ["paths in another case", (text) => text.replace(/^xl\/.*/, (path) => path.toUpperCase())],
  ["backslashes in the zip", (text) => (text.startsWith("<") ? text : text.replaceAll("/", "\\"))],
])("a workbook with %s is read like any other", (_, change) => {
  expect(cardsOf(read(partsOf(boats), change))).toEqual(["Puffin 31", "Limpet 9"]);
});

test.each([
  ['hidden="1"', 1],
  ['hidden="true"', 1],
  ['ht="0"', 1],
  ['hidden="0"', 2],
  ['hidden="false"', 2],
])("a row with %s leaves %i of two cards", (attribute, count) => {
  const deck = read(partsOf(boats), (xml) => xml.replace('<row r="3"', `$& ${attribute}`));
  expect(deck.theme.cards).toHaveLength(count);
});

test("formulas with no saved result are named, whether or not a deck is left", () => {
  const unsaved = "<c><f>B2*2</f><v></v></c>";
  const advice = /Formulas under "Value" have no saved result, .* save it again/;
  const deck = read(
    partsOf([
      ["Name", "Crew", "Value"],
      ["Puffin", 4, unsaved],
      ["Limpet", 3, unsaved],
    ]),
  );
  expect([cardsOf(deck), deck.notes[0]]).toEqual([
    ["Puffin 4", "Limpet 3"],
    expect.stringMatching(advice),
  ]);
  const { error } = open(
    zip(
      partsOf([
        ["Name", "Value"],
        ["Puffin", 4],
        ["Limpet", unsaved],
      ]),
    ),
  );
  expect(error.message).toMatch(advice);
});

test("a stray cell far to the right is left out", () => {
  const { theme, notes } = unwrap(open(stray));
  expect([theme.cards.length, notes[0]]).toEqual([2, expect.stringContaining("XFD5000")]);
});

describe("limits", () => {
  const withPart = (path, xml) => open(zip({ ...partsOf(boats), [path]: xml }));

  test("a sheet of too many bytes is refused, but a picture does not count", () => {
    const huge = " ".repeat(20_000_001);
    expect(withPart(SHEET, huge).error.code).toBe("too-large");
    expect(withPart("xl/media/image1.png", huge).ok).toBe(true);
  });

  test("a sheet of too many cards is refused before its end is read", () => {
    const rows = "<row><c><v>1</v></c></row>".repeat(2000);
    expect(withPart(SHEET, `<sheetData>${rows}`).error.message).toMatch(/1,000 cards/);
  });
});

test.each([
  ["a zip that is cut short", karts.subarray(0, 900), /zip/],
  [
    "a sheet that is cut short",
    zip(partsOf(boats), (xml) => xml.replace(/<row r="3".*/, "")),
    /cut short/,
  ],
  ["a lost text", zip(partsOf([['<c t="s"><v>7</v></c>']])), /no shared text 7/],
  ["endless nesting", zip({ ...partsOf(boats), [SHEET]: "<a>".repeat(1000) }), /nested/],
])("%s is explained without the library's words", (_, bytes, detail) => {
  const { error } = open(bytes);
  expect(error).toMatchObject({ code: "unreadable", detail: expect.stringMatching(detail) });
  expect(error.message).not.toMatch(detail);
});
