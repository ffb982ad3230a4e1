import type { Narration } from "game-rules-core";
import type { GhostDoorEvent } from "../events.js";
import type { GhostDoorSetup } from "../setup.js";
import { english, type GhostDoorPhrases } from "./phrases.js";

export function narrate(
  events: readonly GhostDoorEvent[],
  { names: [player], phrases }: Narration<GhostDoorSetup, GhostDoorPhrases>,
): string[] {
  const wording = { ...english, ...phrases };
  return events.map((event) => tell(event, player, wording)).filter(Boolean);
}

function tell(event: GhostDoorEvent, player: string, phrases: GhostDoorPhrases): string {
  switch (event.type) {
    case "opened":
      return phrases.opened(player, event.door);
    case "haunted":
      return phrases.haunted(event.doors);
    case "scored":
      return phrases.scored(player, event.points, event.score);
    case "caught":
    case "resigned":
      return phrases[event.type](player, event.score);
  }
}
