import { IndexedStorage } from "nullables/browser";
import { expect, test } from "vitest";
import { shelfOn } from "../../../test/null-session.js";
import { ladder, PHOTO } from "../../../test/sample-themes.js";
import { themeOf } from "../own-decks/own-deck.js";
import { asDeckName, withTouch } from "./deck-changes.js";
import { Workbench } from "./workbench.js";

const PETS = "Pet,Kind,Legs,Age\nRex,dog,4,7\nZed,spider,8,2";
const OTHER_PHOTO = `${PHOTO}BBBB`;

const file = (content, name = typeof content === "string" ? "Pets.csv" : "copy.json") => ({
  name,
  bytes: Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
});

async function editing(content, decks = IndexedStorage.createNull()) {
  const shelf = shelfOn({ decks });
  const bench = new Workbench(shelf);
  await shelf.settled();
  await (content ? bench.open(file(content)) : bench.show());
  const theme = () => themeOf(shelf.get(bench.state.id));
  return {
    bench,
    shelf,
    decks,
    theme,
    photos: () => theme().cards.map(({ image }) => image),
    setPhoto: (key, image) =>
      shelf.change(bench.state.id, (deck) => withTouch(deck, key, { image })),
    reload: () => shelf.settled().then(() => editing(undefined, decks)),
  };
}

test("a faulty column can be left out, and only then is there a deck", async () => {
  const { bench, shelf, theme } = await editing("Pet,Legs,Age\nRex,4,7\nTom,3,N/A\nZed,8,2");
  expect(shelf.decks).toEqual([]);
  await bench.changeColumn("Age", { role: "ignored" });
  expect(theme().categories).toEqual([{ name: "Legs" }]);
});

test("leaving out the last category is a fault that leaves the deck as it was", async () => {
  const { bench, theme } = await editing(ladder());
  for (const heading of ["Up", "Down"]) await bench.changeColumn(heading, { role: "ignored" });
  expect([bench.state.reading.result.ok, theme().categories.length]).toEqual([false, 1]);
  await bench.changeColumn("Up", { role: "category", better: "lower" });
  expect(theme().categories).toEqual([{ name: "Up", unit: "m", better: "lower" }]);
});

test("the newest choice of the names' column wins, and the photos stay on their cards", async () => {
  const { bench, theme, setPhoto } = await editing(PETS);
  setPhoto("0 Zed", PHOTO);
  for (const heading of ["Pet", "Kind"]) await bench.changeColumn(heading, { role: "name" });
  expect(theme().cards).toMatchObject([{ name: "dog" }, { name: "spider", image: PHOTO }]);
});

test("a column that was left out comes back on a later visit", async () => {
  const before = await editing(PETS);
  await before.bench.changeColumn("Age", { role: "ignored" });
  const { bench, theme } = await before.reload();
  expect(theme().cards[0].values).toEqual([4]);
  await bench.changeColumn("Age", { role: "category" });
  expect(theme().cards[0].values).toEqual([4, 7]);
});

test.each([
  [file(""), /No cards were found/],
  [file("PK not a spreadsheet", "Pets.xlsx"), /could not be opened[^()]*$/],
  [
    file(JSON.stringify(ladder()).slice(0, 99), "a.json"),
    /^a.json is damaged: part of it is missing/,
  ],
  [file({ ...ladder(), cards: [{ name: "Rex", values: [1] }] }), /damaged: .* the card "Rex"\./],
])(
  "a faulty file is explained plainly, and the deck stays on the bench (%#)",
  async (faulty, words) => {
    const { bench, photos, setPhoto } = await editing(PETS);
    setPhoto("0 Rex", PHOTO);
    await bench.open(faulty);
    expect([bench.state.notice, photos()]).toEqual([
      expect.stringMatching(words),
      [PHOTO, undefined],
    ]);
  },
);

test("a mended file takes a deck's place only when asked, and keeps its photos and choices", async () => {
  const { bench, shelf, theme, photos, setPhoto } = await editing("Pet,Legs,Age\nRex,4,7\nRex,3,9");
  setPhoto("1 Rex", PHOTO);
  await bench.changeColumn("Age", { role: "ignored" });
  await bench.open(file("Pet,Legs,Age\nZed,8,5\nRex,4,7\nRex,2,9"));
  expect([bench.state.twin, theme().cards.length]).toEqual([bench.state.id, 2]);
  await bench.updateTwin();
  expect(photos()).toEqual([undefined, undefined, PHOTO]);
  expect([theme().categories.length, shelf.decks.length]).toEqual([1, 1]);
});

test("a saved copy shows its own photos, and a photo never turns up in another deck", async () => {
  const { bench, shelf, theme, photos, setPhoto } = await editing(PETS);
  setPhoto("0 Rex", PHOTO);
  const copy = theme();
  setPhoto("0 Rex", OTHER_PHOTO);
  await bench.open(file(copy));
  await bench.updateTwin();
  expect(photos()).toEqual([PHOTO, undefined]);
  await bench.open(file(PETS));
  await bench.keepBoth();
  expect([photos(), shelf.decks.length]).toEqual([[undefined, undefined], 2]);
});

test("whatever is pasted as a deck's name, it opens on the next visit", async () => {
  const before = await editing(PETS);
  const name = asDeckName(`\u2068Zoo\u2069\t\u2028\ud800${"🦓".repeat(200)}`);
  before.shelf.change(before.bench.state.id, (deck) => ({ ...deck, name }));
  expect((await before.reload()).theme().name).toBe(`Zoo${"🦓".repeat(97)}`);
});

test("a photo that came in the file can be removed", async () => {
  const cards = ladder(2).cards.map((card) => ({ ...card, image: PHOTO }));
  const before = await editing({ ...ladder(), cards });
  before.setPhoto("0 Rung 0", null);
  expect((await before.reload()).photos()).toEqual([undefined, PHOTO]);
});

test("the editor follows another tab's changes, and its removal of the deck", async () => {
  const here = await editing(PETS);
  const there = await here.reload();
  const key = here.bench.state.id;
  await there.bench.changeColumn("Age", { role: "ignored" });
  await there.shelf.settled();
  await here.decks.simulateChange({ key, value: await here.decks.get(key) });
  await expect.poll(() => here.bench.state.reading.seen.columns.at(-1).role).toBe("ignored");
  await here.decks.simulateChange({ key, value: null });
  await expect
    .poll(() => here.bench.state)
    .toEqual({ notice: expect.stringMatching("another tab") });
});
