import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ladder, largest, spreadsheet } from "../test/sample-themes.js";
import { readDeck } from "./deck-file.js";

const text = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const clean = text("../test/fixtures/theme.json");

async function read(content, name = "deck.json", options = {}) {
  const deck = await readDeck({ name, bytes: Buffer.from(content) }, options);
  return deck.ok ? deck.value.theme : deck.error.message;
}

test.each(["theme.json", "numbered-theme.json"])("%s reads the same from Windows", async (name) => {
  const [content, expected] = [text(`../test/fixtures/${name}`), JSON.parse(clean)];
  expect(await read(content)).toEqual(expected);
  expect(await read(`\ufeff${content.replaceAll("\n", "\r\n")}`)).toEqual(expected);
  expect(await read(Buffer.from(`\ufeff${content}`, "utf16le"))).toEqual(expected);
  const encoding = "windows-1252";
  expect(await read(Buffer.from(content, "latin1"), name, { encoding })).toEqual(expected);
});

test("an odd pack and the largest pack are both read", async () => {
  for (const theme of [ladder(5), largest]) {
    expect(await read(JSON.stringify(theme, null, 4))).toEqual(theme);
  }
});

test("a spreadsheet is read", async () => {
  const file = await spreadsheet([
    ["Boat", "Speed (kn)"],
    ["Puffin", 31],
    ["Limpet", 9.5],
  ]);
  expect(await read(file, "Boats.XLSX")).toEqual({
    name: "Boats",
    categories: [{ name: "Speed", unit: "kn" }],
    cards: [
      { name: "Puffin", values: [31] },
      { name: "Limpet", values: [9.5] },
    ],
  });
});

test("the sample shows a title, a unit, a category where lower wins, and pictures", async () => {
  const { name, categories, cards } = await read(text("../public/sample-deck.csv"), "sample.csv");
  expect(name).toBe("Our pets");
  expect(categories.at(-1)).toEqual({ name: "Race time", unit: "sec", better: "lower" });
  expect(cards[0]).toEqual({ name: "Biscuit", image: "biscuit.jpg", values: [4, 18, 3, 9] });
});

test.each([
  ["Windows-1252", Buffer.from(clean, "latin1"), /Save it again as UTF-8/],
  ["nothing", "", /No cards were found/],
  ["a trailing comma", clean.replace("90]", "90,]"), /JSON/],
  ["one card", JSON.stringify(ladder(1)), /only one card/],
  ["a bad value", clean.replace("90", '"lots"'), /Brownie.*Weight.*lots/],
])("a file of %s gets a message that names the cause", async (_, content, message) => {
  expect(await read(content)).toMatch(message);
});
