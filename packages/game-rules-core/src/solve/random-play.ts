import type { Actor, Game } from "../contract/game.js";
import { seededRandom, type Random } from "../contract/random.js";
import { pick, range } from "../kit/lists.js";
import { hash } from "./hash.js";
import { MAX_NODES, tooLarge, Unsolvable, type Work } from "./limits.js";

/** Plays an action that the game itself gave. */
export function applyOwn(game: Game, state: unknown, actor: Actor, action: unknown) {
  const result = game.applyTrusted?.(state, actor, action) ?? game.apply(state, actor, action);
  if (result.ok) return result.value;
  const cause = `The game refused its own action ${JSON.stringify(action)}`;
  throw new Unsolvable("inconsistent-game", `${cause}: ${result.error.message}`);
}

/** The state after one random action, or `undefined` if the game is over. */
export function playAtRandom(game: Game, state: unknown, random: Random): unknown {
  const turn = game.turn(state);
  if (turn.kind === "over") return undefined;
  const actor = turn.kind === "chance" ? "chance" : pick(turn.seats, random);
  const action =
    actor === "chance"
      ? game.sampleChance(state, random)
      : pick(game.legalActions(state, actor), random);
  return applyOwn(game, state, actor, action).state;
}

/**
 * Refuses a vast game long before a walk would reach the limit. It plays many random games side by
 * side. Among `MAX_NODES` positions or fewer, some pairs of them would meet in the same one, as people
 * share birthdays. A game within the limit has too few such meetings about once in a million times.
 */
export function* refuseIfVast(game: Game): Work<void> {
  const random = seededRandom(0);
  let states = Array<unknown>(16_000).fill(game.initial);
  for (let depth = 0; depth < 20; depth++) {
    const positions = new Set<number>();
    for (let at = 0; at < states.length; at++) {
      const state = (states[at] = playAtRandom(game, states[at], random));
      if (state === undefined) continue;
      // Views, unlike states, leave out the order of cards that nobody has seen.
      positions.add(hash(range(game.seats).map((seat) => game.view(state, seat))));
      if (at % 256 === 0) yield;
    }
    states = states.filter((state) => state !== undefined);
    const expected = states.length ** 2 / 2 / MAX_NODES;
    const fewestLikely = expected - 5 * Math.sqrt(expected);
    if (fewestLikely <= 0) return;
    if (states.length - positions.size < fewestLikely) throw tooLarge();
  }
}
