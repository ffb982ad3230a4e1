import {
  eventsSince,
  play,
  playBot,
  randomFleet,
  rulesets,
  seededRandom,
  startMatch,
  unwrap,
  type BattleshipGame,
  type BattleshipView,
  type Match,
} from "battleship-rules";
import { heatMap } from "battleship-rules/analysis";
import { battleship } from "battleship-rules/rulebook";

const names = ["You", "The bot"];

export function start(name: string, seed: number) {
  const rules = name === "anonymous" ? { ...rulesets.classic, sinking: "anonymous" } : name;
  const setup = unwrap(battleship.setupFor(names, { rules }));
  const random = seededRandom(seed);
  let match = startMatch(battleship.create(setup), { random });
  for (const seat of [0, 1]) {
    const ships = unwrap(randomFleet(setup, random));
    match = unwrap(play(match, seat, { type: "deploy", ships }));
  }
  return match;
}

// One shot at a time, so that each can be seen. A bot gets its own view, and nothing else.
export const answer = (match: Match<BattleshipGame>, level: string, seed: number) =>
  unwrap(playBot(match, 1, battleship.bots[level], seededRandom(seed + match.revision)));

export function tell(match: Match<BattleshipGame>) {
  const events = eventsSince(match, 0, 0).filter(({ type }) => type !== "deployed");
  return battleship.narrate(events, { setup: match.game.setup, names });
}

// A view is plain data, so it can go to a worker.
export const heat = (view: BattleshipView) => heatMap(view, seededRandom(view.shots.length));
