// Ghost Door, for one player. They open a door; only then does chance place the ghosts, afresh each
// time, so there is never a secret to keep. A safe door earns points. A ghost ends the game.
import { loadMatch, ok, refuse, refuseOutOfTurn } from "game-rules-core";
import type { Game, LoadError, LoadOptions, Match, ParseError, Refusal } from "game-rules-core";
import type { Result, Turn, TurnRefusal, Viewer } from "game-rules-core";
import { checkViewer, deepFreeze, wrongActor } from "game-rules-core/kit";
import { parseAction, type GhostDoorAction, type GhostDoorOutcome } from "./actions.js";
import type { GhostDoorEvent } from "./events.js";
import { doorNumbers, listHauntings, refuseHaunting, sampleHaunting } from "./hauntings.js";
import { checkSetup, parseGhostDoorSetup, type GhostDoorSetup } from "./setup.js";

const NAME = "ghost-door";

/** A position. Its fields are not API: read a {@link GhostDoorView}. */
export interface GhostDoorState {
  /** @hidden */
  readonly score: number;
  /** @hidden */
  readonly opened: number | null;
  /** @hidden */
  readonly caught: boolean;
}

/** A position, as the player or a spectator sees it. */
export interface GhostDoorView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The doors, ghosts and points. */
  readonly setup: GhostDoorSetup;
  /** Who acts next. Once over, it has no winners, and the score in `scores`. */
  readonly turn: Turn<"ghost">;
  /** The points earned so far. */
  readonly score: number;
  /** The door that waits for chance, or that hid the ghost; otherwise `null`. */
  readonly opened: number | null;
}

/** Why an action was refused. */
export type GhostDoorRefusal =
  | TurnRefusal
  | ParseError<"malformed-action">
  | Refusal<"wrong-actor" | "no-such-door" | "impossible-haunting">;

/** The rules of Ghost Door under one set-up. */
export type GhostDoorGame = Game<{
  /** @hidden */ setup: GhostDoorSetup;
  /** @hidden */ state: GhostDoorState;
  /** @hidden */ action: GhostDoorAction;
  /** @hidden */ outcome: GhostDoorOutcome;
  /** @hidden */ event: GhostDoorEvent;
  /** @hidden */ view: GhostDoorView;
  /** @hidden */ reason: "ghost";
  /** @hidden */ refusal: GhostDoorRefusal;
}>;

function turn({ score, opened, caught }: GhostDoorState): Turn<"ghost"> {
  if (caught) return { kind: "over", winners: [], reason: "ghost", scores: [score] };
  return opened === null ? { kind: "players", seats: [0] } : { kind: "chance" };
}

type Applied = ReturnType<GhostDoorGame["apply"]>;

function open({ doors }: GhostDoorSetup, state: GhostDoorState, door: number): Applied {
  if (door < 1 || door > doors) {
    return refuse("no-such-door", `There is no door ${door}: the doors are 1 to ${doors}.`);
  }
  return ok({ state: { ...state, opened: door }, events: [{ type: "opened", door }] });
}

function haunt(
  { points }: GhostDoorSetup,
  state: GhostDoorState,
  doors: readonly number[],
): Applied {
  const caught = doors.some((door) => door === state.opened);
  const score = caught ? state.score : state.score + points;
  return ok({
    state: { score, opened: caught ? state.opened : null, caught },
    events: [
      { type: "haunted", doors },
      caught ? { type: "caught", score } : { type: "scored", points, score },
    ],
  });
}

/**
 * Creates a game of Ghost Door.
 *
 * @throws A `RangeError` that names the field, if the set-up is impossible.
 * @example
 * ```ts
 * import { createGhostDoor, play, startMatch, unwrap, viewOf } from "ghost-door";
 *
 * let match = startMatch(createGhostDoor({ doors: 4 }), { seed: 1 });
 * while (match.turn.kind === "players") match = unwrap(play(match, 0, { type: "open", door: 2 }));
 * console.log(viewOf(match, 0).score);
 * ```
 */
export function createGhostDoor(options: Partial<GhostDoorSetup> = {}): GhostDoorGame {
  const setup = checkSetup(options);
  const choices = deepFreeze(
    doorNumbers(setup.doors).map((door) => ({ type: "open", door }) as const),
  );

  return {
    name: NAME,
    version: 1,
    setup,
    seats: 1,
    initial: Object.freeze({ score: 0, opened: null, caught: false }),
    turn,
    legalActions: (state, seat) => (seat === 0 && state.opened === null ? choices : []),
    sampleChance: (_, random) => sampleHaunting(setup, random),
    chanceOutcomes: (state) => (turn(state).kind === "chance" ? listHauntings(setup) : []),
    apply(state, actor, input) {
      const parsed = parseAction(input);
      if (!parsed.ok) return parsed;
      const action = parsed.value;
      const outOfTurn = refuseOutOfTurn(turn(state), actor, 1);
      if (outOfTurn) return outOfTurn;
      if ((action.type === "haunt") !== (actor === "chance")) return wrongActor(actor, action.type);
      if (action.type === "open") return open(setup, state, action.door);
      return refuseHaunting(setup, action.doors) ?? haunt(setup, state, action.doors);
    },
    view(state, viewer) {
      checkViewer(viewer, 1);
      return { viewer, setup, turn: turn(state), score: state.score, opened: state.opened };
    },
    viewEvent: (event) => event,
    parseAction,
  };
}

/**
 * Loads a saved match of Ghost Door, checking every action by replaying it.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createGhostDoor, loadGhostDoorMatch, saveMatch, startMatch } from "ghost-door";
 *
 * const text = JSON.stringify(saveMatch(startMatch(createGhostDoor(), { seed: 1 })));
 * console.log(loadGhostDoorMatch(JSON.parse(text)).ok); // true
 * ```
 */
export function loadGhostDoorMatch(
  saved: unknown,
  options?: LoadOptions,
): Result<Match<GhostDoorGame>, LoadError> {
  const loader = { name: NAME, parseSetup: parseGhostDoorSetup, create: createGhostDoor };
  return loadMatch(saved, loader, options);
}
