// Ghost Door, for one player. They open a door; only then does chance place the ghosts, afresh each
// time, so there is never a secret to keep. A safe door earns points. A ghost ends the game, and
// so does resigning.
import {
  loadMatch,
  refuse,
  type Game,
  type LoadError,
  type LoadOptions,
  type Match,
  type ParseError,
  type Refusal,
  type Resign,
  type Result,
  type Seat,
  type Transition,
  type Turn,
  type TurnRefusal,
  type Viewer,
} from "game-rules-core";
import { defineGame } from "game-rules-core/define";
import { deepFreeze, wholeNumber, wholeNumbers } from "game-rules-core/kit";
import type { GhostDoorAction, GhostDoorOutcome } from "./actions.js";
import type { GhostDoorEvent } from "./events.js";
import { doorNumbers, listHauntings, refuseHaunting, sampleHaunting } from "./hauntings.js";
import {
  checkSetup,
  MAX_DOORS,
  parseGhostDoorSetup,
  type GhostDoorOptions,
  type GhostDoorSetup,
} from "./setup.js";

export const NAME = "ghost-door";

/** How a game of Ghost Door ends. */
export type GhostDoorEnding = "ghost" | "resignation";

/** A position. Its fields are not API: read a {@link GhostDoorView}. */
export interface GhostDoorState {
  /** Not for use: read a view. @hidden */
  readonly score: number;
  /** Not for use: read a view. @hidden */
  readonly opened: number | null;
  /** Not for use: read a view. @hidden */
  readonly ending: GhostDoorEnding | null;
}

/** A position, as the player or a spectator sees it. */
export interface GhostDoorView {
  /** Whose view this is. */
  readonly viewer: Viewer;
  /** The doors, ghosts and points. */
  readonly setup: GhostDoorSetup;
  /** Who acts next. Once over, it has no winners, and the score in `scores`. */
  readonly turn: Turn<GhostDoorEnding>;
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
export interface GhostDoorGame extends Game<{
  /** @hidden */ setup: GhostDoorSetup;
  /** @hidden */ state: GhostDoorState;
  /** @hidden */ action: GhostDoorAction | Resign;
  /** @hidden */ outcome: GhostDoorOutcome;
  /** @hidden */ event: GhostDoorEvent;
  /** @hidden */ view: GhostDoorView;
  /** @hidden */ reason: GhostDoorEnding;
  /** @hidden */ refusal: GhostDoorRefusal;
}> {
  /** The doors, while the player is to open one. Resigning is not listed. */
  legalActions(state: GhostDoorState, seat: Seat): readonly GhostDoorAction[];
}

function turn({ score, opened, ending }: GhostDoorState): Turn<GhostDoorEnding> {
  if (ending) return { kind: "over", winners: [], reason: ending, scores: [score] };
  return opened === null ? { kind: "players", seats: [0] } : { kind: "chance" };
}

function haunt(
  { points }: GhostDoorSetup,
  state: GhostDoorState,
  doors: readonly number[],
): Transition<GhostDoorState, GhostDoorEvent> {
  const { opened } = state;
  const caught = opened !== null && doors.includes(opened);
  const score = caught ? state.score : state.score + points;
  return {
    state: caught ? { score, opened, ending: "ghost" } : { score, opened: null, ending: null },
    events: [
      { type: "haunted", doors },
      caught ? { type: "caught", score } : { type: "scored", points, score },
    ],
  };
}

/**
 * Creates a game of Ghost Door.
 *
 * @throws A `RangeError` that names the field, if the set-up is impossible.
 * @example
 * ```ts
 * import { createGhostDoor, play, startMatch, unwrap, viewOf } from "ghost-door";
 *
 * let match = startMatch(createGhostDoor({ doors: 4 }));
 * while (match.turn.kind === "players") match = unwrap(play(match, 0, { type: "open", door: 2 }));
 * console.log(viewOf(match, 0).score);
 * ```
 */
export function createGhostDoor(options: GhostDoorOptions = {}): GhostDoorGame {
  const setup = checkSetup(options);
  const choices = deepFreeze(
    doorNumbers(setup.doors).map((door) => ({ type: "open", door }) as const),
  );
  const initial: GhostDoorState = { score: 0, opened: null, ending: null };

  return defineGame({
    name: NAME,
    setup,
    seats: 1,
    playsFor: "score",
    initial,
    turn,
    actions: { open: { door: wholeNumber }, resign: {} },
    anytime: ["resign"],
    legalActions: () => choices,
    play({ score }, action) {
      if (action.type === "resign") {
        return {
          state: { score, opened: null, ending: "resignation" },
          events: [{ type: "resigned", score }],
        };
      }
      const { door } = action;
      if (door < 1 || door > setup.doors) {
        return refuse(
          "no-such-door",
          `There is no door ${door}: the doors are 1 to ${setup.doors}.`,
        );
      }
      return { state: { score, opened: door, ending: null }, events: [{ type: "opened", door }] };
    },
    chance: {
      actions: { haunt: { doors: wholeNumbers(MAX_DOORS) } },
      sample: (_, random) => sampleHaunting(setup, random),
      outcomes: () => listHauntings(setup),
      play: (state, { doors }) => refuseHaunting(setup, doors) ?? haunt(setup, state, doors),
    },
    view: (state, viewer) => {
      const { score, opened } = state;
      return { viewer, setup, turn: turn(state), score, opened };
    },
    viewEvent: "public",
  });
}

/**
 * Loads a saved match of Ghost Door, checking every action by replaying it.
 *
 * @param saved - Untrusted data, as `JSON.parse` gives it.
 * @example
 * ```ts
 * import { createGhostDoor, loadGhostDoorMatch, saveMatch, startMatch } from "ghost-door";
 *
 * const text = JSON.stringify(saveMatch(startMatch(createGhostDoor())));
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
