import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ladder, largest, spreadsheet } from "../../test/sample-themes.js";
import { readThemeFolder } from "./theme-folder.js";

const read = (files, more = {}) =>
  readThemeFolder({
    files: Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
    ...more,
  });

const naming = (...images) =>
  JSON.stringify({
    ...ladder(),
    cards: images.map((image, n) => ({ name: `Pet ${n}`, image, values: [n, n] })),
  });

test("decks and pictures are taken, whatever the case of their endings", () => {
  const { value } = read(
    {
      "DINOS.JSON": naming("IMG_0042.JPG", "capture.png", "a.jfif", "animals/lion.svg"),
      "images/IMG_0042.JPG": "",
      "images/Capture.PNG": "",
      "images/a.jfif": "",
      "images/animals/Koala.jpg": "",
      "images/.DS_Store": "",
      "~$Boats.xlsx": "",
    },
    { shippedPictures: ["animals/lion.svg"] },
  );
  expect([value.themes.map(([id]) => id), value.pictures.length, value.notes]).toEqual([
    ["DINOS.JSON"],
    4,
    [],
  ]);
});

test("each picture not found, file not used and guess made gets a line", () => {
  const { value } = read(
    {
      "boats.csv": "Boat,Colour,Speed\nPuffin,red,31\nLimpet,red,9",
      "pets.json": naming("rex.png", "pupy.png"),
      "images/rex.png": "",
      "images/puppy.png": "",
      "images/IMG_7.HEIC": "",
      "old/pets.json": "{",
      "ideas.txt": "Dinosaurs, maybe.",
    },
    { options: { "gone.csv": {} } },
  );
  expect(value.themes.map(([id]) => id)).toEqual(["boats.csv", "pets.json"]);
  for (const line of [
    /^themes\/boats.csv: "Colour" was left out/,
    /^themes\/pets.json: The card "Pet 1" names the picture "pupy.png"/,
    /^themes\/images\/puppy.png: No card has/,
    /^themes\/images\/IMG_7.HEIC: Not used/,
    /^themes\/old\/pets.json: Not used/,
    /^themes\/ideas.txt: Not used/,
    /^themes\/gone.csv: settings.json names it/,
  ])
    expect(value.notes).toContainEqual(expect.stringMatching(line));
});

test("a faulty deck stops the build, by name", () => {
  expect(read({ "cats.json": '{ "name": "Cats", "categories": [], "cards": [] }' }).error).toMatch(
    /^themes\/cats\.json: .*categories/,
  );
  expect(read({ "one.json": JSON.stringify(ladder(1)) }).value.notes[0]).toMatch(
    /one\.json: .*only one card/,
  );
});

test("a deck that is not Unicode is read once the settings name its encoding", () => {
  const files = { "cakes.csv": Buffer.from("Nom;Poids\nÉclair;4\nPâté;9", "latin1") };
  expect(read(files).error).toMatch(/^themes\/cakes.csv: .*not Unicode.*settings.json/);
  const { value } = read(files, { options: { "cakes.csv": { encoding: "windows-1252" } } });
  expect(value.themes[0][1].cards.map(({ name }) => name)).toEqual(["Éclair", "Pâté"]);
});

test.each(["theme.json", "numbered-theme.json"])("%s reads the same from Windows", (name) => {
  const fixture = (name) =>
    readFileSync(new URL(`../../test/fixtures/${name}`, import.meta.url), "utf8");
  const marked = `\ufeff${fixture(name).replaceAll("\n", "\r\n")}`;
  for (const content of [fixture(name), marked, Buffer.from(marked, "utf16le")])
    expect(read({ [name]: content }).value.themes).toEqual([
      [name, JSON.parse(fixture("theme.json"))],
    ]);
});

test("a spreadsheet, an odd pack and the largest pack are read", async () => {
  const { value } = read({
    "Boats.XLSX": await spreadsheet([
      ["Boat", "Speed"],
      ["Puffin", 31],
      ["Limpet", 9.5],
    ]),
    "odd.json": JSON.stringify(ladder(5)),
    "largest.json": JSON.stringify(largest),
  });
  expect(value.themes.map(([, { cards }]) => cards.length)).toEqual([2, 5, 1000]);
});
