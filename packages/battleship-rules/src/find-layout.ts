import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import { forEachBerth, openWater } from "./berths.js";
import { shipLengths } from "./fleet.js";
import { packFleet } from "./pack-fleet.js";
import { packSmallSea } from "./pack-small-sea.js";
import type { BattleshipRules } from "./rules.js";
import type { Placement } from "./ship.js";

/** Why no layout was found: there is none, or the search gave up before it could tell. */
export type FleetRefusal = Refusal<"fleet-cannot-fit" | "search-gave-up">;

/** Some layout, and always the same. Each search is slower and more thorough than the one before. */
export function findLayout(rules: BattleshipRules): Result<Placement[], FleetRefusal> {
  let found = firstFit(rules) ?? packFleet(rules);
  if (found === "search-gave-up") found = packSmallSea(rules);
  if (Array.isArray(found)) return ok(found);

  const { width, height, touching } = rules;
  const fault =
    found === "fleet-cannot-fit" ? "cannot all fit" : "are too dense to tell whether they fit";
  const setting = `on a sea of ${width} x ${height} with touching "${touching}"`;
  return refuse(
    found,
    `The ships ${fault} ${setting}. Use fewer or shorter ships, or a larger sea.`,
  );
}

/** Most fleets fit if each ship just takes the first free place. */
function firstFit(rules: BattleshipRules): Placement[] | undefined {
  const layout: Placement[] = [];
  for (const length of shipLengths(rules.fleet)) {
    let berth: Placement | undefined;
    forEachBerth(openWater(rules, layout), length, (x, y, direction) => {
      berth ??= { at: { x, y }, length, direction };
    });
    if (!berth) return undefined;
    layout.push(berth);
  }
  return layout;
}
