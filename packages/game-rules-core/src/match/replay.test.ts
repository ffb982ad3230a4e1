import fc from "fast-check";
import { expect, test } from "vitest";
import { repeat, ROLL, STEP, stored } from "../../test/moves.js";
import { createRace } from "../../test/race.js";
import { eventsSince, play, replay, startMatch, undo, unwrap, viewOf } from "../index.js";

const game = createRace({ goal: 200 });
const start = startMatch(game, { seed: 5 });
const moves = (match) => stored(match).actions.map(({ actor, action }) => [actor, action]);

test("undoing and redoing never changes the dice", () => {
  const turns = fc.integer({ min: 1, max: 15 });
  const property = fc.property(fc.integer(), turns, turns, (seed, kept, undone) => {
    const unbroken = repeat(startMatch(game, { seed }), ROLL, kept + undone);
    let match = unbroken;
    for (let count = 0; count < undone; count++) match = unwrap(undo(match));
    expect(moves(repeat(match, ROLL, undone + 5))).toEqual(moves(repeat(unbroken, ROLL, 5)));
  });
  fc.assert(property);
});

test("undoing a seat's decision drops the moves of others after it", () => {
  const match = unwrap(undo(repeat(start, ROLL, 4), 0));
  expect(moves(match)).toEqual(moves(repeat(start, ROLL, 2)));
  expect(match.turn).toEqual({ kind: "players", seats: [0] });
});

test("an undo reopens a finished game", () => {
  expect(unwrap(undo(repeat(start, ROLL, 1000))).turn.kind).toBe("players");
});

test("the opening chance cannot be undone, nor a move that was never made", () => {
  expect(undo(start).error.code).toBe("nothing-to-undo");
  expect(undo(repeat(start, STEP, 1), 1).error.message).toBe("Seat 1 has not moved yet.");
});

test("no revision names two positions, so a move made before an undo stays stale", () => {
  const seen = repeat(start, STEP, 2);
  const undone = unwrap(undo(seen));
  const redone = repeat(undone, STEP, 1);
  expect([seen.revision, undone.revision, redone.revision]).toEqual([3, 4, 5]);
  expect(play(redone, 0, STEP, { revision: seen.revision }).error.code).toBe("stale-revision");
  expect(eventsSince(redone, undone.revision, 0)).toEqual([{ type: "moved", seat: 1, by: 1 }]);
});

test("replay gives the match before each move, and each can be played on from", () => {
  const match = repeat(start, ROLL, 3);
  const positions = [...replay(match)];
  expect(positions.map(({ revision }) => revision)).toEqual([1, 3, 5, 7]);
  positions.forEach((position, index) => {
    expect(viewOf(position, 0)).toEqual(viewOf(repeat(start, ROLL, index), 0));
    expect(stored(repeat(position, ROLL, 3 - index))).toEqual(stored(match));
  });
});

test("replay of a manual match stops for chance too", () => {
  const match = unwrap(play(startMatch(game, "manual"), "chance", { type: "charm", face: 1 }));
  expect([...replay(match)].map(({ turn }) => turn.kind)).toEqual(["chance", "players"]);
});
