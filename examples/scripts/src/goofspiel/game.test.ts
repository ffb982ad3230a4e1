import { play, startMatch, unwrap, viewOf } from "game-rules-core";
import { expect, test } from "vitest";
import { after, lawsOf, told } from "../../test/card-games.js";
import { goofspiel } from "./rulebook.js";

const game = goofspiel.create({ cards: 13 });
for (const law of lawsOf(game)) test(law.name, law.check);

const bids = (text) => text.split(" ").map((card) => ({ type: "bid", card }));
const short = startMatch(goofspiel.create({ cards: 3 }), "manual");
const start = unwrap(play(short, "chance", { type: "shuffle", cards: ["AD", "2D", "3D"] }));

test("each has a suit, both bid at once, and a bid is sealed until both are in", () => {
  expect(viewOf(start, 0).hand[1]).toEqual({ size: 3, cards: ["2S", "3S", "AS"] });
  expect(start.turn.seats).toEqual([0, 1]);
  expect(viewOf(after(start, bids("3C")), 1).bid[0]).toEqual({ size: 1, cards: [] });
});

test("the higher bid wins the prize, equal bids win nothing, and the higher total wins", () => {
  const end = after(start, bids("3C AS 2C 2S AC 3S"));
  expect(end.turn).toEqual({ kind: "over", winners: [0], reason: "no-prizes", scores: [3, 1] });
  const wins = told(goofspiel, end, 0).filter((line) => line.includes("wins"));
  expect(wins).toEqual(["Ann wins 3.", "Bo wins 1."]);
});
