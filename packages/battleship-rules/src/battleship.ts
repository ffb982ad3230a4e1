// Battleship, for two. Each side deploys a fleet in secret, in either order; a coin decides who fires
// first. Every shot is answered at once with a miss, a hit or a sinking, and a square can be fired at
// only once. Whoever loses every ship, or resigns, loses. The rule set says how close ships may lie,
// how many shots a turn has, and how much a sinking tells.
import { loadMatch, ok, refuse, refuseOutOfTurn } from "game-rules-core";
import type { Actor, Game, LoadError, LoadOptions, Match, Result } from "game-rules-core";
import { checkViewer, deepFreeze, seatTurns, wrongActor } from "game-rules-core/kit";
import { parseAction, type BattleshipAction, type BattleshipOutcome } from "./actions.js";
import { clear, deploy, listDeployments } from "./deploy.js";
import type { BattleshipEvent } from "./events.js";
import { fire, listShots, shotsInTurn } from "./fire.js";
import { checkPlayableRules, parseBattleshipRules, type BattleshipRules } from "./rules.js";
import { rulesets } from "./rulesets.js";
import { finish, opponentOf } from "./state.js";
import type { Applied, BattleshipEnding, BattleshipRefusal, BattleshipState } from "./state.js";
import { view, type BattleshipView } from "./view.js";

const NAME = "battleship";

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
 * @throws A `RangeError` that names the field, if the rules are malformed or their fleet does not fit.
 * @example
 * ```ts
 * import { createBattleship, play, randomFleet, rulesets, seededRandom } from "battleship-rules";
 * import { startMatch, unwrap } from "battleship-rules";
 *
 * const random = seededRandom(1);
 * let match = startMatch(createBattleship(rulesets.classic), { seed: 1 });
 * for (const seat of [0, 1]) {
 *   const ships = unwrap(randomFleet(rulesets.classic, random));
 *   match = unwrap(play(match, seat, { type: "deploy", ships }));
 * }
 * console.log(match.turn); // whoever won the toss
 * ```
 */
export function createBattleship(ruleset: BattleshipRules = rulesets.standard): BattleshipGame {
  const rules = checkPlayableRules(ruleset);
  const turns = seatTurns(2);
  const emptySea = { ships: [], struck: Array<number>(rules.height).fill(0), afloat: 0 };

  function apply(state: BattleshipState, actor: Actor, input: unknown): Applied {
    const parsed = parseAction(input);
    if (!parsed.ok) return parsed;
    const action = parsed.value;
    // An action at the wrong time may have a more telling refusal than this one, or be a resignation.
    const outOfTurn = refuseOutOfTurn(state.turn, actor, 2);
    if (outOfTurn && outOfTurn.error.code !== "not-your-turn") return outOfTurn;

    if (action.type === "toss") {
      if (actor !== "chance") return wrongActor(actor, action.type);
      const { first } = action;
      const shotsLeft = shotsInTurn(rules, state.seas[first]);
      const next = { ...state, phase: "fire", turn: turns[first], shotsLeft } as const;
      return outOfTurn ?? ok({ state: next, events: [{ type: "tossed", first }] });
    }
    if (actor === "chance") return wrongActor(actor, action.type);
    const seat = actor + 0; // Never -0.

    if (action.type === "resign") {
      return ok(finish(state, opponentOf(seat), "resignation", { type: "resigned", seat }));
    }
    if (action.type === "fire") {
      if (state.phase === "fire") return outOfTurn ?? fire(rules, turns, state, seat, action.at);
      return refuse(
        "wrong-phase",
        "Firing begins once both fleets are deployed and the coin is tossed.",
      );
    }
    if (state.phase !== "deploy") return refuse("wrong-phase", "Both fleets are already deployed.");
    if (outOfTurn)
      return refuse("fleet-complete", "Your fleet is complete, and cannot be changed.");
    return action.type === "clear" ? clear(state, seat) : deploy(rules, state, seat, action.ships);
  }

  return {
    name: NAME,
    version: 1,
    setup: rules,
    seats: 2,
    initial: deepFreeze({
      phase: "deploy",
      turn: { kind: "players", seats: [0, 1] },
      seas: [emptySea, emptySea],
      shots: { older: [], recent: [] },
      shotsLeft: 0,
    }),
    turn: (state) => state.turn,
    legalActions({ phase, turn, seas }, seat) {
      if (turn.kind !== "players" || !turn.seats.includes(seat)) return [];
      if (phase === "deploy") return listDeployments(rules, seas[seat]);
      return listShots(rules, seas[opponentOf(seat)]);
    },
    sampleChance: (_, random) => ({ type: "toss", first: random.int(0, 1) }),
    chanceOutcomes: ({ phase }) =>
      (phase === "toss" ? [0, 1] : []).map((first) => ({
        action: { type: "toss", first },
        probability: 0.5,
      })),
    apply,
    view(state, viewer) {
      checkViewer(viewer, 2);
      return view(rules, state, viewer);
    },
    viewEvent: (event, viewer) =>
      (event.type === "deployed" || event.type === "cleared") && event.seat !== viewer
        ? undefined
        : event,
    parseAction,
  };
}

/**
 * Loads a saved match of Battleship, checking every action by replaying it.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createBattleship, loadBattleshipMatch, saveMatch, startMatch } from "battleship-rules";
 *
 * const text = JSON.stringify(saveMatch(startMatch(createBattleship(), { seed: 1 })));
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
