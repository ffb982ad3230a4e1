// Liar's Dice, for two to six. Everybody rolls their dice under a cup. In turn, each bids that at
// least so many of all the dice show some face, naming more dice than the last bid or as many of a
// higher face, or else challenges that bid. Then the cups are lifted, and whoever was wrong loses a
// die and opens the next round. No face is wild. The last player with dice wins. Resigning gives up
// one's dice, and the others roll again without showing theirs.
import { defineGame, type Random } from "game-rules-core";
import {
  checkInteger,
  checkList,
  checkRecord,
  deepFreeze,
  oneOf,
  pick,
  range,
  wholeNumber,
  type Guard,
} from "game-rules-core/kit";
import {
  beats,
  challenge,
  diceInPlay,
  FACES,
  raise,
  resign,
  roll,
  seatsIn,
  type Hand,
  type LiarsDiceState,
} from "./rounds.js";

export const NAME = "liars-dice";
export const SEATS = { min: 2, max: 6 };
const MAX_DICE = 5;

export interface LiarsDiceOptions {
  /** @defaultValue 2 */
  readonly players?: number | undefined;
  /** How many each starts with. @defaultValue 5 */
  readonly dice?: number | undefined;
}

export function checkSetup(input: unknown) {
  const { players = SEATS.min, dice = MAX_DICE } = checkRecord(input, "", ["players", "dice"]);
  return {
    players: checkInteger(players, "players", SEATS.min, SEATS.max),
    dice: checkInteger(dice, "dice", 1, MAX_DICE),
  };
}

const face = oneOf(FACES);
const hand: Guard<Hand> = (value, field) => checkList(value, field, [0, MAX_DICE], face);
const hands: Guard<readonly Hand[]> = (value, field) =>
  checkList(value, field, [0, SEATS.max], hand);

export const rollHand = (dice: number, random: Random): Hand =>
  range(dice).map(() => pick(FACES, random));

export function createLiarsDice(options: LiarsDiceOptions = {}) {
  const setup = checkSetup(options);
  const dice = range(setup.players).map(() => setup.dice);
  const initial: LiarsDiceState = { dice, hands: null, bid: null, seat: 0 };
  const bids = deepFreeze(
    range(setup.players * setup.dice).flatMap((below) =>
      FACES.map((face) => ({ type: "bid", count: below + 1, face }) as const),
    ),
  );

  return defineGame({
    name: NAME,
    setup,
    seats: setup.players,
    initial,
    turn({ dice, hands, seat }) {
      if (hands) return { kind: "players", seats: [seat] };
      const winners = seatsIn(dice);
      if (winners.length > 1) return { kind: "chance" };
      return { kind: "over", winners, reason: "last-with-dice", scores: dice };
    },
    actions: { bid: { count: wholeNumber, face }, challenge: {}, resign: {} },
    anytime: ["resign"],
    legalActions(state) {
      const most = diceInPlay(state);
      const raises = bids.filter(
        ({ count, face }) => count <= most && beats(count, face, state.bid),
      );
      return state.bid ? [{ type: "challenge" }, ...raises] : raises;
    },
    play(state, action, seat) {
      if (action.type === "resign") return resign(state, seat);
      if (action.type === "challenge") return challenge(state, seat);
      return raise(state, { seat, count: action.count, face: action.face });
    },
    // There are too many rolls to list, so chance draws one, and `roll` checks one that it is given.
    chance: {
      actions: { roll: { hands } },
      sample: ({ dice }, random) => ({
        type: "roll",
        hands: dice.map((count) => rollHand(count, random)),
      }),
      play: (state, { hands }) => roll(state, hands),
    },
    view: ({ dice, hands, bid, seat }, viewer) => ({
      viewer,
      setup,
      dice,
      bid,
      seat,
      hand: hands && viewer !== "spectator" ? hands[viewer] : null,
    }),
    // A hand is its owner's secret when it is rolled. A challenge shows it in an event of its own.
    viewEvent: (event, viewer) =>
      event.type === "rolled" && event.seat !== viewer ? undefined : event,
  });
}

export type LiarsDiceGame = ReturnType<typeof createLiarsDice>;
