import { eventsSince, playBots, seededRandom, startMatch, unwrap } from "ghost-door";
import { ghostDoor as rulebook } from "ghost-door/rulebook";
import { abridge } from "./abridge.js";

export function ghostDoor(seed: number): string[] {
  const names = ["Ann"];
  const setup = unwrap(rulebook.setupFor(names));
  const start = startMatch(rulebook.create(setup), { seed });
  const match = playBots(start, [rulebook.bots.random], seededRandom(seed));
  return abridge(rulebook.narrate(eventsSince(match, 0, 0), { setup, names }), "lines");
}
