import { ok, type Seat, type Success } from "game-rules-core";
import { isInteger, isRecord, malformed, unknownAction } from "game-rules-core/kit";
import type { Malformed } from "game-rules-core/kit";
import { MAX_SHIPS } from "./rules.js";
import type { Placement } from "./ship.js";
import type { Square } from "./square.js";

/** A ship to put on the sea. */
export interface ShipToDeploy extends Placement {
  /** Which ship it is. @defaultValue the first of its length that is still to deploy */
  readonly name?: string;
}

/** What a player does. */
export type BattleshipAction =
  | {
      /** Places one or more ships: all of them, or none if one is refused. */
      readonly type: "deploy";
      /** The ships, in order. */
      readonly ships: readonly ShipToDeploy[];
    }
  | {
      /** Takes back a fleet that is not yet complete. */
      readonly type: "clear";
    }
  | {
      /** Fires a shot. */
      readonly type: "fire";
      /** A square of the other sea. */
      readonly at: Square;
    }
  | {
      /** Gives up. Either player may, at any time. */
      readonly type: "resign";
    };

/** Chance decides who fires first. */
export interface BattleshipOutcome {
  /** The kind of action. */
  readonly type: "toss";
  /** Seat 0 or 1. */
  readonly first: Seat;
}

export function parseAction(
  input: unknown,
): Success<BattleshipAction | BattleshipOutcome> | Malformed {
  if (isRecord(input)) {
    const { type } = input;
    if (type === "fire") {
      const at = parseAt(input.at, "at");
      return at.ok ? ok({ type, at: at.value }) : at;
    }
    if (type === "toss") {
      const { first } = input;
      if (first !== 0 && first !== 1) return malformed("first", "0 or 1", first);
      return ok({ type, first: first + 0 });
    }
    if (type === "deploy") return parseDeploy(input.ships);
    if (type === "clear" || type === "resign") return ok({ type });
  }
  return unknownAction(input, ["deploy", "clear", "fire", "resign", "toss"]);
}

function parseDeploy(list: unknown): Success<BattleshipAction> | Malformed {
  if (!Array.isArray(list) || list.length < 1 || list.length > MAX_SHIPS) {
    return malformed("ships", `a list of 1 to ${MAX_SHIPS} ships`, list);
  }
  const ships: ShipToDeploy[] = [];
  for (const item of list) {
    const ship = parseShip(item, `ships[${ships.length}]`);
    if (!ship.ok) return ship;
    ships.push(ship.value);
  }
  return ok({ type: "deploy", ships });
}

function parseShip(input: unknown, field: string): Success<ShipToDeploy> | Malformed {
  if (!isRecord(input)) return malformed(field, "an object", input);
  const { name, length, direction } = input;
  const at = parseAt(input.at, `${field}.at`);
  if (!at.ok) return at;
  if (!isInteger(length)) return malformed(`${field}.length`, "a whole number", length);
  if (direction !== "across" && direction !== "down") {
    return malformed(`${field}.direction`, '"across" or "down"', direction);
  }
  if (name === undefined) return ok({ at: at.value, length, direction });
  if (typeof name !== "string") return malformed(`${field}.name`, "text", name);
  return ok({ name, at: at.value, length, direction });
}

function parseAt(input: unknown, field: string): Success<Square> | Malformed {
  if (!isRecord(input)) return malformed(field, "a square, as { x, y }", input);
  const { x, y } = input;
  if (!isInteger(x)) return malformed(`${field}.x`, "a whole number", x);
  if (!isInteger(y)) return malformed(`${field}.y`, "a whole number", y);
  return ok({ x: x + 0, y: y + 0 }); // Never -0.
}
