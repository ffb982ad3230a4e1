import type { Game, Seat } from "../contract/game.js";
import { sameJson } from "../contract/json.js";
import { ok, refuse, unwrap, type Refusal, type Result } from "../contract/result.js";
import { describe } from "../kit/describe.js";
import { rewind } from "./checkpoints.js";
import { emptyHistory, entryAt, mapEntries, recordAgain } from "./history.js";
import { historyOf, matchOf, type Match } from "./match.js";
import { savedMove } from "./save.js";
import { revisionsAt, viewerRevisionsOf, visibilityOf } from "./visibility.js";

/**
 * The match as it stood before each move, from the start, and lastly as it stands now. Any of them
 * can be viewed, or played on from.
 *
 * @example
 * ```ts
 * import { createGhostDoor, play, replay, startMatch, unwrap, viewOf } from "ghost-door";
 *
 * const start = startMatch(createGhostDoor());
 * const match = unwrap(play(start, 0, { type: "open", door: 2 }));
 * for (const position of replay(match)) console.log(viewOf(position, 0).score);
 * ```
 */
export function* replay<G extends Game>(match: Match<G>): Generator<Match<G>, void, undefined> {
  const { game } = match;
  const whole = historyOf(match);
  let history = emptyHistory(game, whole.chance);
  for (const move of mapEntries(whole, 0, savedMove)) {
    if (move.actor !== "chance" || whole.chance === "manual") yield matchOf(game, history);
    history = unwrap(recordAgain(game, history, move));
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
 * const start = startMatch(createGhostDoor());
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
  let decision = entryAt(whole.last);
  while (decision && (decision.actor === "chance" || decision.actor !== (seat ?? decision.actor))) {
    decision = entryAt(decision.previous);
  }
  if (!decision) {
    const who = seat === undefined ? "No player has" : `Seat ${describe(seat)} has not`;
    return refuse("nothing-to-undo", `${who} moved yet.`);
  }

  // A viewer who noticed none of the dropped actions must not learn of them from the undo.
  const kept = decision.previous;
  const dropped = mapEntries(whole, kept.revision, (entry) => visibilityOf(game, entry));
  const own = viewerRevisionsOf(game, whole).map(
    (revision, index) =>
      revision + Number(dropped.some(({ before, after }) => after[index] > before[index])),
  );
  const revision = match.revision + 1;
  const viewerRevisions = sameJson(own, revisionsAt(game, kept, revision)) ? undefined : own;
  return ok(matchOf(game, { ...rewind(game, whole.chance, kept), revision, viewerRevisions }));
}
