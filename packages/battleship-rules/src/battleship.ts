// Battleship, for two. Each side deploys a fleet in secret, in either order; a coin decides who fires
// first. Every shot is answered at once with a miss, a hit or a sinking, and a square can be fired at
// only once. Whoever loses every ship, or resigns, loses. The rule set says how close ships may lie,
// how many shots a turn has, and how much a sinking tells.
import {
  loadMatch,
  refuse,
  type Game,
  type LoadError,
  type LoadOptions,
  type Match,
  type Result,
  type Seat,
} from "game-rules-core";
import { defineGame } from "game-rules-core/define";
import { oneOf, seatTurns } from "game-rules-core/kit";
import {
  checkShips,
  checkSquare,
  type BattleshipAction,
  type BattleshipOutcome,
} from "./actions.js";
import { clear, deploy, listDeployments } from "./deploy.js";
import type { BattleshipEvent } from "./events.js";
import { fire, listShots, shotsInTurn } from "./fire.js";
import type { BattleshipRules } from "./rules.js";
import { checkSetup, parseBattleshipRules, type BattleshipOptions } from "./setup.js";
import {
  finish,
  opponentOf,
  type BattleshipEnding,
  type BattleshipRefusal,
  type BattleshipState,
} from "./state.js";
import { viewing, type BattleshipView } from "./view.js";

export const NAME = "battleship";

/** The rules of Battleship under one rule set. */
export type BattleshipGame = Game<{
  /** @hidden */ setup: BattleshipRules;
  /** @hidden */ state: BattleshipState;
  /** @hidden */ action: BattleshipAction;
  /** @hidden */ outcome: BattleshipOutcome;
  /** @hidden */ event: BattleshipEvent;
  /** @hidden */ view: BattleshipView;
  /** @hidden */ reason: BattleshipEnding;
  /** @hidden */ refusal: BattleshipRefusal;
}>;

/**
 * Creates a game of Battleship.
 *
 * @param options - One of {@link rulesets}, or the keys in which yours differs from `standard`.
 * @throws A `RangeError` that names the field, if the rules are malformed or their fleet does not fit.
 * @example
 * ```ts
 * import { createBattleship, play, randomFleet, rulesets, secureRandom, startMatch, unwrap } from "battleship-rules";
 *
 * const random = secureRandom();
 * let match = startMatch(createBattleship(rulesets.classic));
 * for (const seat of [0, 1]) {
 *   const ships = unwrap(randomFleet(rulesets.classic, random));
 *   match = unwrap(play(match, seat, { type: "deploy", ships }));
 * }
 * console.log(match.turn); // whoever won the toss
 * ```
 */
export function createBattleship(options: BattleshipOptions = {}): BattleshipGame {
  const rules = checkSetup(options);
  const turns = seatTurns(2);
  const emptySea = { ships: [], struck: Array<number>(rules.height).fill(0), afloat: 0 };
  const initial: BattleshipState = {
    phase: "deploy",
    turn: { kind: "players", seats: [0, 1] },
    seas: [emptySea, emptySea],
    shots: { older: [], recent: [] },
    shotsLeft: 0,
  };

  return defineGame({
    name: NAME,
    setup: rules,
    seats: 2,
    initial,
    turn: (state) => state.turn,
    actions: { fire: { at: checkSquare }, deploy: { ships: checkShips }, clear: {}, resign: {} },
    anytime: ["resign"],
    legalActions: ({ phase, seas }, seat) =>
      phase === "deploy"
        ? listDeployments(rules, seas[seat])
        : listShots(rules, seas[opponentOf(seat)]),
    play(state, action, seat) {
      if (action.type === "resign") {
        return finish(state, opponentOf(seat), "resignation", { type: "resigned", seat });
      }
      const wrongPhase = refusePhase(state, action.type);
      if (wrongPhase) return wrongPhase;
      if (action.type === "fire") return fire(rules, turns, state, seat, action.at);
      return action.type === "clear"
        ? clear(state, seat)
        : deploy(rules, state, seat, action.ships);
    },
    outOfTurn(state, { type }, actor) {
      if ((type === "toss") !== (actor === "chance")) {
        return refuse("wrong-actor", "Chance tosses the coin, and players do the rest.");
      }
      if (type === "toss") return undefined;
      const wrongPhase = refusePhase(state, type);
      if (wrongPhase || type === "fire") return wrongPhase;
      return refuse("fleet-complete", "Your fleet is complete, and cannot be changed.");
    },
    chance: {
      actions: { toss: { first: oneOf<Seat>([0, 1]) } },
      outcomes: () => [0, 1].map((first) => ({ action: { type: "toss", first } })),
      play(state, { first }) {
        const shotsLeft = shotsInTurn(rules, state.seas[first]);
        return {
          state: { ...state, phase: "fire", turn: turns[first], shotsLeft },
          events: [{ type: "tossed", first }],
        };
      },
    },
    view: viewing(rules),
    viewEvent: (event: BattleshipEvent, viewer) =>
      (event.type === "deployed" || event.type === "cleared") && event.seat !== viewer
        ? undefined
        : event,
  });
}

function refusePhase({ phase }: BattleshipState, type: BattleshipAction["type"]) {
  if (phase === (type === "fire" ? "fire" : "deploy")) return undefined;
  const tooEarly = "Firing begins once both fleets are deployed and the coin is tossed.";
  return refuse("wrong-phase", type === "fire" ? tooEarly : "Both fleets are already deployed.");
}

/**
 * Loads a saved match of Battleship, checking every action by replaying it.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createBattleship, loadBattleshipMatch, saveMatch, startMatch } from "battleship-rules";
 *
 * const text = JSON.stringify(saveMatch(startMatch(createBattleship())));
 * console.log(loadBattleshipMatch(JSON.parse(text)).ok); // true
 * ```
 */
export function loadBattleshipMatch(
  saved: unknown,
  options?: LoadOptions,
): Result<Match<BattleshipGame>, LoadError> {
  const loader = { name: NAME, parseSetup: parseBattleshipRules, create: createBattleship };
  return loadMatch(saved, loader, options);
}
