import fc from "fast-check";
import { IndexedStorage, WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import keptTheme from "../../test/fixtures/storage-v1-kept-theme.json";
import stored from "../../test/fixtures/storage-v1.json";
import version2 from "../../test/fixtures/storage-v2.json";
import version3 from "../../test/fixtures/storage-v3.json";
import { startedVisit, visit, visitWithDecks } from "../../test/null-session.js";
import { ladder, PHOTO } from "../../test/sample-themes.js";
import { addCard, changeCard, changeCategory, fill } from "./editor/deck-changes.js";
import { read } from "./editor/reading.js";
import { deckOf } from "./own-decks/own-deck.js";

const holding = (items) => WebStorage.createNull({ items });
const contents = (storage) =>
  Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)]));

const useOwn = (page, theme) => page.prefer({ theme: page.shelf.add(deckOf(theme)) });

const preferences = { level: "hard", length: "quick", scheme: "night", muted: true };

// Players' browsers hold these forms. Never change a fixture: add one for each new form.
describe.each([
  ["the tab's", stored],
  ["the browser's", keptTheme],
])("version 1, with the own deck in %s storage", (_, stored) => {
  const browser = (decks = IndexedStorage.createNull()) => ({
    theme: { ...ladder(), name: "The site’s" },
    local: holding(stored.local),
    session: holding(stored.session),
    decks,
  });

  test("opens whole", async () => {
    const { page, view, phase } = await visitWithDecks(browser());
    expect(page.state).toMatchObject({ name: "Maya", preferences, duel: { level: "hard" } });
    expect(view()).toMatchObject({
      pileSizes: [3, 1],
      scores: [2, 0],
      setup: { rules: { maxRounds: 15 } },
    });
    expect([phase(), page.bestScore]).toEqual(["showing", 2]);
    page.restart();
    expect(page.theme).toEqual(ladder(4));
  });

  test("the deck is moved once, and stays chosen in a new tab", async () => {
    const storage = browser();
    await visitWithDecks(storage);
    const { page } = await visitWithDecks({ ...storage, session: holding({}) });
    expect([page.theme, page.shelf.decks.length]).toEqual([ladder(4), 1]);
    expect([...storage.local.keys(), ...storage.session.keys()]).not.toContain(
      "trumps.v1.own-theme",
    );
  });

  test.each(["full", "unavailable"])(
    "with IndexedDB %s, it stays until it is removed",
    async (failure) => {
      const storage = browser(IndexedStorage.createNull({ failure }));
      await visitWithDecks(storage);
      const { page } = await visitWithDecks(storage);
      page.restart();
      expect(page.theme).toEqual(ladder(4));
      await page.shelf.remove(page.state.preferences.theme);
      expect((await visitWithDecks(storage)).page.shelf.decks).toEqual([]);
    },
  );
});

test("version 1 with a deck in each storage keeps both", async () => {
  const key = "trumps.v1.own-theme";
  const [local, session] = [2, 3].map((cards) => holding({ [key]: JSON.stringify(ladder(cards)) }));
  const { storage } = await visitWithDecks({ local, session, decks: IndexedStorage.createNull() });
  const { shelf } = (await visitWithDecks({ decks: storage.decks })).page;
  expect(shelf.decks.map(([, deck]) => deck.cards.length).sort()).toEqual([2, 3]);
});

const browserWith = ({ local, session, decks }) => ({
  local: holding(local),
  session: holding(session),
  decks: IndexedStorage.createNull({ items: decks }),
});

const pets = {
  name: "Our pets",
  categories: [{ name: "Legs" }],
  cards: [
    { name: "Rex", image: PHOTO, values: [4] },
    { name: "Zed", special: "super", values: [8] },
  ],
};

describe("version 2", () => {
  test("opens whole, and a column that was left out can come back", async () => {
    const { page, view } = await visitWithDecks(browserWith(version2));
    expect(view().setup).toMatchObject({ theme: pets, rules: { superTrump: true } });
    page.restart();
    expect(page.theme).toEqual(pets);
    const [[id, { source }]] = page.shelf.decks;
    const { result } = read({ name: source.name, bytes: Buffer.from(source.base64, "base64") });
    page.shelf.change(id, (deck) => fill(deck, result.value.theme));
    expect(page.theme.cards[0]).toEqual({ name: "Rex", image: PHOTO, values: [4, 7] });
  });

  test("keeps each photo: of a namesake, from the file, and of a card that has left it", async () => {
    const cards = [1, 2, 3].map((n) => ({ name: "Rex", image: `${PHOTO}${n}`, values: [n] }));
    const touches = {
      "1 Rex": { image: PHOTO },
      "2 Rex": { image: null },
      "0 Old Tom": { image: `${PHOTO}4` },
    };
    const items = { a: JSON.stringify({ fromFile: { ...pets, cards }, touches }) };
    const { page } = await visitWithDecks({ decks: IndexedStorage.createNull({ items }) });
    expect(page.shelf.get("a").cards.map(({ name, image }) => [name, image])).toEqual([
      ["Rex", `${PHOTO}1`],
      ["Rex", PHOTO],
      ["Rex", undefined],
      ["Old Tom", `${PHOTO}4`],
    ]);
  });
});

describe("version 3", () => {
  test("opens whole, with the editor where it was", async () => {
    const { page } = await visitWithDecks(browserWith(version3));
    expect([page.theme, page.bestScore]).toEqual([
      { ...pets, categories: [{ name: "Legs", unit: "feet", better: "lower" }] },
      8,
    ]);
    expect(page.shelf.get(page.state.editing).cards[2]).toEqual({
      id: 2,
      name: "To",
      values: ["-"],
    });
  });

  test("is what is written", async () => {
    const { page, storage } = await visitWithDecks(browserWith(version2));
    const [[id]] = page.shelf.decks;
    page.finish();
    page.restart();
    page.shelf.change(id, (deck) => changeCategory(deck, 0, { unit: "feet", better: "lower" }));
    page.shelf.change(id, (deck) => addCard(deck, { name: "To", values: ["-"] }));
    storage.local.simulateChange({ key: "trumps.v1.best-scores", value: `[["${id}",8]]` });
    page.edit(id);
    await page.shelf.settled();
    const [key, ...others] = await storage.decks.keys();
    const written = {
      local: contents(storage.local),
      session: contents(storage.session),
      decks: { [key]: await storage.decks.get(key) },
    };
    expect([written, others]).toEqual([version3, []]);
  });
});

test.each([
  ["in this release", undefined],
  ["in an earlier one", keptTheme],
])("a best score made %s stays, however its deck is changed", async (_, earlier) => {
  const before = await visitWithDecks(
    browserWith(earlier ?? { local: {}, session: {}, decks: {} }),
  );
  const { page, pick, storage } = before;
  if (!earlier) {
    page.setName("Maya");
    useOwn(page, { ...ladder(), name: "Steps" });
    page.start();
    pick("win");
  }
  const [best, [[id]]] = [page.bestScore, page.shelf.decks];
  page.restart();
  page.shelf.change(id, (deck) => changeCard({ ...deck, name: "Zoo" }, 0, { values: ["9", "9"] }));
  await page.shelf.settled();
  const later = (await visitWithDecks(storage)).page;
  expect(best).toBeGreaterThan(0);
  expect([later.theme.name, later.bestScore]).toEqual(["Zoo", best]);
});

test("a reload in the robot's turn goes on by itself", async () => {
  const before = startedVisit();
  before.pick("lose");
  await before.clock.advance(5000);
  const after = visit(before.storage);
  expect(after.view()).toEqual(before.view());
  await after.clock.advance(2000);
  expect(after.view().rounds).toBe(2);
});

test("each theme has its own best score, which no tab lowers", () => {
  const { page, pick, view, storage } = startedVisit();
  storage.local.set("trumps.v1.best-scores", '[["Ladder",99],["Other",7]]');
  pick("win");
  expect(view().scores[0]).toBeLessThan(99);
  expect([page.bestScore, visit({ local: storage.local }).page.bestScore]).toEqual([99, 99]);
  page.restart();
  useOwn(page, { ...ladder(), name: "Other" });
  expect(page.bestScore).toBe(7);
});

test("an own theme never shares a best score with a namesake", async () => {
  const { page, pick, storage } = startedVisit();
  pick("win");
  const best = page.bestScore;
  const playOwn = (cards) => {
    page.restart();
    useOwn(page, ladder(cards));
    expect(page.bestScore).toBe(0);
    page.start();
    pick("win");
    expect(page.bestScore).toBeGreaterThan(0);
  };
  playOwn(400);
  playOwn(300);
  await page.shelf.settled();
  const later = (await visitWithDecks({ local: storage.local, decks: storage.decks })).page;
  expect(later.bestScore).toBe(page.bestScore);
  later.prefer({ theme: "test" });
  expect(later.bestScore).toBe(best);
});

test("a choice in one tab keeps what was chosen in another", () => {
  const local = WebStorage.createNull();
  const [first, second] = [visit({ local }).page, visit({ local }).page];
  first.prefer({ muted: true });
  second.prefer({ level: "hard" });
  expect(visit({ local }).page.state.preferences).toMatchObject({ muted: true, level: "hard" });
});

test("an open tab follows another's mute", () => {
  const { page, storage } = visit();
  storage.local.simulateChange({ key: "trumps.v1.preferences", value: '{"muted":true}' });
  expect(page.state.preferences.muted).toBe(true);
});

test("a match resumes with more photos than session storage holds", async () => {
  const { page, view, storage } = visit({ session: WebStorage.createNull({ quota: 2000 }) });
  const cards = ladder().cards.map((card) => ({ ...card, image: PHOTO + card.name.repeat(500) }));
  page.setName("Maya");
  useOwn(page, { ...ladder(), cards });
  page.start();
  page.shelf.change(page.state.duel.deck, (deck) => changeCard(deck, 1, { name: "Renamed" }));
  await page.shelf.settled();
  expect((await visitWithDecks(storage)).view()).toEqual(view());
});

test.each(["full", "unavailable"])("with storage %s, the game still plays", (failure) => {
  const storage = WebStorage.createNull({ failure });
  const { page, pick } = startedVisit({ local: storage, session: storage });
  pick("win");
  expect(page.bestScore).toBeGreaterThan(0);
});

test("a match that outgrows the storage is not resumed from an earlier round", () => {
  const quota = Object.entries(contents(startedVisit().storage.session)).flat().join("").length;
  const { pick, storage } = startedVisit({ session: WebStorage.createNull({ quota }) });
  expect(visit(storage).phase()).toBe("choosing");
  pick("win");
  const { name, duel } = visit(storage).page.state;
  expect([name, duel]).toEqual(["Maya", undefined]);
});

test("with rubbish in storage, the game still plays", () => {
  const spoilt = (good) =>
    fc.oneof(
      fc.constant(good),
      fc.string(),
      fc.json(),
      fc.nat(good.length).map((at) => good.slice(0, at) + good.slice(at + 1)),
    );
  const area = (items) =>
    fc.record(Object.fromEntries(Object.entries(items).map(([key, good]) => [key, spoilt(good)])));
  fc.assert(
    fc.property(area(stored.local), area(stored.session), (local, session) => {
      const { page, view } = startedVisit({ local: holding(local), session: holding(session) });
      page.choose(0);
      expect(view().rounds).toBe(1);
    }),
  );
});
