import {
  createBattleship,
  randomFleet,
  seededRandom,
  squaresOf,
  unwrap,
  type BattleshipAction,
  type BattleshipRules,
  type Ship,
} from "battleship-rules";
import type { bots } from "battleship-rules/bots";

/** Counts the shots that a bot needs to sink a random fleet, which depends on the seed alone. */
export function shotCounter(
  rules: BattleshipRules,
  bot: typeof bots.random,
): (seed: number) => number {
  const game = createBattleship(rules);
  const own = unwrap(randomFleet(rules, seededRandom(0)));
  const replies = waterFirst(rules, own);
  const deployed = unwrap(game.apply(game.initial, 0, { type: "deploy", ships: own })).state;

  return (seed) => {
    const random = seededRandom(seed);
    const ships = unwrap(randomFleet(rules, random));
    let { state } = unwrap(game.apply(deployed, 1, { type: "deploy", ships }));
    ({ state } = unwrap(game.apply(state, "chance", { type: "toss", first: 0 })));
    for (let shots = 0, replied = 0; ;) {
      const turn = game.turn(state);
      if (turn.kind !== "players") return shots;
      const [seat] = turn.seats;
      if (seat === 0) shots++;
      const action = seat === 0 ? bot(game.view(state, 0), random) : replies[replied++];
      ({ state } = unwrap(game.apply(state, seat, action)));
    }
  };
}

/** An opponent who misses for as long as possible, and moves second, never cuts a game short. */
function waterFirst({ width, height }: BattleshipRules, ships: Ship[]): BattleshipAction[] {
  const hulls = new Set(ships.flatMap(squaresOf).map(({ x, y }) => y * width + x));
  return [...Array(width * height).keys()]
    .sort((a, b) => Number(hulls.has(a)) - Number(hulls.has(b)))
    .map((index) => ({ type: "fire", at: { x: index % width, y: Math.floor(index / width) } }));
}
