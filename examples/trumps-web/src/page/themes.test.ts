import { animals, soccerPlayers } from "trumps-rules/themes";
import { expect, test } from "vitest";
import { ladder } from "../../test/sample-themes.js";
import { pictureAddress } from "./pictures.js";
import { themes } from "./themes.js";

test("the shipped themes are on offer, with the folder's", () => {
  expect([...themes.keys()]).toEqual(
    expect.arrayContaining(["friendly-monsters.json", "animals", "soccerPlayers"]),
  );
  expect(themes.get("animals")).toBe(animals);
});

test("each card that comes with the game has a picture of its own", () => {
  const addresses = [animals, soccerPlayers, themes.get("friendly-monsters.json")].flatMap(
    (theme) => theme.cards.map((card) => pictureAddress(theme, card)),
  );
  expect(new Set(addresses.filter(Boolean)).size).toBe(72);
});

test.each([
  "https://example.com/a.png",
  "//example.com/a.png",
  "\\\\example.com\\a",
  "/a.png",
  "../a.png",
  "constructor",
])("the image %s has no address", (image) =>
  expect(pictureAddress(ladder(), { name: "A", image, values: [] })).toBeUndefined(),
);
