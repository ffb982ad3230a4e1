import type { Seat } from "game-rules-core";
import { checkChoice, checkList, isRecord, reject, wholeNumber } from "game-rules-core/kit";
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
  readonly type: "toss";
  /** Seat 0 or 1. */
  readonly first: Seat;
}

export const checkShips = (value: unknown, field: string): readonly ShipToDeploy[] =>
  checkList(value, field, [1, MAX_SHIPS], checkShip);

function checkShip(value: unknown, field: string): ShipToDeploy {
  if (!isRecord(value)) reject(field, "an object", value);
  const { name } = value;
  const at = checkSquare(value.at, `${field}.at`);
  const length = checkWhole(value.length, field, "length");
  const direction = checkChoice(value.direction, `${field}.direction`, ["across", "down"]);
  if (name === undefined) return { at, length, direction };
  if (typeof name !== "string") reject(`${field}.name`, "text", name);
  return { name, at, length, direction };
}

export function checkSquare(value: unknown, field: string): Square {
  if (!isRecord(value)) reject(field, "a square, as { x, y }", value);
  return { x: checkWhole(value.x, field, "x"), y: checkWhole(value.y, field, "y") };
}

/** Every shot passes through here, so a path is made only for a fault. */
const checkWhole = (value: unknown, field: string, key: string) =>
  wholeNumber(value, Number.isInteger(value) ? field : `${field}.${key}`);
