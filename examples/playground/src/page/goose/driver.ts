import {
  createGoose,
  eventsSince,
  play,
  startMatch,
  unwrap,
  type GooseGame,
  type GooseSetup,
  type GooseView,
  type Match,
} from "goose-rules";
import { estimateOdds, solveGoose, type SolveOptions } from "goose-rules/analysis";
import { goose } from "goose-rules/rulebook";

export const start = (names: string[], options: { board: string; finish?: string }, seed: number) =>
  startMatch(goose.create(unwrap(goose.setupFor(names, options))), { seed });

export const roll = (match: Match<GooseGame>, seat: number) =>
  unwrap(play(match, seat, { type: "roll" }));

// The events move the tokens, and tell the story.
export function follow(match: Match<GooseGame>) {
  const { setup } = match.game;
  const events = eventsSince(match, 0, "spectator");
  return { events, story: goose.narrate(events, { setup, names: setup.players }) };
}

// Solved once, in a worker. After that, winOdds(table, view) is a look-up.
export const solve = (setup: GooseSetup, onProgress?: SolveOptions["onProgress"]) =>
  solveGoose(createGoose(setup), { onProgress });

// Where that is refused as too large, each position is played out many times.
export const estimate = (view: GooseView, games: number) => estimateOdds(view, { games });
export const refine = (view: GooseView) => estimate(view, 10_000);
