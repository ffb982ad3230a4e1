import { expect, test } from "vitest";
import { ladder } from "../test/sample-themes.js";
import { cardsNamedLike, pictureMatcher } from "./file-names.js";

const find = pictureMatcher([
  "images/IMG_0042.JPG",
  "images/puppy #1.png",
  "images/puppy 1.png",
  "images/pets/Zoe\u0308.jfif",
  "images/pets/cat.png",
  "images/wild/cat.png",
  "images/ladder/hoppy-jr.PNG",
  "Beside.webp",
]);

test.each([
  ["IMG_0042.JPG", "images/IMG_0042.JPG"],
  ["img_0042.jpeg", "images/IMG_0042.JPG"],
  ["./images/IMG_0042.JPG", "images/IMG_0042.JPG"],
  ["C:\\Photos\\IMG_0042.JPG", "images/IMG_0042.JPG"],
  ["puppy #1.png", "images/puppy #1.png"],
  ["puppy 1.png", "images/puppy 1.png"],
  ["pets\\cat.png", "images/pets/cat.png"],
  ["pets/Zoë.jfif", "images/pets/Zoe\u0308.jfif"],
  ["beside.webp", "Beside.webp"],
  ["cat.png", undefined],
  ["IMG_0024.JPG", undefined],
])("the picture %s is %s", (image, path) => {
  expect(find(ladder(), { name: "Card", image, values: [] })).toBe(path);
});

test("a card that names no picture has the one named like it, in its theme's folder alone", () => {
  const found = ["Hoppy Jr.", "Beside"].map((name) => find(ladder(), { name, values: [] }));
  expect(found).toEqual(["images/ladder/hoppy-jr.PNG", undefined]);
});

test("photos find their cards by the name in the file, or by the card's", () => {
  const cards = [
    { name: "Rex", image: "IMG_1.jpg" },
    { name: "Hoppy Jr.", image: "x.jpg" },
  ];
  const files = ["hoppy jr.HEIC", "other.jpg", "img_1.JPG"];
  expect(cardsNamedLike({ name: "Pets", cards }, files)).toEqual([[cards[1]], [], [cards[0]]]);
});
