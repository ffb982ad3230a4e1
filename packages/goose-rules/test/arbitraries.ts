import fc from "fast-check";
import { createGoose, parseGooseSetup } from "../src/index.js";

/** Any well-formed board, whether or not it can be played to the end. */
export const anyBoard = (maxGoal, kinds) =>
  fc
    .record({
      squares: fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat()), {
        maxLength: maxGoal - 1,
        size: "max",
      }),
      dice: fc.record({
        count: fc.integer({ min: 1, max: 2 }),
        sides: fc.integer({ min: 2, max: 6 }),
      }),
      overshoot: fc.constantFrom("bounce", "stay", "win"),
      occupied: fc.constantFrom("share", "swap", "block"),
      shared: fc.constantFrom([], [0], [0, 1]),
      opening: fc.option(fc.nat()),
      again: fc.constantFrom(undefined, "doubles", "highest"),
      startOn: fc.constantFrom(undefined, undefined, [2], [2, 3]),
      innTurns: fc.constantFrom(undefined, 2, 5),
    })
    .map(({ squares, opening, ...rest }) => {
      const goal = squares.length + 1;
      const where = (kind) =>
        squares.flatMap(([other], index) => (other === kind ? [index + 1] : []));
      return {
        ...rest,
        goal,
        again: rest.dice.count === 1 ? rest.again && "highest" : rest.again,
        startOn: rest.startOn?.filter((total) => total <= rest.dice.count * rest.dice.sides),
        innTurns: where("inn").length > 0 ? rest.innTurns : undefined,
        geese: where("goose"),
        inns: where("inn"),
        traps: where("trap").map((at) => ({ at, name: `Trap ${at}` })),
        jumps: where("jump").map((from) => ({
          from,
          to: (from + 1 + (squares[from - 1][1] % goal)) % (goal + 1),
        })),
        openings:
          opening === null
            ? []
            : [{ dice: Array(rest.dice.count).fill(1), to: opening % (goal + 1) }],
      };
    });

const mostlyPlain = [...Array(8).fill("plain"), "goose", "goose", "jump", "inn", "trap"];

/** Any game that is accepted, with its tokens anywhere, and any start. */
export const anyGameOn = (boards, maxSeats) =>
  fc
    .record({
      board: boards,
      tokens: fc.array(
        fc.tuple(fc.oneof(fc.constant(0), fc.nat()), fc.constantFrom(0, 0, 0, 1, 2)),
        {
          minLength: 1,
          maxLength: maxSeats,
        },
      ),
      first: fc.oneof(fc.constant("random"), fc.nat()),
      finish: fc.constantFrom("first", "all"),
    })
    .map(({ board, tokens, first, finish }) => ({
      board,
      finish,
      players: tokens.map((_, seat) => "ABCDE"[seat]),
      minPlayers: 1,
      positions: tokens.map(([at]) => at % board.goal),
      resting: tokens.map(([, owed]) => owed),
      first: first === "random" ? first : first % tokens.length,
    }))
    .filter((setup) => parseGooseSetup(setup).ok)
    .map((setup) => createGoose(setup));

export const anyGame = anyGameOn(anyBoard(30, mostlyPlain), 5);
