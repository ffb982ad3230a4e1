import { simulate, unwrap } from "game-rules-core";
import { describe, expect, it } from "vitest";
import { createTrumps, defaultComputer, rulesets, type TrumpsView } from "../index.js";
import { animals, soccerPlayers } from "../themes/index.js";
import { bots } from "./index.js";

describe.each([soccerPlayers, animals])("with $name", (theme) => {
  const winRate = (bot, other) =>
    simulate(createTrumps({ theme }), [bot, other], { games: 600, rotateSeats: true }).wins[0].rate;

  it("standard wins at least 95% of duels against random", () => {
    expect(winRate(bots.standard, bots.random)).toBeGreaterThanOrEqual(0.95);
  });

  it("expert wins at least 75% of duels against standard", () => {
    expect(winRate(bots.expert, bots.standard)).toBeGreaterThanOrEqual(0.75);
  });

  it("the levels keep their order round a table", () => {
    const game = createTrumps({ theme, rules: rulesets.table, players: 3 });
    const { wins } = simulate(game, [bots.expert, bots.standard, bots.random], {
      games: 150,
      rotateSeats: true,
    });
    expect(wins[0].count).toBeGreaterThan(wins[1].count);
    expect(wins[1].count).toBeGreaterThan(wins[2].count);
  });
});

it("has the default computer as its standard level", () => {
  expect(bots.standard).toBe(defaultComputer);
});

it.each(Object.entries(bots))("%s never reads a glimpse", (_, bot) => {
  const blindfolded = (view, random) =>
    bot(
      {
        ...view,
        get glimpses(): never {
          throw new Error("The bot looked.");
        },
      },
      random,
    );
  const report = simulate(createTrumps({ theme: animals }), [blindfolded, bot], { games: 3 });
  expect(report.unfinished.count).toBe(0);
});

describe("expert", () => {
  const theme = {
    name: "Test",
    categories: [{ name: "High" }, { name: "Low", better: "lower" }] as const,
    cards: [
      [5, 5],
      [1, 1],
      [2, 2],
      [3, 3],
      [9, 9],
      [5, 4],
    ].map((values, card) => ({ name: `Card ${card}`, values })),
  };

  /** What it picks when it holds card 0 and the shown cards lie as given. */
  function choice(piles: TrumpsView["piles"], options = {}) {
    const game = createTrumps({ theme, players: piles.length, ...options });
    const deal = { type: "deal", order: [0, 1, 2, 3, 4, 5] } as const;
    const view = game.view(unwrap(game.apply(game.initial, "chance", deal)).state, 0);
    const pileSizes = piles.map((pile) => pile.length);
    return bots.expert({ ...view, piles, pileSizes }, { int: (min) => min });
  }
  const [high, low] = [0, 1].map((category) => ({ type: "choose", category }));

  it("plays the odds when nothing has been shown", () => {
    expect(
      choice([
        [null, null, null],
        [null, null, null],
      ]),
    ).toEqual(high);
  });

  it("answers a top card that it has seen", () => {
    expect(
      choice([
        [null, null, null],
        [4, null, null],
      ]),
    ).toEqual(low);
  });

  it("rules out the cards that lie elsewhere", () => {
    expect(
      choice([
        [null, 1, 2],
        [null, null, 3],
      ]),
    ).toEqual(low);
  });

  it("prefers a tie that goes to the pot to a certain loss", () => {
    const rules = rulesets.table;
    expect(
      choice(
        [
          [null, null],
          [5, null],
          [3, null],
        ],
        { rules },
      ),
    ).toEqual(high);
  });

  it("refuses a view with no card", () => {
    const game = createTrumps({ theme });
    const view = game.view(game.initial, "spectator");
    expect(() => bots.expert(view, { int: (min) => min })).toThrow("no card");
  });
});
