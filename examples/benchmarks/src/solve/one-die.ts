// Liar's Dice with one die each. A bid says that so many dice show a face, and must be higher than the
// last. The highest face is wild. Whoever doubts a bid wins if it is false, and otherwise loses.
import { defineGame } from "game-rules-core";
import { range, wholeNumber } from "game-rules-core/kit";

interface State {
  readonly dice: readonly number[];
  /** The bids for one die count from 0, by face, and those for two follow. */
  readonly bids: readonly number[];
  readonly winner: number | null;
}

export function createOneDie(faces: number) {
  const initial: State = { dice: [], bids: [], winner: null };
  const isTrue = (bid: number, dice: readonly number[]) =>
    dice.filter((die) => die === bid % faces || die === faces - 1).length > Math.floor(bid / faces);
  return defineGame({
    name: "one-die",
    setup: { faces },
    seats: 2,
    initial,
    turn({ dice, bids, winner }) {
      if (winner !== null) return { kind: "over", winners: [winner], reason: "doubted" };
      return dice.length < 2 ? { kind: "chance" } : { kind: "players", seats: [bids.length % 2] };
    },
    actions: { bid: { bid: wholeNumber }, doubt: {} },
    legalActions({ bids }) {
      const higher = range(2 * faces).slice((bids.at(-1) ?? -1) + 1);
      const raises = higher.map((bid) => ({ type: "bid", bid }) as const);
      return bids.length === 0 ? raises : [...raises, { type: "doubt" }];
    },
    play({ dice, bids }, action, seat) {
      const state =
        action.type === "bid"
          ? { dice, bids: [...bids, action.bid], winner: null }
          : { dice, bids, winner: isTrue(bids[bids.length - 1], dice) ? 1 - seat : seat };
      return { state, events: [] };
    },
    chance: {
      actions: { roll: { face: wholeNumber } },
      outcomes: () => range(faces).map((face) => ({ action: { type: "roll", face } })),
      play: (state, { face }) => ({ state: { ...state, dice: [...state.dice, face] }, events: [] }),
    },
    view: ({ dice, bids }, viewer) => ({ die: dice.find((_, at) => at === viewer) ?? null, bids }),
    viewEvent: "public",
  });
}
