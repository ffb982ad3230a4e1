// Trumps. The cards of a theme are dealt into face-down piles, and each player sees their own top card.
// The chooser names a category, the top cards are shown, and the best value takes them all, scores
// twice its margin, and chooses next. The rules say who gets a tie. The last player with cards wins;
// since play can cycle for ever, so does whoever has most after `maxRounds`, or when all agree to stop.
// Under `superTrump`, a super card beats any card but an ace, whatever the values.
import {
  loadMatch,
  refuse,
  type Game,
  type LoadError,
  type LoadOptions,
  type Match,
  type ParseError,
  type Refusal,
  type Result,
  type Seat,
  type TurnRefusal,
} from "game-rules-core";
import { defineGame } from "game-rules-core/define";
import { deepFreeze, mustBe, wholeNumber, wholeNumbers } from "game-rules-core/kit";
import type { TrumpsAction, TrumpsOutcome, TrumpsStop, TrumpsToss } from "./actions.js";
import type { TrumpsEnding, TrumpsEvent } from "./events.js";
import { offerToStop, resign, seatsStillIn } from "./leaving.js";
import { deal, drawOutcome, initialState, listTosses, toss } from "./opening.js";
import { checkSetup, parseTrumpsSetup, type TrumpsOptions, type TrumpsSetup } from "./setup.js";
import { playShowdown } from "./showdown.js";
import type { TrumpsState } from "./state.js";
import { MAX_CARDS } from "./theme.js";
import { view, type TrumpsView } from "./view.js";

export const NAME = "trumps";

/** Why an action was refused. */
export type TrumpsRefusal =
  | TurnRefusal
  | ParseError<"malformed-action">
  | Refusal<
      | "wrong-actor"
      | "no-such-category"
      | "impossible-deal"
      | "impossible-toss"
      | "already-out"
      | "cannot-stop"
    >;

/** The rules of Trumps for one theme, rule set and number of players. */
export interface TrumpsGame extends Game<{
  /** @hidden */ setup: TrumpsSetup;
  /** @hidden */ state: TrumpsState;
  /** @hidden */ action: TrumpsAction | TrumpsStop;
  /** @hidden */ outcome: TrumpsOutcome | TrumpsToss;
  /** @hidden */ event: TrumpsEvent;
  /** @hidden */ view: TrumpsView;
  /** @hidden */ reason: TrumpsEnding;
  /** @hidden */ refusal: TrumpsRefusal;
}> {
  /** The categories, for the player in turn. Resigning and stopping are not listed. */
  legalActions(state: TrumpsState, seat: Seat): readonly TrumpsAction[];
}

/**
 * Creates a game of Trumps.
 *
 * @throws A `RangeError` that names the field, if the set-up is impossible.
 * @example
 * ```ts
 * import { createTrumps, play, startMatch, unwrap, viewOf } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * const start = startMatch(createTrumps({ theme: soccerPlayers }));
 * const match = unwrap(play(start, 0, { type: "choose", category: 2 }));
 * console.log(viewOf(match, 0).lastShowdown);
 * ```
 */
export function createTrumps(options: TrumpsOptions): TrumpsGame {
  const setup = checkSetup(options);
  const { theme, players } = setup;
  const cards = theme.cards.length;
  const choices = deepFreeze(
    theme.categories.map((_, category) => ({ type: "choose", category }) as const),
  );

  return defineGame({
    name: NAME,
    setup,
    seats: players,
    initial: initialState(setup),
    turn: (state) => state.turn,
    actions: { choose: { category: wholeNumber }, resign: {}, stop: {} },
    anytime: ["resign", "stop"],
    legalActions: () => choices,
    play(state, action, seat) {
      if (action.type !== "choose") {
        if (!seatsStillIn(state).includes(seat)) return refuse("already-out", "You are out.");
        return action.type === "resign" ? resign(state, seat) : offerToStop(state, seat);
      }
      const { category } = action;
      if (choices[category]) return playShowdown(setup, state, seat, category);
      return refuse(
        "no-such-category",
        mustBe("category", `from 0 to ${choices.length - 1}`, category),
      );
    },
    ignoredInSaves: ["already-out"],
    chance: {
      actions: { deal: { order: wholeNumbers(MAX_CARDS) }, toss: { first: wholeNumber } },
      outcomes: listTosses,
      sample: (state, random) => drawOutcome(cards, state, random),
      play: (state, outcome) =>
        outcome.type === "toss" ? toss(state, outcome.first) : deal(cards, state, outcome.order),
    },
    view: (state, viewer) => view(setup, state, viewer),
    viewEvent: "public",
  });
}

/**
 * Loads a saved match of Trumps, checking every action by replaying it. The theme is in the saved match.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createTrumps, loadTrumpsMatch, saveMatch, startMatch } from "trumps-rules";
 * import { soccerPlayers } from "trumps-rules/themes";
 *
 * const match = startMatch(createTrumps({ theme: soccerPlayers }));
 * console.log(loadTrumpsMatch(JSON.parse(JSON.stringify(saveMatch(match)))).ok); // true
 * ```
 */
export function loadTrumpsMatch(
  saved: unknown,
  options?: LoadOptions,
): Result<Match<TrumpsGame>, LoadError> {
  return loadMatch(
    saved,
    { name: NAME, parseSetup: parseTrumpsSetup, create: createTrumps },
    options,
  );
}
