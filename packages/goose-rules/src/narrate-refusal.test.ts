import { expect, test } from "vitest";
import { startFrom, throwIn } from "../test/table.js";
import { boards, narrateRefusal, play, unwrap, viewOf } from "./index.js";

const start = startFrom(boards.kata, [60, 0, 0]);
const left = unwrap(play(start, 1, { type: "resign" }));
const refusal = (match, seat, type, phrases) =>
  narrateRefusal(play(match, seat, { type }).error, viewOf(match, seat), phrases);

test.each([
  [start, 1, "roll", "It is pippo's turn, not pluto's."],
  [left, 1, "roll", "pluto has left the game."],
  [left, 1, "resign", "pluto has left the game."],
  [throwIn(start, [1, 2]), 1, "roll", "The game is over: pippo has won."],
  [start, 0, "dance", play(start, 0, { type: "dance" }).error.message],
])("case %#", (match, seat, type, text) => {
  expect(refusal(match, seat, type)).toBe(text);
});

test("the wording can be replaced", () => {
  const phrases = { notYourTurn: (_, mover) => `Tocca a ${mover}.` };
  expect(refusal(start, 2, "roll", phrases)).toBe("Tocca a pippo.");
});
