// Checked by tsc. What programs could write against the first release, they still can.
import { expectTypeOf } from "vitest";
import {
  boards,
  createGoose,
  plainEnglish,
  type ActionOf,
  type Board,
  type GooseAction,
  type GooseGame,
  type GooseOutcome,
  type GooseToss,
  type GooseView,
  type HouseRules,
  type OutcomeOf,
  type Phrases,
} from "../src/index.js";

expectTypeOf<ActionOf<GooseGame>>().toEqualTypeOf<GooseAction>();
expectTypeOf<GooseAction>().toEqualTypeOf<{ readonly type: "roll" }>();
expectTypeOf<OutcomeOf<GooseGame>>().toEqualTypeOf<GooseOutcome | GooseToss>();
expectTypeOf<GooseView["resting"]>().toEqualTypeOf<readonly boolean[]>();

const { goal, dice, overshoot, occupied, geese, jumps, inns, traps, shared, openings } =
  boards.kata;
export const complete: Required<Board>[] = [
  boards.traditional,
  { goal, dice, overshoot, occupied, geese, jumps, inns, traps, shared, openings },
];
expectTypeOf(complete[0].geese).toEqualTypeOf<readonly number[]>();

const {
  square,
  rolled,
  moved,
  movedAgain,
  bounced,
  jumped,
  pranked,
  blocked,
  overshot,
  skipped,
  won,
  drawn,
} = plainEnglish;
export const phrases: Phrases = {
  square,
  rolled,
  moved,
  movedAgain,
  bounced,
  jumped,
  pranked,
  blocked,
  overshot,
  skipped,
  won,
  drawn,
};

export interface NamedBoard extends Board {
  readonly name: string;
}

const family: Board & HouseRules = {
  ...boards.snakesAndLadders,
  again: "highest",
  startOn: undefined,
};
const game = createGoose({
  players: ["Ann", "Bo"],
  board: family,
  first: "random",
  resting: undefined,
});
game.apply(game.initial, "chance", { type: "toss", first: 1 });
game.apply(game.initial, 0, { type: "resign" });

// @ts-expect-error There is no such house rule.
export const misspelt: Board & HouseRules = { ...boards.kata, again: "sixes" };
