import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, anyGame, anyGameOn } from "../test/arbitraries.js";
import { everyState } from "../test/states.js";
import { boards, createGoose, parseGooseSetup } from "./index.js";

const players = ["Ann", "Bo"];
const board = (changes) => ({ board: { ...boards.kata, ...changes } });
const bare = (changes) => board({ geese: [], jumps: [], ...changes });

test.each([
  [{ players: null }, "players", /list of 1 to 16, not null/],
  [{ players: ["Ann"] }, "players", /minPlayers is 2/],
  [{ players: Array(17).fill("x") }, "players", /not a list of 17/],
  [{ players: ["Ann", "Ann"] }, "players[1]", /repeats "Ann"/],
  [{ players: ["Ann", " "] }, "players[1]", /text of 1 to 100/],
  [{ players: ["Ann", "\u001b[2J"] }, "players[1]", /control characters/],
  [{ minPlayers: NaN }, "minPlayers", /not NaN/],
  [{ player: [] }, "player", /not a known key/],
  [{ positions: [0] }, "positions", /list of 2/],
  [{ positions: [0, 63] }, "positions[1]", /0 to 62/],
  [{ board: boards.traditional, positions: [31, 52] }, "positions", /stuck/],
  [{ board: null }, "board", /an object, not null/],
  [board({ goal: 1001 }), "board.goal", /1 to 1000/],
  [board({ goal: undefined }), "board.goal", /is missing/],
  [board({ geese: [1.5] }), "board.geese[0]", /not 1.5/],
  [board({ geese: null }), "board.geese", /not null/],
  [board({ inns: [5] }), "board.inns[0]", /board.geese\[0\] are both square 5/],
  [board({ jumps: [{ from: 6, to: 64 }] }), "board.jumps[0].to", /0 to 63/],
  [board({ jumps: [{ from: 6, to: 6 }] }), "board.jumps[0].to", /to itself/],
  [board({ openings: [{ dice: [1, 7], to: 9 }] }), "board.openings[0].dice[1]", /1 to 6/],
  [
    board({
      openings: [
        { dice: [1, 2], to: 9 },
        { dice: [2, 1], to: 8 },
      ],
    }),
    "board.openings[1].dice",
    /both the throw/,
  ],
  [board({ overshoot: "wrap" }), "board.overshoot", /"bounce" or "stay" or "win"/],
  [board({ again: true }), "board.again", /"doubles" or "highest"/],
  [board({ again: "doubles", dice: { count: 1, sides: 6 } }), "board.again", /one die/],
  [board({ startOn: [7, 1] }), "board.startOn[1]", /from 2 to 12, not 1/],
  [board({ startOn: [13] }), "board.startOn[0]", /from 2 to 12, not 13/],
  [board({ startOn: [] }), "board.startOn", /no totals/],
  [board({ innTurns: 2 }), "board.innTurns", /no inns/],
  [board({ innTurns: 6, inns: [19] }), "board.innTurns", /1 to 5/],
  [{ first: 2 }, "first", /0 or 1 or "random"/],
  [{ resting: [1] }, "resting", /list of 2/],
  [{ resting: [0, 6] }, "resting[1]", /0 to 5/],
  [
    { resting: [true, false], ...board({ innTurns: 2, inns: [19] }) },
    "resting[0]",
    /whole number from 0 to 5, not true/,
  ],
  [
    bare({ dice: { count: 1, sides: 2 }, again: "highest", jumps: [{ from: 2, to: 0 }] }),
    "board",
    /every turn from 0 ends on 1/,
  ],
  [board({ dice: { count: 6, sides: 6 } }), "board.dice", /limit is 10000/],
  [bare({ goal: 1 }), "board", /no throws lead/],
  [
    bare({ dice: { count: 1, sides: 2 }, jumps: [{ from: 1, to: 2 }] }),
    "board",
    /swap there for ever/,
  ],
])("case %# is refused, naming the field and the cause", (changes, field, cause) => {
  const setup = { players, ...changes };
  expect(parseGooseSetup(setup).error).toMatchObject({
    code: "invalid",
    field,
    message: expect.stringMatching(cause),
  });
  expect(() => createGoose(setup)).toThrow(cause);
});

test("the largest game, and names from any script or from Object.prototype, are ordinary", () => {
  const names = ["__proto__", "constructor", "李", "👨‍👩‍👧", ..."abcdefghijkl"];
  expect(createGoose({ players: names, ...board({ goal: 1000 }) }).setup.players).toEqual(names);
});

test("a game keeps its own frozen copy of the set-up", () => {
  const geese = [5];
  const game = createGoose({ players, ...board({ geese }) });
  geese.push(9);
  expect(game.setup.board.geese).toEqual([5]);
  expect(() => game.setup.players.push("Cy")).toThrow(TypeError);
});

test("a game's set-up parses back to itself through JSON", () => {
  const property = fc.property(anyGame, ({ setup }) => {
    expect(parseGooseSetup(JSON.parse(JSON.stringify(setup))).value).toEqual(setup);
  });
  fc.assert(property);
});

test("rubbish under any key of a board never throws", () => {
  const key = fc.constantFrom(...Object.keys(boards.kata), "again", "startOn", "innTurns");
  const property = fc.property(key, fc.anything(), (key, value) => {
    const result = parseGooseSetup({ players, ...board({ [key]: value }) });
    return result.ok || result.error.message.includes(result.error.field);
  });
  fc.assert(property, { numRuns: 500 });
});

test("options that are undefined, or at their defaults, leave no trace in the set-up", () => {
  const { setup } = createGoose({ players });
  const rules = { again: undefined, startOn: undefined, innTurns: 1, inns: undefined };
  const spelt = { players, ...board(rules), minPlayers: undefined, first: 0, resting: [0, false] };
  expect(createGoose(spelt).setup).toStrictEqual(setup);
  expect(Object.keys(setup)).toEqual(["players", "board", "minPlayers", "positions"]);
});

test("every game that is accepted can end, from every state that it can reach", () => {
  const cramped = anyBoard(6, ["plain", "plain", "jump", "jump", "goose", "inn", "trap"]).map(
    (board) => ({ ...board, dice: { ...board.dice, sides: 2 } }),
  );
  const property = fc.property(anyGameOn(cramped, 3), (game) => {
    const states = everyState(game);
    const open = new Set([...states.keys()].filter((key) => states.get(key).next.length > 0));
    for (let before; open.size !== before;) {
      before = open.size;
      for (const key of open) {
        if (states.get(key).next.some(([next]) => !open.has(next))) open.delete(key);
      }
    }
    expect([...open]).toEqual([]);
  });
  fc.assert(property, { numRuns: 300 });
});
