import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame } from "../test/arbitraries.js";
import { names, startFrom, throwIn, told } from "../test/table.js";
import { estimateOdds, expectedTurns, solveGoose, winOdds } from "./analysis/index.js";
import {
  boards,
  createGoose,
  eventsSince,
  loadGooseMatch,
  narrateRefusal,
  parseGooseSetup,
  play,
  playBots,
  resumeOptions,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "./index.js";
import { goose } from "./rulebook/index.js";

const forPlaces = (positions, board = boards.kata) =>
  startFrom(board, positions, { finish: "all" });
const resign = (match, seat) => unwrap(play(match, seat, { type: "resign" }));
const lastLine = (match) => told(match).text.split("\n").at(-1);
const playOut = (game, seed) =>
  playBots(
    startMatch(game, { seed }),
    Array(game.seats).fill(goose.bots.standard),
    seededRandom(0),
  );

test("a token that finishes takes no more turns, and the game ends when one is left", () => {
  const won = throwIn(forPlaces([60, 57, 0]), [1, 2]);
  expect(told(won)).toMatchObject({ places: [1, null, null], positions: [63, 57, 0], mover: 1 });
  const round = throwIn(won, [1, 2], [1, 2]);
  expect(round.turn.seats).toEqual([1]);
  const over = throwIn(round, [1, 2]);
  expect(over.turn).toEqual({ kind: "over", winners: [0], reason: "goal" });
  expect(told(over).places).toEqual([1, 2, 3]);
  expect(lastLine(over)).toBe(
    "pluto rolls 1, 2. pluto moves from 60 to 63. pluto comes 2nd. paperino comes 3rd.",
  );
});

test("doubles earn a finisher no other throw", () => {
  const match = throwIn(forPlaces([61, 0, 0], { ...boards.kata, again: "doubles" }), [1, 1]);
  expect(match.turn.seats).toEqual([1]);
});

test("tokens that are stuck share the next place, and that is no draw", () => {
  const over = throwIn(forPlaces([60, 31, 52], boards.traditional), [1, 2]);
  expect(told(over)).toMatchObject({ places: [1, 2, 2], turn: { winners: [0], reason: "goal" } });
  expect(lastLine(over)).toContain(
    "pippo Wins!! pluto cannot reach the goal, and comes 2nd. paperino cannot reach the goal, and comes 2nd.",
  );
});

test("if all are stuck before any has finished, it is a draw", () => {
  const over = throwIn(forPlaces([28, 52], boards.traditional), [1, 2]);
  expect(told(over)).toMatchObject({ places: [1, 1], turn: { winners: [], reason: "stuck" } });
});

test("whoever resigns takes the last place that is free, and the winner stays the winner", () => {
  const one = resign(throwIn(forPlaces([60, 0, 0, 0]), [1, 2]), 1);
  expect(told(one)).toMatchObject({ places: [1, 4, null, null], mover: 2 });
  const over = resign(one, 3);
  expect(told(over)).toMatchObject({
    places: [1, 4, 2, 3],
    turn: { winners: [0], reason: "goal" },
  });
  expect(lastLine(over)).toBe("minni leaves the game. minni comes 3rd. paperino comes 2nd.");
});

test("the last one left wins, if nobody has finished", () => {
  const over = resign(resign(forPlaces([0, 0, 0]), 0), 2);
  expect(told(over)).toMatchObject({
    places: [3, 1, 2],
    turn: { winners: [1], reason: "resignation" },
  });
});

test("a player who has finished can neither roll nor resign", () => {
  const match = throwIn(forPlaces([60, 0, 0]), [1, 2]);
  const refusals = ["roll", "resign"].map((type) => play(match, 0, { type }).error);
  expect(refusals.map(({ code }) => code)).toEqual(["not-your-turn", "already-finished"]);
  for (const refusal of refusals) {
    expect(narrateRefusal(refusal, viewOf(match, 0))).toBe("pippo has already finished.");
  }
});

test("without the option, the others share second place, and no event says so", () => {
  const over = told(throwIn(startFrom(boards.kata, [60, 0, 0]), [1, 2]));
  expect([over.places, over.events.at(-1).type]).toEqual([[1, 2, 2], "won"]);
  expect(over.setup).not.toHaveProperty("finish");
});

test("any game is the same up to the win, and then gives everybody the place that they were told", () => {
  const property = fc.property(anyGame, fc.integer(), ({ setup }, seed) => {
    const [short, long] = ["first", "all"].map((finish) =>
      playOut(createGoose({ ...setup, finish }), seed),
    );
    const [before, events] = [short, long].map((match) => eventsSince(match, 0, "spectator"));
    expect(long.turn).toEqual(short.turn);
    expect(events.slice(0, before.length)).toEqual(before);
    const { places } = viewOf(long, 0);
    places.forEach((place, seat) => {
      expect(place).toBe(1 + places.filter((other) => other < place).length);
      const placed = events.filter((event) => event.type === "placed" && event.seat === seat);
      expect(placed.map((event) => event.place)).toEqual(place > 1 ? [place] : []);
    });
  });
  fc.assert(property, { numRuns: 100 });
});

test("the odds are those of coming first", () => {
  const board = boards.snakesAndLadders;
  const [match, plain] = [forPlaces([97, 50, 0], board), startFrom(board, [97, 50, 0])];
  const [table, view] = [unwrap(solveGoose(match.game)), viewOf(match, 0)];
  expect(winOdds(table, view)).toEqual(winOdds(unwrap(solveGoose(plain.game)), viewOf(plain, 0)));
  expect(estimateOdds(view, { games: 50 })).toEqual(estimateOdds(viewOf(plain, 0), { games: 50 }));

  const won = viewOf(throwIn(match, [3]), 0);
  expect([winOdds(table, won), expectedTurns(table, won)]).toEqual([
    { wins: [1, 0, 0], draw: 0 },
    0,
  ]);
  expect(estimateOdds(won)).toMatchObject({ wins: [1, 0, 0], error: 0, games: 0 });
});

test("it is chosen through the rulebook, and kept by a save", () => {
  const match = playOut(goose.create(unwrap(goose.setupFor(names, { finish: "all" }))), 1);
  const loaded = unwrap(loadGooseMatch(JSON.parse(JSON.stringify(saveMatch(match)))));
  expect(viewOf(loaded, 0)).toEqual(viewOf(match, 0));
  expect(viewOf(loaded, 0).places.toSorted()).toEqual([1, 2, 3, 4]);
  expect(parseGooseSetup({ players: names, finish: "last" }).error.field).toBe("finish");
});

test("a game that goes on from a view is still for places, among those on the board", () => {
  const view = viewOf(throwIn(forPlaces([60, 7, 8]), [1, 2]), 0);
  expect(createGoose(resumeOptions(view, ["Di"])).setup).toMatchObject({
    players: ["pluto", "paperino", "Di"],
    positions: [7, 8, 0],
    finish: "all",
  });
});
