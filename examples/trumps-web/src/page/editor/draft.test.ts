import { expect, test } from "vitest";
import { ladder } from "../../../test/sample-themes.js";
import { Draft } from "./draft.js";

const PHOTO = "data:image/jpeg;base64,AAAA";
const file = (text) => ({ name: "Pets.csv", bytes: Buffer.from(text) });

async function opened(text) {
  const draft = new Draft();
  await draft.open(file(text));
  return draft;
}

test("a faulty column can be left out", async () => {
  const draft = await opened("Pet,Legs,Age\nRex,4,7\nTom,3,N/A\nZed,8,2");
  expect(draft.theme).toBeUndefined();
  await draft.changeColumn("Age", { role: "ignored" });
  expect(draft.theme.categories).toEqual([{ name: "Legs" }]);
});

test("leaving out the last category is a fault that can be taken back", async () => {
  const draft = new Draft();
  await draft.openTheme(ladder());
  for (const heading of ["Up", "Down"]) await draft.changeColumn(heading, { role: "ignored" });
  expect([draft.theme, draft.state.columns.length]).toEqual([undefined, 2]);
  await draft.changeColumn("Up", { role: "category", better: "lower" });
  expect(draft.theme.categories).toEqual([{ name: "Up", unit: "m", better: "lower" }]);
});

test("the newest choice of the names' column wins", async () => {
  const draft = await opened("Pet,Kind,Legs\nRex,dog,4\nZed,spider,8");
  for (const heading of ["Pet", "Kind"]) await draft.changeColumn(heading, { role: "name" });
  expect(draft.theme.cards.map(({ name }) => name)).toEqual(["dog", "spider"]);
});

test("photos find their cards by the name in the file, or by the card's", async () => {
  const draft = await opened("Pet,Legs,Photo\nRex,4,IMG_1.jpg\nHoppy Jr.,2,x.jpg\nZed,8,z.jpg");
  expect(draft.cardsFor(["hoppy jr.PNG", "other.jpg", "img_1.JPG"])).toEqual([[1], [], [0]]);
});

test("a photo stays with its card in a mended file, and not with a namesake", async () => {
  const draft = await opened("Pet,Legs\nRex,4\nRex,3");
  draft.setPhoto(1, PHOTO);
  await draft.open(file("Pet,Legs\nZed,8\nRex,4\nRex,2"));
  expect(draft.theme.cards.map(({ image }) => image)).toEqual([undefined, undefined, PHOTO]);
});
