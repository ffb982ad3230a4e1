import { refuse, type Random, type Weighted } from "game-rules-core";
import { range, sample } from "game-rules-core/kit";
import type { GhostDoorOutcome } from "./actions.js";
import type { GhostDoorSetup } from "./setup.js";

const MAX_LISTED = 10_000;

export const doorNumbers = (doors: number) => range(doors).map((index) => index + 1);

export function sampleHaunting(
  { doors, ghosts }: GhostDoorSetup,
  random: Random,
): GhostDoorOutcome {
  return { type: "haunt", doors: sample(doorNumbers(doors), ghosts, random).sort((a, b) => a - b) };
}

export function listHauntings({
  doors,
  ghosts,
}: GhostDoorSetup): Weighted<GhostDoorOutcome>[] | undefined {
  const count = range(ghosts).reduce((ways, ghost) => (ways * (doors - ghost)) / (ghost + 1), 1);
  if (count > MAX_LISTED) return undefined;

  const outcomes: Weighted<GhostDoorOutcome>[] = [];
  const taken: number[] = [];
  const place = (first: number): void => {
    if (taken.length === ghosts) {
      outcomes.push({ action: { type: "haunt", doors: [...taken] } });
      return;
    }
    for (let door = first; door <= doors - ghosts + taken.length + 1; door++) {
      taken.push(door);
      place(door + 1);
      taken.pop();
    }
  };
  place(1);
  return outcomes;
}

/** Chance lists its doors in rising order, which shows at once that none is repeated. */
const isRising = (doors: readonly number[]) =>
  doors.every((door, index) => index === 0 || doors[index - 1] < door);

export function refuseHaunting({ doors, ghosts }: GhostDoorSetup, haunted: readonly number[]) {
  const possible =
    haunted.length === ghosts &&
    haunted.every((door) => door >= 1 && door <= doors) &&
    (isRising(haunted) || new Set(haunted).size === ghosts);
  if (possible) return undefined;
  const expected = `${ghosts} of the doors from 1 to ${doors}, none of them twice`;
  return refuse("impossible-haunting", `doors must list ${expected}.`);
}
