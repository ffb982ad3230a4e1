import fc from "fast-check";
import { expect, test } from "vitest";
import { fromJSONSchema } from "zod";
import jsonSchema from "../board.schema.json";
import { anyGame } from "../test/arbitraries.js";
import { BOARD_KEYS } from "./check-board.js";
import { boards, parseGooseBoard } from "./index.js";

const schema = fromJSONSchema(jsonSchema);
const asFile = (board) => JSON.parse(JSON.stringify({ $schema: "board.schema.json", ...board }));

test.each(Object.keys(boards))(
  "%s is read by name, or from a file that fits the schema",
  (name) => {
    expect(parseGooseBoard(name).value).toEqual(boards[name]);
    expect(parseGooseBoard(asFile(boards[name])).value).toEqual(boards[name]);
    expect(schema.safeParse(asFile(boards[name])).error).toBeUndefined();
  },
);

test("the schema has every key, and takes every board that can be played", () => {
  expect(Object.keys(jsonSchema.properties)).toEqual(["$schema", ...BOARD_KEYS]);
  fc.assert(fc.property(anyGame, ({ setup }) => schema.safeParse(asFile(setup.board)).success));
});

test.each([
  [{ goal: 1001 }, "goal"],
  [{ dice: { count: 1 } }, "dice.sides"],
  [{ overshoot: "wrap" }, "overshoot"],
  [{ geese: [0] }, "geese[0]"],
  [{ jumps: [{ from: 3 }] }, "jumps[0].to"],
  [{ again: "sixes" }, "again"],
  [{ startOn: [] }, "startOn"],
  [{ innTurns: 6 }, "innTurns"],
  [{ snakes: [] }, "snakes"],
])("the parser and the schema both refuse %j", (change, field) => {
  const file = asFile({ ...boards.kata, ...change });
  expect(parseGooseBoard(file).error.field).toBe(field);
  expect(schema.safeParse(file).success).toBe(false);
});

test.each([
  ["constructor", /board must be "kata" or "traditional" or "snakesAndLadders"/],
  [null, /board must be an object, or a shipped board's name, not null/],
  [{ ...boards.kata, goal: 1, geese: [], jumps: [] }, /^board: no throws lead/],
])("%j is no board", (input, message) => {
  expect(parseGooseBoard(input).error.message).toMatch(message);
});
