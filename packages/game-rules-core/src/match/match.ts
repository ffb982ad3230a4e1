import type { Actor, Game, Move, OutcomeOf, RefusalOf, Resign } from "../contract/game.js";
import {
  applyTrusted,
  emptyHistory,
  extend,
  MAX_ACTIONS,
  record,
  type History,
} from "./history.js";
import { describe } from "../kit/describe.js";
import {
  checkSeed,
  randomStream,
  secureRandom,
  type ChanceSource,
  type Random,
} from "../contract/random.js";
import { ok, refuse, type Refusal, type Result } from "../contract/result.js";

/**
 * A game and its history, as an immutable value. Its fields are public knowledge; the rest comes out
 * through `viewOf`, `eventsSince` and `saveMatch`.
 */
export interface Match<G extends Game = Game> {
  /** The rules and the set-up. */
  readonly game: G;
  /** Names this position. It starts from 0, and rises with every action and every undo. */
  readonly revision: number;
  /** Who acts next, or how the game ended. */
  readonly turn: ReturnType<G["turn"]>;
  /** @hidden */
  readonly "~history": () => unknown;
}

/** The options of {@link play}. */
export interface PlayOptions<G extends Game = Game> {
  /** The `match.revision` that the move was made on. For a player's own revision, use `playAt`. */
  readonly revision?: number | undefined;
  /** What chance does next, such as dice thrown by hand. It stands in for the match's own source. */
  readonly outcome?: OutcomeOf<G> | undefined;
}

/** A typed action must be one of the game's. An `unknown` one compiles, and is checked when it is played. */
export type ActionInput<G extends Game, Input> = unknown extends Input
  ? Input
  : Move<G>["action"] | Resign;

/** The refusals that a match adds to its game's own. */
export type MatchRefusal = Refusal<"stale-revision" | "unexpected-outcome" | "match-too-long">;

/**
 * Begins a match, and lets chance act if it opens the game, as with a deal.
 *
 * @param game - The rules and the set-up.
 * @param chance - Leave it out for real play, where dice and deals come from the platform's
 * cryptographic generator. Pass `{ seed }` for a test or a replay.
 * @example
 * ```ts
 * import { createGoose, startMatch } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * console.log(match.turn); // { kind: "players", seats: [0] }
 * ```
 */
export function startMatch<G extends Game>(
  game: G,
  chance: ChanceSource = { random: secureRandom() },
): Match<G> {
  return matchOf(game, playChance(game, emptyHistory(game, checkSource(chance))));
}

function checkSource(chance: ChanceSource): ChanceSource {
  if (chance === "manual") return chance;
  const { seed, random } = { ...chance } as { seed?: number; random?: Random };
  if (seed !== undefined && random === undefined) return { seed: checkSeed(seed) };
  if (seed === undefined && typeof random?.int === "function") return { random };
  throw new TypeError(`chance must be { seed }, { random } or "manual", not ${describe(chance)}.`);
}

/**
 * Makes a move, and lets chance act if its turn follows. The match passed in does not change, and the
 * action may come straight from an untrusted client.
 *
 * An illegal move is refused, never thrown. These are the error codes of every game; each game's README
 * lists its own as well, such as `already-fired`.
 *
 * | Code | Means |
 * | --- | --- |
 * | `malformed-action` | It is no action of this game; `field` names the fault |
 * | `unknown-actor` | The actor is neither a seat nor `"chance"` |
 * | `not-your-turn`, `game-over` | The actor may not act now |
 * | `wrong-actor` | A player tried chance's action, or the reverse |
 * | `stale-revision` | The match has moved on from `options.revision` |
 * | `unexpected-outcome` | An `outcome` was given, but no chance follows the move |
 * | `match-too-long` | The match has reached a million actions |
 *
 * @param actor - On a server, the seat that you authenticated, never one that the client named.
 * @example
 * ```ts
 * import { createGoose, play, startMatch, viewOf } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const result = play(match, 0, { type: "roll" }, { outcome: { type: "dice", dice: [3, 5] } });
 * if (result.ok) console.log(viewOf(result.value, 0).positions); // [8, 0]
 * else console.log(result.error.code);
 * ```
 */
export function play<G extends Game, Input = unknown>(
  match: Match<G>,
  actor: Actor,
  action: ActionInput<G, Input>,
  options?: PlayOptions<G>,
): Result<Match<G>, RefusalOf<G> | MatchRefusal> {
  const { game, revision } = match;
  if (options?.revision !== undefined && options.revision !== revision) {
    const made = `The move was made on revision ${describe(options.revision)}`;
    return refuse("stale-revision", `${made}, but the match is at ${revision}.`);
  }

  let history = record(game, historyOf(match), actor, action);
  if (history.ok && options?.outcome !== undefined) {
    if (game.turn(history.value.state).kind !== "chance") {
      return refuse("unexpected-outcome", "outcome was given, but no chance follows this move.");
    }
    history = record(game, history.value, "chance", options.outcome);
  }
  if (!history.ok) return history;

  const next = playChance(game, history.value);
  if (next.length <= MAX_ACTIONS) return ok(matchOf(game, next));
  return refuse("match-too-long", `A match holds at most ${MAX_ACTIONS} actions.`);
}

/** Lets chance act until a player must. */
export function playChance(game: Game, history: History): History {
  const { chance } = history;
  if (chance === "manual") return history;
  while (game.turn(history.state).kind === "chance" && history.length <= MAX_ACTIONS) {
    // Each draw has a stream of its own, so a seeded match needs no generator state to go on.
    const random = "seed" in chance ? randomStream(chance.seed, history.draws + 1) : chance.random;
    const outcome = game.sampleChance(history.state, random);
    // A caller's own Random could give a number out of range, so its outcome gets the full checks.
    const result =
      "seed" in chance
        ? applyTrusted(game, history.state, "chance", outcome)
        : game.apply(history.state, "chance", outcome);
    if (!result.ok) {
      throw new Error(`The Random gave an impossible outcome: ${result.error.message}`);
    }
    history = extend(game, history, "chance", outcome, result.value);
  }
  return history;
}

export function matchOf<G extends Game>(game: G, history: History): Match<G> {
  return {
    game,
    revision: history.revision,
    turn: game.turn(history.state) as Match<G>["turn"],
    // Behind a function, the secrets stay out of JSON.stringify and console.log.
    "~history": () => history,
  };
}

export function historyOf(match: Match): History {
  return match["~history"]() as History;
}
