import fc from "fast-check";
import { WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import keptTheme from "../../test/fixtures/storage-v1-kept-theme.json";
import stored from "../../test/fixtures/storage-v1.json";
import { startedVisit, visit } from "../../test/null-session.js";
import { ladder } from "../../test/sample-themes.js";

const holding = (items) => WebStorage.createNull({ items });
const contents = (storage) =>
  Object.fromEntries(storage.keys().map((key) => [key, storage.get(key)]));

// Players' browsers hold these forms. Never change a fixture: add one for each new form.
describe("version 1", () => {
  const preferences = {
    theme: "own",
    level: "hard",
    length: "quick",
    scheme: "night",
    muted: true,
  };

  test.each([
    ["the tab's", stored],
    ["the browser's", keptTheme],
  ])("opens whole, with the own theme in %s storage", (_, stored) => {
    const { page, view, phase } = visit({
      theme: { ...ladder(), name: "The site’s" },
      local: holding(stored.local),
      session: holding(stored.session),
    });
    expect(page.state).toMatchObject({
      name: "Maya",
      preferences,
      ownTheme: ladder(4),
      duel: { level: "hard" },
    });
    expect(view()).toMatchObject({
      pileSizes: [3, 1],
      scores: [2, 0],
      setup: { rules: { maxRounds: 15 } },
    });
    expect([phase(), page.bestScore]).toEqual(["showing", 2]);
  });

  test("is what is written", () => {
    const { page, pick, storage } = visit();
    page.setName("Maya");
    page.useOwnTheme(ladder(4));
    page.prefer(preferences);
    page.start();
    pick("win");
    expect({ local: contents(storage.local), session: contents(storage.session) }).toEqual(
      keptTheme,
    );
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
  page.useOwnTheme({ ...ladder(), name: "Other" });
  expect(page.bestScore).toBe(7);
});

test("an own theme never shares a best score with a namesake", () => {
  const { page, pick, storage } = startedVisit();
  pick("win");
  const best = page.bestScore;
  const playOwn = (cards) => {
    page.restart();
    page.useOwnTheme(ladder(cards));
    expect(page.bestScore).toBe(0);
    page.start();
    pick("win");
    expect(page.bestScore).toBeGreaterThan(0);
  };
  playOwn(400);
  playOwn(300);
  const later = visit({ local: storage.local }).page;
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

test("an open tab follows another's mute and own theme", () => {
  const { page, storage } = visit();
  storage.local.simulateChange({ key: "trumps.v1.preferences", value: '{"muted":true}' });
  storage.local.simulateChange({ key: "trumps.v1.own-theme", value: JSON.stringify(ladder(2)) });
  expect(page.state).toMatchObject({ preferences: { muted: true }, ownTheme: ladder(2) });
});

test("an own theme that the browser will not keep still plays, and is marked", () => {
  const { page } = visit({ local: WebStorage.createNull({ quota: 200 }) });
  page.useOwnTheme(ladder(40));
  expect([page.theme, page.state.ownThemeUnsaved]).toEqual([ladder(40), true]);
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
