import type { Game, Move } from "../contract/game.js";
import { mapEntries, type Entry } from "./history.js";
import { copyJson } from "../contract/json.js";
import { historyOf, type Match } from "./match.js";

/** An entry of a {@link SavedMatch}. */
export interface SavedMove<G extends Game = Game> extends Move<G> {
  /** The match's revision after this action. It is given only if an undo came just before. */
  readonly revision?: number;
  /** Format 2: each viewer's revision before it, given only where an undo dropped hidden steps. */
  readonly viewerRevisions?: readonly number[];
}

/** A match as plain JSON, which every later release can load. **It holds every secret.** */
export interface SavedMatch<G extends Game = Game> {
  /** The version of this layout: 1, unless the match needs the keys of format 2. */
  readonly format: number;
  /** The game's name. */
  readonly game: string;
  /** The version of the game's rules. */
  readonly rulesVersion: number;
  /** The full set-up, so that later changes to a default or a shipped theme cannot touch it. */
  readonly setup: G["setup"];
  /** The source of chance. `"random"` stands for any `Random`, including the default one. */
  readonly chance:
    | {
        /** The seed that the match was started with. */
        readonly seed: number;
      }
    | "random"
    | "manual";
  /** The match's revision. */
  readonly revision: number;
  /** Format 2: each viewer's revision, given only where an undo has just dropped hidden steps. */
  readonly viewerRevisions?: readonly number[];
  /** Every action, chance's included, in order. */
  readonly actions: readonly SavedMove<G>[];
}

/**
 * A copy of a match as plain JSON. It holds every secret, and the seed if there is one: store it where players
 * cannot read it. `loadMatch` gives the match back.
 *
 * @example
 * ```ts
 * import { createGoose, loadGooseMatch, saveMatch, startMatch, unwrap } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const text = JSON.stringify(saveMatch(match));
 * const again = unwrap(loadGooseMatch(JSON.parse(text)));
 * ```
 */
export function saveMatch<G extends Game>(match: Match<G>): SavedMatch<G> {
  const { game, revision } = match;
  const history = historyOf(match);
  const { chance, viewerRevisions } = history;
  const actions = mapEntries(history, 0, savedMove);
  return {
    format: viewerRevisions || actions.some((move) => move.viewerRevisions) ? 2 : 1,
    game: game.name,
    rulesVersion: game.version,
    setup: copyJson(game.setup),
    chance: chance === "manual" ? chance : "seed" in chance ? { seed: chance.seed } : "random",
    revision,
    ...(viewerRevisions && { viewerRevisions: [...viewerRevisions] }),
    actions,
  };
}

export function savedMove({
  actor,
  action,
  revision,
  viewerRevisions,
  previous,
}: Entry): SavedMove {
  const move = { actor, action: copyJson(action) };
  if (viewerRevisions) return { ...move, revision, viewerRevisions: [...viewerRevisions] };
  return revision === previous.revision + 1 ? move : { ...move, revision };
}
