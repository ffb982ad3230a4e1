import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { ladder } from "../../../test/sample-themes.js";
import { answer, explain, read, withRole } from "./reading.js";

const PETS = "Pet,Kind,Legs,Age\nRex,dog,4,7\nZed,spider,8,2";
const open = (content, name = "Pets.csv") => read({ name, bytes: Buffer.from(content) });
const choose = (reading, heading, role) =>
  answer(reading, withRole(reading.options, heading, role));
const categoriesOf = ({ result }) => result.value.theme.categories.map(({ name }) => name);

test("a faulty column can be left out", () => {
  const faulty = open("Pet,Legs,Age\nRex,4,7\nTom,3,N/A\nZed,8,2");
  expect([faulty.result.ok, categoriesOf(choose(faulty, "Age", "ignored"))]).toEqual([
    false,
    ["Legs"],
  ]);
});

test("leaving out the last category is a fault that can be taken back", () => {
  const copy = open(JSON.stringify(ladder()), "copy.json");
  const none = choose(choose(copy, "Up", "ignored"), "Down", "ignored");
  expect([none.result.ok, none.seen.columns.length]).toEqual([false, 2]);
  expect(categoriesOf(choose(none, "Up", "category"))).toEqual(["Up"]);
});

test("the newest choice of the names' column wins", () => {
  const { result } = choose(choose(open(PETS), "Pet", "name"), "Kind", "name");
  expect(result.value.theme.cards[0].name).toBe("dog");
});

test("a choice of columns outlasts any other answer that is taken back", () => {
  const chosen = choose(open(PETS), "Age", "ignored");
  expect(categoriesOf(answer(chosen, { delimiter: "," }))).toEqual(["Legs"]);
  const away = answer(chosen, { delimiter: ";" });
  expect(away.seen.layout).toBeDefined();
  expect(categoriesOf(answer(away, { delimiter: undefined }))).toEqual(["Legs"]);
});

test("each sheet keeps its own answers", async () => {
  const data = [
    ["Pet", "Legs", "Age"],
    ["Rex", 4, 7],
    ["Zed", 8, 2],
  ];
  const file = await writeXlsx(["Ours", "Theirs"].map((sheet) => ({ sheet, data }))).toBuffer();
  const other = answer(choose(open(file, "Pets.xlsx"), "Age", "ignored"), { sheet: "Theirs" });
  expect(categoriesOf(other)).toEqual(["Legs", "Age"]);
  expect(categoriesOf(answer(other, { sheet: "Ours" }))).toEqual(["Legs"]);
});

test("the sample shows a title, a unit, a category where lower wins, and pictures", () => {
  const sample = readFileSync(new URL("../../../public/sample-deck.csv", import.meta.url));
  const { name, categories, cards } = open(sample).result.value.theme;
  expect(name).toBe("Our pets");
  expect(categories.at(-1)).toEqual({ name: "Race time", unit: "sec", better: "lower" });
  expect(cards[0]).toEqual({ name: "Biscuit", image: "biscuit.jpg", values: [4, 18, 3, 9] });
});

test.each([
  ["a.csv", "", /No cards were found/],
  ["a.jpg", Buffer.from("ffd8ffe000104a46494600010100000100010000", "hex"), /^a.jpg: (?!.*UTF-8)/],
  ["a.json", JSON.stringify(ladder()).slice(0, 99), /^a.json is damaged: part of it is missing/],
  [
    "a.json",
    JSON.stringify({ ...ladder(), cards: [{ name: "Rex", values: [1] }] }),
    /damaged: .* the card "Rex"\./,
  ],
])("a faulty %s is explained plainly (%#)", (name, content, words) => {
  const { file, result } = open(content, name);
  expect(explain(file, result.error)).toMatch(words);
});
