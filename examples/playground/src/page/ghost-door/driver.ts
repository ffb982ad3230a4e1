import {
  createGhostDoor,
  eventsSince,
  play,
  startMatch,
  unwrap,
  type GhostDoorGame,
  type Match,
} from "ghost-door";
import { meanScore, scoreDistribution } from "ghost-door/analysis";
import { ghostDoor } from "ghost-door/rulebook";

const game = createGhostDoor({ doors: 3, ghosts: 1, points: 5 });

export const start = (seed: number) => startMatch(game, { seed });

export function open(before: Match<GhostDoorGame>, door: number) {
  const match = unwrap(play(before, 0, { type: "open", door }));
  const events = eventsSince(match, before.revision, 0);
  return { match, story: ghostDoor.narrate(events, { setup: game.setup, names: ["Ann"] }) };
}

export const scores = scoreDistribution(game);
export const mean = meanScore(game);
