// What the tests of the card games need.
import { eventsSince, play, startMatch, unwrap } from "game-rules-core";
import { standardDeck } from "game-rules-core/cards";
import { gameLaws } from "game-rules-core/testing";

export const RESIGN = { type: "resign" };
export const names = ["Ann", "Bo", "Cy", "Di", "Ed"];

export const lawsOf = (game, options = {}) => gameLaws({ game, runs: 3, ...options });

/** A match whose stock has these packets on top, the first uppermost. */
export function stacked(game, ...packets) {
  const top = packets.toReversed().flatMap((packet) => packet.split(" "));
  const cards = [...standardDeck.filter((card) => !top.includes(card)), ...top];
  return unwrap(play(startMatch(game, "manual"), "chance", { type: "shuffle", cards }));
}

export const tryMove = (match, action) => play(match, match.turn.seats[0], action);

export const after = (match, actions) =>
  actions.reduce((match, action) => unwrap(tryMove(match, action)), match);

export const told = (rulebook, match, viewer) =>
  rulebook.narrate(eventsSince(match, 0, viewer), {
    setup: match.game.setup,
    names: names.slice(0, match.game.seats),
  });

/** The game, with a change to whatever each accepted action gives. */
export const tampered = (game, change) => ({
  apply(state, actor, action) {
    const result = game.apply(state, actor, action);
    return result.ok ? { ok: true, value: change(result.value, action, actor) } : result;
  },
});
