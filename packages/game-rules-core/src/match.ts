import type { ActionOf, Actor, Game, OutcomeOf, RefusalOf } from "./game.js";
import { emptyHistory, historyOf, MAX_ACTIONS, record, settle } from "./history.js";
import { describe } from "./kit/describe.js";
import { checkSeed, type Random } from "./random.js";
import { ok, refuse, type Refusal, type Result } from "./result.js";

/**
 * Where a match gets its dice, tosses and deals.
 *
 * - `{ seed }`: the same seed and moves give the same match, across saves and undos. A seed can be
 *   guessed, so it keeps no secret from a determined player.
 * - `{ random }`: any {@link Random}. A server passes a cryptographic one.
 * - `"manual"`: the match waits on chance's turn, for `play(match, "chance", outcome)`.
 */
export type ChanceSource =
  | {
      /** Any safe integer. */
      readonly seed: number;
    }
  | {
      /** Asked whenever chance acts. */
      readonly random: Random;
    }
  | "manual";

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

/** What a move may say besides its action. */
export interface PlayOptions<G extends Game = Game> {
  /** The revision that the player was looking at. The move is refused if the match has moved on. */
  readonly revision?: number;
  /** What chance does next, such as dice thrown by hand. It stands in for the match's own source. */
  readonly outcome?: OutcomeOf<G>;
}

/** The refusals that a match adds to its game's own. */
export type MatchRefusal = Refusal<"stale-revision" | "unexpected-outcome" | "match-too-long">;

/**
 * Begins a match, and settles any chance that opens it, such as a deal.
 *
 * @example
 * ```ts
 * import { createGoose, startMatch } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }), { seed: 7 });
 * console.log(match.turn); // { kind: "players", seats: [0] }
 * ```
 */
export function startMatch<G extends Game>(game: G, chance: ChanceSource): Match<G> {
  return settle(game, emptyHistory(game, checkSource(chance)));
}

function checkSource(chance: ChanceSource): ChanceSource {
  if (chance === "manual") return chance;
  const { seed, random } = { ...chance } as { seed?: number; random?: Random };
  if (seed !== undefined && random === undefined) return { seed: checkSeed(seed) };
  if (seed === undefined && typeof random?.int === "function") return { random };
  throw new TypeError(`chance must be { seed }, { random } or "manual", not ${describe(chance)}.`);
}

/**
 * Makes a move, and settles any chance that follows. The match passed in does not change, and the
 * action may come straight from an untrusted client.
 *
 * @param actor - On a server, the seat that you authenticated, never one that the client named.
 * @example
 * ```ts
 * import { createGoose, play, startMatch, viewOf } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }), { seed: 7 });
 * const result = play(match, 0, { type: "roll" }, { outcome: { type: "dice", dice: [3, 5] } });
 * if (result.ok) console.log(viewOf(result.value, 0).positions); // [8, 0]
 * else console.log(result.error.code);
 * ```
 */
export function play<G extends Game>(
  match: Match<G>,
  actor: Actor,
  action: ActionOf<G> | OutcomeOf<G>,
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

  const next = settle(game, history.value);
  if (historyOf(next).length <= MAX_ACTIONS) return ok(next);
  return refuse("match-too-long", `A match holds at most ${MAX_ACTIONS} actions.`);
}
