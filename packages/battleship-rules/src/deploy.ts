import { ok, refuse, type Seat } from "game-rules-core";
import { describe } from "game-rules-core/kit";
import type { BattleshipAction, ShipToDeploy } from "./actions.js";
import { forEachBerth, openWater } from "./berths.js";
import type { BattleshipEvent } from "./events.js";
import { countLeft, countShips, fleetWithout } from "./fleet.js";
import type { BattleshipRules } from "./rules.js";
import { contact, describeShip, lastX, lastY, type Ship } from "./ship.js";
import { opponentOf, withSea, type Applied, type BattleshipState, type Sea } from "./state.js";

export const isComplete = (rules: BattleshipRules, { ships }: Sea) =>
  ships.length === countShips(rules.fleet);

export function deploy(
  rules: BattleshipRules,
  state: BattleshipState,
  seat: Seat,
  requests: readonly ShipToDeploy[],
): Applied {
  const ships = [...state.seas[seat].ships];
  const events: BattleshipEvent[] = [];
  for (const [index, request] of requests.entries()) {
    const ship = admit(rules, ships, request);
    if (!ship.ok) {
      const { code, message } = ship.error;
      return refuse(code, message, { ship: index });
    }
    ships.push(ship.value);
    events.push({ type: "deployed", seat, ship: ship.value });
  }

  const seas = withShips(state, seat, ships);
  if (!isComplete(rules, seas[seat])) return ok({ state: { ...state, seas }, events });
  events.push({ type: "ready", seat });
  const other = opponentOf(seat);
  const next: BattleshipState = isComplete(rules, seas[other])
    ? { ...state, seas, phase: "toss", turn: { kind: "chance" } }
    : { ...state, seas, turn: { kind: "players", seats: [other] } };
  return ok({ state: next, events });
}

export function clear(state: BattleshipState, seat: Seat): Applied {
  const seas = withShips(state, seat, []);
  return ok({ state: { ...state, seas }, events: [{ type: "cleared", seat }] });
}

function withShips({ seas }: BattleshipState, seat: Seat, ships: readonly Ship[]): Sea[] {
  return withSea(seas, seat, { ships, struck: seas[seat].struck, afloat: ships.length });
}

function classLeft(
  { fleet }: BattleshipRules,
  placed: readonly Ship[],
  { name, length }: ShipToDeploy,
) {
  // The fleet is frozen, which makes `find` slower than a loop.
  for (const kind of fleet) {
    const isMeant = kind.length === length && (name === undefined || kind.name === name);
    if (isMeant && countLeft(kind, placed) > 0) return kind;
  }
  return undefined;
}

/** Names a ship from the fleet, and checks its place among those already there. */
function admit(rules: BattleshipRules, placed: readonly Ship[], request: ShipToDeploy) {
  const { name, at, length, direction } = request;
  const shipClass = classLeft(rules, placed, request);
  if (!shipClass) {
    const wanted = name === undefined ? "ship" : describe(name);
    return refuse("ship-not-in-fleet", `No ${wanted} of length ${length} is left to deploy.`);
  }

  const ship: Ship = { name: shipClass.name, at, length, direction };
  const { width, height, touching } = rules;
  if (at.x < 0 || at.y < 0 || lastX(ship) >= width || lastY(ship) >= height) {
    const message = `The ${describeShip(ship)} runs off the sea of ${width} x ${height}.`;
    return refuse("ship-off-board", message);
  }
  const clash = (other: Ship, verb: string) =>
    `The ${describeShip(ship)} ${verb} the ${describeShip(other)}.`;
  const near = placed.filter((other) => contact(ship, other) !== "none");
  const under = near.find((other) => contact(ship, other) === "overlap");
  if (under) return refuse("ships-overlap", clash(under, "overlaps"));
  const beside = near.find((other) => {
    const how = contact(ship, other);
    return (how === "side" && touching !== "any") || (how === "corner" && touching === "none");
  });
  return beside ? refuse("ships-touch", clash(beside, "touches")) : ok(ship);
}

export function listDeployments(rules: BattleshipRules, { ships }: Sea): BattleshipAction[] {
  const water = openWater(rules, ships);
  const deployments: BattleshipAction[] = [];
  for (const { name, length } of fleetWithout(rules.fleet, ships)) {
    forEachBerth(water, length, (x, y, direction) =>
      deployments.push({ type: "deploy", ships: [{ name, at: { x, y }, length, direction }] }),
    );
  }
  return [...deployments, { type: "clear" }];
}
