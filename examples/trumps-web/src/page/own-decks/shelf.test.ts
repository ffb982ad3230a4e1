import { IndexedStorage } from "nullables/browser";
import { expect, test } from "vitest";
import { shelfOn } from "../../../test/null-session.js";
import { ladder } from "../../../test/sample-themes.js";
import { themeOf } from "./own-deck.js";

const deck = (cards) => ({ fromFile: ladder(cards), touches: {} });

async function contents(shelf) {
  // Storing one deck can add another.
  await shelf.settled().then(() => shelf.settled());
  return shelf.decks.map(([, deck]) => `${themeOf(deck).name}: ${deck.fromFile.cards.length}`);
}

test("several decks are kept, each under a name of its own", async () => {
  const decks = IndexedStorage.createNull();
  const shelf = shelfOn({ decks });
  const ids = [2, 3, 4].map((cards) => shelf.add(deck(cards)));
  await shelf.remove(ids[1]);
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 2", "Ladder 3: 4"]);
  expect(shelf.unsaved.size).toBe(0);
});

test("what does not fit still plays, is marked, and erases nothing", async () => {
  const decks = IndexedStorage.createNull({ quota: 1000 });
  const shelf = shelfOn({ decks });
  const first = shelf.add(deck(2));
  await shelf.settled();
  const second = shelf.add(deck(40));
  shelf.change(first, () => deck(50));
  expect(await contents(shelf)).toEqual(["Ladder: 50", "Ladder 2: 40"]);
  expect(Object.fromEntries(shelf.unsaved)).toEqual({ [first]: "full", [second]: "full" });
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 2"]);
});

test("removing a deck makes room for one that had none", async () => {
  const decks = IndexedStorage.createNull({ quota: 1000 });
  const shelf = shelfOn({ decks });
  const [first] = [15, 16].map((cards) => shelf.add(deck(cards)));
  await shelf.settled();
  expect(shelf.unsaved.size).toBe(1);
  await shelf.remove(first);
  await shelf.settled();
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder 2: 16"]);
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
  expect(await contents(shelfOn({ decks }))).toEqual(["Ladder: 4", "Ladder 2: 3"]);
});

test("a deck that cannot be read is left where it is, and hides no other", async () => {
  const items = { a: "[{", b: '{"fromFile":7,"touches":{}}', c: JSON.stringify(deck(2)) };
  const decks = IndexedStorage.createNull({ items });
  expect([await contents(shelfOn({ decks })), await decks.keys()]).toEqual([
    ["Ladder: 2"],
    ["a", "b", "c"],
  ]);
});
