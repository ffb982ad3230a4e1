import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { zip } from "../../test/decks/xlsx.js";
import { unwrap } from "../index.js";
import { parseDeckFile } from "./index.js";

const open = (name, bytes, options?) => parseDeckFile({ name, bytes }, options);
const robots = readFileSync(new URL("../../test/decks/robots.xlsx", import.meta.url));
const cakes = "Nom;Prix (€)\nTarte;4\nCrème d’or;6";

test.each([
  ["UTF-8", Buffer.from(cakes)],
  ["UTF-16", Buffer.from(`\ufeff${cakes}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${cakes}`, "utf16le").swap16()],
])("%s needs no option, and the file names the deck", (_, bytes) => {
  const { theme } = unwrap(open("C:\\Decks\\Our cakes.CSV", bytes));
  expect([theme.name, theme.cards[1].name]).toEqual(["Our cakes", "Crème d’or"]);
});

test("a file that is not Unicode is read once its encoding is named", () => {
  const bytes = Buffer.from(cakes.replace("€", "\x80").replace("’", "\x92"), "latin1");
  expect(open("a.csv", bytes).error).toMatchObject({ code: "not-unicode", line: 1 });
  expect(open("a.csv", bytes, { encoding: "elvish" }).error.code).toBe("invalid-option");
  const { theme } = unwrap(open("a.csv", bytes, { encoding: "windows-1252" }));
  expect([theme.categories[0].unit, theme.cards[1].name]).toEqual(["€", "Crème d’or"]);
});

test("a spreadsheet gives its first sheet of cards, or the one that is named", () => {
  const { theme, notes } = unwrap(open("Robots.XLSX", robots));
  expect(theme).toEqual({
    name: "Robots",
    categories: [
      { name: "Mass", unit: "kg" },
      { name: "Lap", unit: "s", better: "lower" },
    ],
    cards: [
      { name: "Zoë", values: [1250.5, 42] },
      { name: "Clank", values: [1.234, 130] },
    ],
  });
  expect(notes[0]).toBe('Of the sheets "Read me", "Robots", "Spares", only "Robots" was read.');
  expect(unwrap(open("a.xlsx", robots, { sheet: "Spares" })).theme.cards[0].name).toBe("Bolt");
  expect(open("a.xlsx", robots, { sheet: "Cars" }).error.code).toBe("invalid-option");
});

test("a file's content tells its kind, whatever its name", () => {
  expect(unwrap(open("robots.csv", robots)).theme.cards).toHaveLength(2);
  expect(unwrap(open("cakes.xls", Buffer.from(cakes))).theme.cards).toHaveLength(2);
});

test.each([
  ["photo.jpg", Buffer.from("ffd8ffe000104a46494600010100", "hex")],
  ["photo.csv", Buffer.from("89504e470d0a1a0a0000000d49484452000000100000001008", "hex")],
  ["photo.heic", Buffer.from("000000186674797068656963", "hex")],
  ["old.xls", Buffer.from("d0cf11e0a1b11ae100000000", "hex")],
  ["page.xls", Buffer.from("<html><table><tr><td>Oak, 3</td></tr></table></html>")],
  ["cards.pdf", Buffer.from("%PDF-1.4\n%\xe2\xe3\n1 0 obj", "latin1")],
  ["cards.ods", zip({ "content.xml": "<document-content/>" })],
])("%s is refused as another kind of file, with no word of encodings", (name, bytes) => {
  const { code, message } = open(name, bytes).error;
  expect(code).toBe("unreadable");
  expect(message).toMatch(/xlsx or CSV/);
  expect(message).not.toMatch(/UTF|encoding/);
});

test("a file past the limit is refused", () => {
  expect(open("huge.csv", new Uint8Array(50_000_001)).error.code).toBe("too-large");
});
