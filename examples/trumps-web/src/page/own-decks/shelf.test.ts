import { IndexedStorage } from "nullables/browser";
import { expect, test } from "vitest";
import { shelfOn } from "../../../test/null-session.js";
import { ladder } from "../../../test/sample-themes.js";
import { deckOf } from "./own-deck.js";

const deck = (cards) => deckOf(ladder(cards));

const version2 = (cards) => JSON.stringify({ fromFile: ladder(cards), touches: {} });

async function contents(shelf) {
  // Reading one deck can lead to storing another.
  await shelf.settled().then(() => shelf.settled());
  return shelf.decks.map(([, deck]) => `${deck.name}: ${deck.cards.length}`);
}

test("several decks are kept, and the browser is asked to keep them, once in a visit", async () => {
  const decks = IndexedStorage.createNull();
  const shelf = shelfOn({ decks });
  const persists = decks.trackPersists();
  await shelf.settled();
  expect(persists.data).toEqual([]);
  const ids = [2, 3, 4].map((cards) => shelf.add(deck(cards)));
  await shelf.remove(ids[1]);
  await shelf.settled();
  expect([shelf.unsaved.size, persists.data]).toEqual([0, [true]]);
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 2", "Ladder: 4"]);
});

test("what does not fit still plays, is marked, and erases nothing", async () => {
  const decks = IndexedStorage.createNull({ quota: 1000 });
  const shelf = shelfOn({ decks });
  const first = shelf.add(deck(2));
  await shelf.settled();
  const second = shelf.add(deck(40));
  shelf.change(first, () => deck(50));
  expect(await contents(shelf)).toEqual(["Ladder: 50", "Ladder: 40"]);
  expect(Object.fromEntries(shelf.unsaved)).toEqual({ [first]: "full", [second]: "full" });
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 2"]);
});

test("removing a deck makes room for one that had none", async () => {
  const decks = IndexedStorage.createNull({ quota: 1000 });
  const shelf = shelfOn({ decks });
  const [first] = [12, 13].map((cards) => shelf.add(deck(cards)));
  await shelf.settled();
  expect(shelf.unsaved.size).toBe(1);
  await shelf.remove(first);
  await shelf.settled();
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 13"]);
});

test("when two tabs change a deck at once, both versions are kept", async () => {
  const decks = IndexedStorage.createNull();
  const one = shelfOn({ decks });
  const id = one.add(deck(2));
  await one.settled();
  const other = shelfOn({ decks });
  await other.settled();
  one.change(id, () => deck(3));
  await one.settled();
  other.change(id, () => deck(4));
  await contents(other);
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 4", "Ladder (other tab): 3"]);
});

test("a deck that cannot be read is left where it is, and hides no other", async () => {
  const items = { a: "[{", b: '{"fromFile":7,"touches":{}}', c: version2(2) };
  const decks = IndexedStorage.createNull({ items });
  expect([await contents(shelfOn({ decks })), await decks.keys()]).toEqual([
    ["Ladder: 2"],
    ["a", "b", "c"],
  ]);
});

test.each([
  ["is told at once", (decks, value) => decks.simulateChange({ key: "a", value })],
  ["is found at the next visit", (decks, value) => decks.set("a", value)],
])("a change by a tab of the last release that %s loses neither version", async (_, write) => {
  const decks = IndexedStorage.createNull({ items: { a: version2(2) } });
  const shelf = shelfOn({ decks });
  await decks.simulateChange({ key: "a", value: version2(3) });
  expect([await contents(shelf), await decks.keys()]).toEqual([["Ladder: 3"], ["a"]]);
  shelf.change("a", () => deck(4));
  await shelf.settled();
  await write(decks, version2(5));
  await contents(shelf);
  for (let visit = 0; visit < 2; visit++)
    expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 4", "Ladder (other tab): 5"]);
});

test("a deck of the last release that is removed stays away", async () => {
  const decks = IndexedStorage.createNull({ items: { a: version2(2) } });
  await shelfOn({ decks }).remove("a");
  expect(await decks.keys()).toEqual([]);
});
