import fc from "fast-check";
import { gameLaws } from "game-rules-core/testing";
import { describe, expect, test } from "vitest";
import { anyGame, chooseOrLeave } from "../test/arbitraries.js";
import saved from "../test/fixtures/saved-match-1.json";
import resignedAgain from "../test/fixtures/saved-match-1-resigned-again.json";
import { follow, redrawUnseenCards } from "../test/redraw.js";
import { sampleState } from "./bots/index.js";
import {
  createTrumps,
  defaultComputer,
  eventsSince,
  loadTrumpsMatch,
  play,
  playBots,
  rulesets,
  saveMatch,
  seededRandom,
  startMatch,
  stateOf,
  unwrap,
  viewOf,
} from "./index.js";
import * as themes from "./themes/index.js";

const { soccerPlayers } = themes;
const options = {
  redraw: redrawUnseenCards,
  choose: chooseOrLeave,
  unlisted: [{ type: "resign" }, { type: "stop" }],
};
const playOut = (match) => playBots(match, Array(6).fill(defaultComputer), seededRandom(0));

describe.each([
  ...Object.values(themes).flatMap((theme) => [
    [`a duel of ${theme.name}`, createTrumps({ theme }), 8],
    [`a table of ${theme.name}`, createTrumps({ theme, rules: rulesets.table, players: 5 }), 4],
  ]),
  ["a generated game", anyGame, 50],
])("in %s", (_, game, runs) => {
  for (const law of gameLaws({ ...options, game, runs, strict: true, sampleState }))
    test(law.name, law.check);
});

test.each([
  ["a glimpse that the rules do not give", (view) => view(1).glimpses.concat(view(0).glimpses)],
  ["another's top card", (view) => view(1).card],
])("the secrecy law, with this redraw, catches %s", (_, leak) => {
  const game = createTrumps({ theme: soccerPlayers, rules: { glimpse: [0] } });
  const view = (state, viewer) => ({
    ...game.view(state, viewer),
    leaked: leak((other) => game.view(state, other)),
  });
  expect(gameLaws({ ...options, game: { ...game, view } }).at(-1).check).toThrow(/a secret shows/);
});

test("cards are conserved, and a view places just those that have been shown", () => {
  const property = fc.property(anyGame, fc.integer(), (game, seed) => {
    const random = seededRandom(seed);
    for (let match = startMatch(game, { seed }); ;) {
      const { piles, pot, shown } = follow(game.setup, saveMatch(match).actions);
      const known = (cards) => cards.map((card) => (shown.has(card) ? card : null));
      const view = viewOf(match, 0);
      expect([view.piles, view.pot, view.card]).toEqual([
        piles.map(known),
        known(pot),
        piles[0][0] ?? null,
      ]);
      expect(view.pileSizes.reduce((sum, size) => sum + size, pot.length)).toBe(
        game.setup.theme.cards.length,
      );
      if (match.turn.kind === "over") return;
      const [seat] = match.turn.seats;
      match = unwrap(play(match, seat, chooseOrLeave(game, stateOf(match), seat, random)));
    }
  });
  fc.assert(property);
});

test("every card is as likely to be dealt to one place as to another", () => {
  const game = createTrumps({ theme: soccerPlayers });
  const counts = Array(24 * 24).fill(0);
  for (let seed = 0; seed < 4800; seed++) {
    const [{ action }] = saveMatch(startMatch(game, { seed })).actions;
    action.order.forEach((card, place) => counts[24 * card + place]++);
  }
  // Each is 200 with a standard deviation of 14.
  expect(Math.min(...counts)).toBeGreaterThan(140);
  expect(Math.max(...counts)).toBeLessThan(260);
});

test.each([
  ["duel", 2],
  ["table", 4],
])("a whole %s", async (name, players) => {
  const game = createTrumps({ theme: soccerPlayers, rules: rulesets[name], players });
  const end = playOut(startMatch(game, { seed: 4 }));
  const lines = eventsSince(end, 0, "spectator").map((event) => {
    if (event.type !== "showdown") return Object.values(event).join(" ");
    const cards = event.cards.map(
      ({ card, value }) => `${soccerPlayers.cards[card].name} ${value}`,
    );
    const outcome = event.winner === null ? "to the pot" : `${event.winner} scores ${event.points}`;
    return `${event.chooser} picks ${soccerPlayers.categories[event.category].name}: ${cards.join(", ")}; ${outcome}`;
  });
  await expect([...lines, JSON.stringify(end.turn), ""].join("\n")).toMatchFileSnapshot(
    `../test/golden/${name}.txt`,
  );
});

test("a match saved in format 1 opens whole, and goes on", () => {
  const match = unwrap(loadTrumpsMatch(saved));
  expect(saveMatch(match).actions).toEqual(saved.actions);
  expect(viewOf(match, 0).pileSizes.join()).toMatchInlineSnapshot(`"21,3"`);
  expect(JSON.stringify(playOut(match).turn)).toMatchInlineSnapshot(
    `"{"kind":"over","winners":[0],"reason":"last-with-cards","scores":[3288,0]}"`,
  );
});

test("a saved match in which players resigned when they were out opens whole, and goes on", () => {
  const match = unwrap(loadTrumpsMatch(resignedAgain));
  expect(saveMatch(match)).toEqual(resignedAgain);
  expect(viewOf(match, 0)).toMatchObject({
    piles: [[10, 11, 7, 6, 4, 9, 1], [null, null, 5, 2, 8], [], []],
    scores: [24, 12, 12, 0],
    rounds: 7,
  });
  expect(play(match, 3, { type: "resign" }).error.code).toBe("already-out");
  expect(playOut(match).turn).toMatchObject({ winners: [0], scores: [80, 18, 12, 0] });
});

describe("who chooses first", () => {
  const table = (first) =>
    createTrumps({ theme: soccerPlayers, rules: rulesets.table, players: 3, first });

  test("can be any seat, with the same deal", () => {
    const [usual, other] = [undefined, 2].map((first) => startMatch(table(first), { seed: 1 }));
    expect([usual.turn.seats, other.turn.seats]).toEqual([[0], [2]]);
    expect(saveMatch(other).actions).toEqual(saveMatch(usual).actions);
    expect(unwrap(loadTrumpsMatch(saveMatch(other))).turn.seats).toEqual([2]);
    expect(table(0).setup).not.toHaveProperty("first");
    expect(() => table(3)).toThrow(/first must be 0 or 1 or 2 or "random"/);
  });

  test("can be tossed for, once, before the deal", () => {
    const start = startMatch(table("random"), "manual");
    const deal = { type: "deal", order: [...soccerPlayers.cards.keys()] };
    const toss = (match, first, actor = "chance") => play(match, actor, { type: "toss", first });
    expect(play(start, "chance", deal).error.code).toBe("impossible-deal");
    expect(toss(start, 3).error.code).toBe("impossible-toss");
    expect(toss(start, 1, 1).ok).toBe(false);
    const tossed = unwrap(toss(start, 1));
    expect(toss(tossed, 2).error.code).toBe("impossible-toss");
    expect(unwrap(play(tossed, "chance", deal)).turn.seats).toEqual([1]);
  });
});
