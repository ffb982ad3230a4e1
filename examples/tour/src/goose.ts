import { createGoose, eventsSince, playBots, seededRandom, startMatch } from "goose-rules";
import { goose as rulebook } from "goose-rules/rulebook";
import { abridge } from "./abridge.js";

export function goose(seed: number): string[] {
  const names = ["pippo", "pluto"];
  const game = createGoose({ players: names });
  const bots = names.map(() => rulebook.bots.standard);
  const match = playBots(startMatch(game, { seed }), bots, seededRandom(seed));
  const events = eventsSince(match, 0, "spectator");
  return abridge(rulebook.narrate(events, { setup: game.setup, names }), "throws");
}
