import { ok, refuse, type PlayersTurn, type Seat } from "game-rules-core";
import type { BattleshipAction } from "./actions.js";
import { hullOf } from "./berths.js";
import type { Shot } from "./events.js";
import type { BattleshipRules } from "./rules.js";
import { covers, lastY, squaresOf } from "./ship.js";
import { withShot } from "./shot-log.js";
import { formatSquare, type Square } from "./square.js";
import {
  finish,
  isStruck,
  opponentOf,
  withSea,
  type Applied,
  type BattleshipState,
  type Sea,
} from "./state.js";

/** How many shots a turn begins with, for the owner of a sea. */
export const shotsInTurn = (rules: BattleshipRules, own: Sea) =>
  rules.shots === "salvo" ? own.afloat : 1;

export function fire(
  rules: BattleshipRules,
  turns: readonly PlayersTurn[],
  state: BattleshipState,
  seat: Seat,
  at: Square,
): Applied {
  const { width, height } = rules;
  const other = opponentOf(seat);
  const before = state.seas[other];
  if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height) {
    return refuse("off-board", `${formatSquare(at)} is off the sea of ${width} x ${height}.`, {
      at,
    });
  }
  if (isStruck(before.struck, at)) {
    return refuse("already-fired", `${formatSquare(at)} has been fired at before.`, { at });
  }

  const struck = before.struck.slice();
  struck[at.y] |= 1 << at.x;
  const shot = answer(rules, before, struck, seat, at);
  const sea = {
    ships: before.ships,
    struck,
    afloat: before.afloat - (shot.result === "sunk" ? 1 : 0),
  };
  const seas = withSea(state.seas, other, sea);
  const shots = withShot(state.shots, shot);
  const fired = { type: "fired", shot } as const;
  if (sea.afloat === 0) return ok(finish({ seas, shots }, seat, "fleet-sunk", fired));

  const earnsAnother = rules.shots === "until-miss" && shot.result !== "miss";
  const left = earnsAnother ? 1 : state.shotsLeft - 1;
  const turn = turns[left > 0 ? seat : other];
  const shotsLeft = left > 0 ? left : shotsInTurn(rules, sea);
  return ok({ state: { phase: "fire", turn, seas, shots, shotsLeft }, events: [fired] });
}

function answer(
  rules: BattleshipRules,
  { ships }: Sea,
  struck: Sea["struck"],
  seat: Seat,
  at: Square,
): Shot {
  const target = ships.find((ship) => covers(ship, at));
  if (!target) return { seat, at, result: "miss" };
  const hull = hullOf(target);
  for (let y = target.at.y; y <= lastY(target); y++) {
    if ((struck[y] & hull) !== hull) return { seat, at, result: "hit" };
  }
  const { name, length } = rules.sinking === "anonymous" ? { name: "", length: 0 } : target;
  const ship =
    rules.sinking === "squares" ? { name, length, squares: squaresOf(target) } : { name, length };
  return { seat, at, result: "sunk", ship };
}

export function listShots({ width, height }: BattleshipRules, { struck }: Sea): BattleshipAction[] {
  const shots: BattleshipAction[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = { x, y };
      if (!isStruck(struck, at)) shots.push({ type: "fire", at });
    }
  }
  return shots;
}
