import { expect, test } from "vitest";
import { startedVisit, visit } from "../../test/null-session.js";
import { ladder } from "../../test/sample-themes.js";
import { newDeck } from "./editor/deck-changes.js";

test.each(["", "   ", "\u200b", "\u3164"])("the name %j is refused", (name) => {
  const { page } = visit();
  expect([page.setName(name), page.state.name]).toEqual([false, undefined]);
});

test.each(["easy", "medium", "hard"])(
  "the %s robot takes its turn at a child's pace",
  async (level) => {
    const { pick, clock, phase, view } = startedVisit({}, { level });
    pick("lose");
    for (const [expected, ms] of [
      ["showing", 4000],
      ["collecting", 600],
      ["thinking", 2000],
    ]) {
      await clock.advance(ms - 1);
      expect(phase()).toBe(expected);
      await clock.advance(1);
    }
    expect([phase(), view().lastShowdown.chooser]).toEqual(["showing", 1]);
  },
);

test("a second tap does not play a second card", async () => {
  const { page, pick, view, clock } = startedVisit();
  pick("win");
  page.choose(0);
  await clock.advance(1500);
  page.next();
  page.next();
  page.choose(0);
  await clock.advance(60_000);
  expect(view().rounds).toBe(1);
});

test.each([0, 4300, 5000, 6600])(
  "a restart %i ms after a pick leaves nothing running",
  async (ms) => {
    const { page, pick, clock, sounds, storage } = startedVisit();
    pick("lose");
    await clock.advance(ms);
    page.restart();
    sounds.clear();
    const writes = storage.session.trackWrites();
    await clock.advance(600_000);
    expect([page.state.duel, sounds.data, writes.data]).toEqual([undefined, [], []]);
    expect(visit(storage).page.state.duel).toBeUndefined();
  },
);

test("there is a way back from Restart, even after a second one and a reload", () => {
  const before = startedVisit();
  before.pick("win");
  const position = before.view();
  before.page.restart();
  before.page.restart();
  const { page, view, phase } = visit(before.storage);
  page.resume();
  expect([view(), phase(), page.state.leftDuel]).toEqual([position, "showing", undefined]);
});

test("Next does nothing until a showdown has been seen", async () => {
  const { page, pick, clock, phase } = startedVisit();
  pick("win");
  for (const [ms, expected] of [
    [1499, "showing"],
    [1, "collecting"],
  ]) {
    await clock.advance(ms);
    page.next();
    expect(phase()).toBe(expected);
  }
});

test("Restart and then Play asks before it ends a match, unless nothing was played", () => {
  const { page, pick, view } = startedVisit();
  page.restart();
  page.play();
  pick("win");
  const position = view();
  page.restart();
  page.play();
  expect([page.state.duel, page.state.dialog]).toEqual([undefined, "ending"]);
  page.resume();
  expect([view(), page.state.dialog]).toEqual([position, undefined]);
});

test("Back leaves one screen at a time, and keeps the match but no blank deck", async () => {
  const { page } = startedVisit();
  const back = () => (page.back(), page.depth);
  page.showDialog("rules");
  expect([page.depth, back(), back()]).toEqual([2, 1, 0]);
  page.showDialog("editor");
  page.edit(page.shelf.add(newDeck));
  expect([page.depth, back(), back()]).toEqual([2, 1, 0]);
  await page.shelf.settled();
  expect([page.state.leftDuel.phase, page.shelf.decks]).toEqual(["choosing", []]);
});

test("a name is cut at twenty code points, and is there after a reload", () => {
  const { page, storage } = visit();
  page.setName("🐉".repeat(21));
  expect(visit(storage).page.state.name).toBe("🐉".repeat(20));
});

test("the match waits behind a dialog", async () => {
  const { page, pick, clock, phase } = startedVisit();
  pick("lose");
  page.showDialog("rules");
  await clock.advance(60_000);
  expect(phase()).toBe("showing");
  page.showDialog(undefined);
  await clock.advance(4600);
  expect(phase()).toBe("thinking");
});

test.each([
  [false, ["win", "turn", "win", "victory"]],
  [true, []],
])("a match to its end, muted: %s", async (muted, heard) => {
  const { pick, clock, told, sounds } = startedVisit({ theme: ladder(4) }, { muted });
  sounds.clear();
  for (let round = 0; round < 2; round++) {
    pick("win");
    await clock.advance(4600);
  }
  expect(told()).toBe("Maya wins! You have every card.");
  expect(sounds.data).toEqual(heard);
});

test("a short match ends after fifteen rounds", async () => {
  const { pick, clock, told } = startedVisit({ theme: ladder(40) }, { length: "quick" });
  for (let round = 0; round < 15; round++) {
    pick("win");
    await clock.advance(4600);
  }
  expect(told()).toBe("Maya wins! You have the most cards: 35.");
});

test.each([
  [["win"], "Maya wins! You have the most cards: 4."],
  [["lose"], "Robot Pip wins! Good try, Maya! The robot has the most cards: 4."],
  [[], "It’s a draw! You both have the same number of cards."],
])("a match finished early after %j goes to the most cards, and stays so", async (picks, words) => {
  const { page, pick, clock, told, storage } = startedVisit();
  picks.forEach(pick);
  await clock.advance(4600);
  page.showDialog("ending");
  page.finish();
  page.finish();
  await clock.advance(60_000);
  expect([told(), visit(storage).told(), page.state.dialog]).toEqual([words, words, undefined]);
});

test("the player gets an odd pack's extra card", () => {
  expect(startedVisit({ theme: ladder(5) }).view().pileSizes).toEqual([3, 2]);
});

test("a tie is told as one, and goes against whoever picked", async () => {
  const cards = ["A", "B"].map((name) => ({ name, values: [1.0625, 1.0625] }));
  const { page, told, clock } = startedVisit({ theme: { ...ladder(), cards } });
  page.choose(1);
  expect(told()).toBe(
    "A tie goes to Robot Pip! Down (lowest wins): Maya has 1.0625, Robot Pip has 1.0625.",
  );
  await clock.advance(4600);
  expect(told()).toBe("Robot Pip wins! Good try, Maya! The robot has every card.");
});

test.each([
  [["super", undefined], 0, "a Super Trump"],
  [["super", "ace"], 1, "an ace"],
])("of cards marked %j, card %i wins whatever its numbers", (marks, winner, words) => {
  const cards = ladder(2).cards.map((card, index) => ({ ...card, special: marks[index] }));
  const { pick, view, told } = startedVisit({ theme: { ...ladder(), cards } });
  const mine = view().card === winner;
  pick(mine ? "lose" : "win");
  expect(told()).toMatch(`${mine ? "Maya" : "Robot Pip"} wins with ${words}!`);
});
