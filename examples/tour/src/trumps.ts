import {
  defaultComputer,
  eventsSince,
  playBots,
  seededRandom,
  startMatch,
  unwrap,
  type TrumpsEvent,
} from "trumps-rules";
import { trumps as rulebook } from "trumps-rules/rulebook";
import { abridge } from "./abridge.js";

export function trumps(seed: number): string[] {
  const names = ["Ann", "Bo"];
  const setup = unwrap(rulebook.setupFor(names));
  const start = startMatch(rulebook.create(setup), { seed });
  const match = playBots(start, [defaultComputer, defaultComputer], seededRandom(seed));
  const events = eventsSince(match, 0, "spectator");
  const tell = (told: readonly TrumpsEvent[]) => rulebook.narrate(told, { setup, names });
  const showdowns = events.filter(({ type }) => type === "showdown").map((event) => tell([event]));
  return [
    `Two computers duel with ${setup.theme.name}, all of whom are invented.`,
    ...abridge(
      showdowns.map(([cards]) => cards),
      "showdowns",
    ),
    ...tell(events.slice(-1)),
  ];
}
