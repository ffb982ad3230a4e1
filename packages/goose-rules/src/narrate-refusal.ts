import type { Refusal } from "game-rules-core";
import { reword, type Phrases } from "./phrases.js";
import { plainEnglish } from "./plain-english.js";
import { OFF_BOARD } from "./state.js";
import type { GooseView } from "./view.js";

/**
 * Tells a refusal with the players' names in place of their seats. One that is about no player keeps
 * its `message`.
 *
 * @param view - That of the player who was refused.
 * @param phrases - Wording of your own. Whatever it leaves out is in plain English.
 * @example
 * ```ts
 * import { createGoose, narrateRefusal, play, startMatch, viewOf } from "goose-rules";
 *
 * const match = startMatch(createGoose({ players: ["Ann", "Bo"] }));
 * const played = play(match, 1, { type: "roll" });
 * if (!played.ok) console.log(narrateRefusal(played.error, viewOf(match, 1)));
 * // It is Ann's turn, not Bo's.
 * ```
 */
export function narrateRefusal(
  { code, message }: Refusal,
  { viewer, setup: { players, board }, turn, mover, positions }: GooseView,
  phrases?: Partial<Phrases>,
): string {
  const wording = reword(plainEnglish, phrases);
  if (code === "game-over" && turn.kind === "over") {
    return wording.gameOver(turn.winners.map((seat) => players[seat]).at(0));
  }
  if (!["not-your-turn", "already-resigned", "already-finished"].includes(code)) return message;
  if (viewer !== "spectator" && positions[viewer] === OFF_BOARD) {
    return wording.notPlaying(players[viewer]);
  }
  if (viewer !== "spectator" && positions[viewer] === board.goal) {
    return wording.alreadyFinished(players[viewer]);
  }
  if (code !== "not-your-turn" || turn.kind !== "players" || viewer === mover) return message;
  return wording.notYourTurn(viewer === "spectator" ? undefined : players[viewer], players[mover]);
}
