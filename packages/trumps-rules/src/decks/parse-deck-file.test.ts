import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import readXlsx from "read-excel-file/universal";
import { expect, test } from "vitest";
import { unwrap } from "../index.js";
import { parseDeckFile } from "./index.js";

const open = (name, bytes, options?) =>
  parseDeckFile({ name, bytes }, { decode: legacyHookDecode, readXlsx }, options);
const robots = readFileSync(new URL("../../test/decks/robots.xlsx", import.meta.url));
const cakes = "Nom;Prix (€)\nTarte;4\nCrème d’or;6";

test.each([
  ["UTF-8", Buffer.from(cakes)],
  ["UTF-16", Buffer.from(`\ufeff${cakes}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${cakes}`, "utf16le").swap16()],
])("%s needs no option, and the file names the deck", async (_, bytes) => {
  const { theme } = unwrap(await open("C:\\Decks\\Our cakes.CSV", bytes));
  expect([theme.name, theme.cards[1].name]).toEqual(["Our cakes", "Crème d’or"]);
});

test("a file that is not Unicode is read once its encoding is named", async () => {
  const bytes = Buffer.from(cakes.replace("€", "\x80").replace("’", "\x92"), "latin1");
  expect((await open("a.csv", bytes)).error).toMatchObject({ code: "not-unicode", line: 1 });
  expect((await open("a.csv", bytes, { encoding: "elvish" })).error.code).toBe("invalid-option");
  const { theme } = unwrap(await open("a.csv", bytes, { encoding: "windows-1252" }));
  expect([theme.categories[0].unit, theme.cards[1].name]).toEqual(["€", "Crème d’or"]);
});

test("a spreadsheet gives its first sheet of cards, or the one that is named", async () => {
  const { theme, notes } = unwrap(await open("Robots.XLSX", robots));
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
  expect(unwrap(await open("a.xlsx", robots, { sheet: "Spares" })).theme.cards[0].name).toBe(
    "Bolt",
  );
  expect((await open("a.xlsx", robots, { sheet: "Cars" })).error.code).toBe("invalid-option");
});

test.each([
  ["cut.xlsx", robots.subarray(0, 900), "unreadable"],
  ["old.xls", robots, "unreadable"],
  ["renamed.csv", robots, "not-unicode"],
  ["huge.csv", new Uint8Array(50_000_001), "too-large"],
])("%s is refused", async (name, bytes, code) => {
  expect((await open(name, bytes)).error.code).toBe(code);
});
