import type { Game, Seat } from "../contract/game.js";
import { emptyHistory, recordAgain, stepsSince, type History, type Step } from "./history.js";
import { sameJson } from "../contract/json.js";
import { describe } from "../kit/describe.js";
import { historyOf, matchOf, type Match } from "./match.js";
import { ok, refuse, unwrap, type Refusal, type Result } from "../contract/result.js";
import { hasSeen, revisionsAt, viewerRevisionsOf } from "./sight.js";

const repeat = (game: Game, history: History, step: Step) =>
  unwrap(recordAgain(game, history, step));

/**
 * The match as it stood before each move, from the start, and lastly as it stands now. Any of them
 * can be viewed, or played on from.
 *
 * @example
 * ```ts
 * import { createGhostDoor, play, replay, startMatch, unwrap, viewOf } from "ghost-door";
 *
 * const start = startMatch(createGhostDoor(), { seed: 1 });
 * const match = unwrap(play(start, 0, { type: "open", door: 2 }));
 * for (const position of replay(match)) console.log(viewOf(position, 0).score);
 * ```
 */
export function* replay<G extends Game>(match: Match<G>): Generator<Match<G>, void, undefined> {
  const { game } = match;
  const whole = historyOf(match);
  let history = emptyHistory(game, whole.chance);
  for (const step of stepsSince(whole, 0)) {
    if (step.actor !== "chance" || whole.chance === "manual") yield matchOf(game, history);
    history = repeat(game, history, step);
  }
  yield match;
}

/**
 * Goes back to just before a player's last decision, dropping all that came after it. This is the
 * host's power, not a player's: it can reveal secrets and erase the moves of others. It replays the
 * match, so its cost grows with the match's length.
 *
 * @param seat - Whose decision; by default, whoever made the last one.
 * @example
 * ```ts
 * import { createGhostDoor, play, startMatch, undo, unwrap, viewOf } from "ghost-door";
 *
 * const start = startMatch(createGhostDoor(), { seed: 1 });
 * const match = unwrap(play(start, 0, { type: "open", door: 2 }));
 * console.log(viewOf(unwrap(undo(match)), 0).score); // 0
 * ```
 */
export function undo<G extends Game>(
  match: Match<G>,
  seat?: Seat,
): Result<Match<G>, Refusal<"nothing-to-undo">> {
  const { game } = match;
  const whole = historyOf(match);
  const steps = stepsSince(whole, 0);
  const decision = steps.findLastIndex(
    ({ actor }) => actor !== "chance" && (seat === undefined || actor === seat),
  );
  if (decision < 0) {
    const who = seat === undefined ? "No player has" : `Seat ${describe(seat)} has not`;
    return refuse("nothing-to-undo", `${who} moved yet.`);
  }
  let history = emptyHistory(game, whole.chance);
  for (const step of steps.slice(0, decision)) history = repeat(game, history, step);

  // An undo is news only to those who saw some of what it drops.
  const dropped = steps.slice(decision);
  const own = viewerRevisionsOf(game, whole).map(
    (seen, place) => seen + Number(dropped.some((step) => hasSeen(game, step, place))),
  );
  const revision = match.revision + 1;
  const implied = sameJson(own, revisionsAt(game, steps[decision].previous, revision));
  return ok(matchOf(game, { ...history, revision, viewerRevisions: implied ? undefined : own }));
}
