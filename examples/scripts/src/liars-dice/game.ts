// Liar's Dice, for two to six. Everybody rolls their dice under a cup. In turn, each bids that at
// least so many of all the dice show some face, naming more dice than the last bid or as many of a
// higher face, or else challenges that bid. Then the cups are lifted, and whoever was wrong loses a
// die and opens the next round. No face is wild. The last player with dice wins. Resigning gives up
// one's dice, and the others roll again without showing theirs.
import { defineGame, refuse } from "game-rules-core";
import { defineTable, range } from "game-rules-core/kit";

export const FACES = [1, 2, 3, 4, 5, 6];

/** A claim that at least `count` of all the dice on the table show `face`. */
interface Bid {
  readonly seat: number;
  readonly count: number;
  readonly face: number;
}

export const table = defineTable({
  secrets: { cup: FACES },
  public: { dice: [] as number[], seat: 0 },
  phases: { roll: {}, bid: { last: null as Bid | null } },
  events: {
    bid: { seat: 0, count: 0, face: 0 },
    challenged: { seat: 0, bidder: 0 },
    counted: { count: 0, face: 0 },
    lost: { seat: 0, left: 0 },
    resigned: { seat: 0 },
  },
});

type Step = ReturnType<typeof table.step>;

export const total = (dice: readonly number[]) => dice.reduce((sum, count) => sum + count);

/** The first seat with dice, from this one on round the table. */
function firstIn(dice: readonly number[], from: number): number {
  const seat = from % dice.length;
  return dice[seat] > 0 ? seat : firstIn(dice, seat + 1);
}

/** Every bid, from the lowest up. */
const BIDS = range(30).flatMap((below) =>
  FACES.map((face) => ({ type: "bid", count: below + 1, face }) as const),
);

function endRound(step: Step, dice: number[], opener: number) {
  const seat = firstIn(dice, opener);
  step.set({ dice, seat });
  if (dice[seat] < total(dice)) step.go("roll");
  else step.finish({ winners: [seat], reason: "last-with-dice", scores: dice });
}

const roll = table.phase("roll", {
  next(step) {
    step.roll("cup", step.state.dice);
    step.go("bid");
  },
});

const bid = table.phase("bid", {
  seats: ({ seat }) => [seat],
  legalActions({ dice, phase: { last } }) {
    const beaten = last ? (last.count - 1) * FACES.length + last.face : 0;
    const raises = BIDS.slice(beaten, total(dice) * FACES.length);
    return last ? [{ type: "challenge" }, ...raises] : raises;
  },
  play(step, action, seat) {
    const { dice, phase } = step.state;
    if (action.type === "bid") {
      const last = { seat, count: action.count, face: action.face };
      step.tell("bid", last);
      step.set({ seat: firstIn(dice, seat + 1) });
      step.go("bid", { last });
    } else if (phase.last) {
      const { face, count: claimed, seat: bidder } = phase.last;
      step.tell("challenged", { seat, bidder });
      const shown = step.reveal("cup").flat();
      const count = shown.filter((die) => die === face).length;
      const loser = count >= claimed ? seat : bidder;
      step.tell("counted", { count, face });
      step.tell("lost", { seat: loser, left: dice[loser] - 1 });
      endRound(step, dice.with(loser, dice[loser] - 1), loser);
    }
  },
});

function resign(step: Step, seat: number) {
  const { dice } = step.state;
  if (dice[seat] === 0) return refuse("already-out", "You are already out of the game.");
  step.tell("resigned", { seat });
  return endRound(step, dice.with(seat, 0), step.state.seat);
}

export const createLiarsDice = ({ players = 2, dice = 5 } = {}) =>
  defineGame({
    name: "liars-dice",
    setup: { players, dice },
    ...table.rules({
      seats: players,
      phases: [roll, bid],
      public: { dice: range(players).map(() => dice) },
      anytime: { resign },
    }),
  });

export type LiarsDiceGame = ReturnType<typeof createLiarsDice>;
