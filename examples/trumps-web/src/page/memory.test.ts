import fc from "fast-check";
import { IndexedStorage, WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import keptTheme from "../../test/fixtures/storage-v1-kept-theme.json";
import stored from "../../test/fixtures/storage-v1.json";
import latest from "../../test/fixtures/storage-v2.json";
import { startedVisit, visit, visitWithDecks } from "../../test/null-session.js";
import { ladder, PHOTO } from "../../test/sample-themes.js";
import { Workbench } from "./editor/workbench.js";
import { withTouch } from "./editor/deck-changes.js";

const holding = (items) => WebStorage.createNull({ items });
const contents = (storage) =>
  Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)]));

const useOwn = (page, fromFile) =>
  page.prefer({ theme: page.shelf.add({ fromFile, touches: {} }) });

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
  expect(shelf.decks.map(([, deck]) => deck.fromFile.cards.length).sort()).toEqual([2, 3]);
});

describe("version 2", () => {
  const pets = {
    name: "Our pets",
    categories: [{ name: "Legs" }],
    cards: [
      { name: "Rex", image: PHOTO, values: [4] },
      { name: "Zed", special: "super", values: [8] },
    ],
  };

  test("opens whole, and a column that was left out comes back", async () => {
    const { page, view } = await visitWithDecks({
      local: holding(latest.local),
      session: holding(latest.session),
      decks: IndexedStorage.createNull({ items: latest.decks }),
    });
    expect(view().setup).toMatchObject({ theme: pets, rules: { superTrump: true } });
    page.restart();
    expect(page.theme).toEqual(pets);
    const bench = new Workbench(page.shelf);
    await bench.show();
    await bench.changeColumn("Age", { role: "category" });
    expect(page.theme.cards[0]).toEqual({ name: "Rex", image: PHOTO, values: [4, 7] });
  });

  test("is what is written", async () => {
    const { page, storage } = visit();
    page.setName("Maya");
    const bench = new Workbench(page.shelf);
    await bench.open({ name: "Pets.csv", bytes: Buffer.from("Pet,Legs,Age\nRex,4,7\nZed,8,2") });
    await bench.changeColumn("Age", { role: "ignored" });
    const { id } = bench.state;
    page.shelf.change(id, (deck) =>
      withTouch({ ...deck, name: pets.name }, "0 Rex", { image: PHOTO }),
    );
    page.shelf.change(id, (deck) => withTouch(deck, "0 Zed", { special: "super" }));
    page.prefer({ ...preferences, theme: id });
    page.start();
    await page.shelf.settled();
    const written = {
      local: contents(storage.local),
      session: contents(storage.session),
      decks: { [id]: await storage.decks.get(id) },
    };
    expect(
      JSON.parse(JSON.stringify(written).replaceAll(id, Object.keys(latest.decks)[0])),
    ).toEqual(latest);
  });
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
