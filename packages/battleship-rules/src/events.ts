import type { Seat } from "game-rules-core";
import type { Ship } from "./ship.js";
import type { Square } from "./square.js";

/** What a sinking tells. With `sinking: "anonymous"` that is nothing: `{ name: "", length: 0 }`. */
export interface SunkShip {
  /** Its name in the rules' fleet, or `""` if that is not told. */
  readonly name: string;
  /** In squares, or 0 if that is not told. */
  readonly length: number;
  /** Where it lay, if the rules tell that. */
  readonly squares?: readonly Square[];
}

/** A shot and its answer. Both are public. */
export type Shot =
  | {
      /** Who fired. */
      readonly seat: Seat;
      /** At which square of the other sea. */
      readonly at: Square;
      /** Water, or a ship that is still afloat. */
      readonly result: "miss" | "hit";
    }
  | {
      /** Who fired. */
      readonly seat: Seat;
      /** At which square of the other sea. */
      readonly at: Square;
      /** The last square of a ship. */
      readonly result: "sunk";
      /** Which ship. */
      readonly ship: SunkShip;
    };

/** Something that happened in Battleship. Only their owner sees ships deployed or cleared. */
export type BattleshipEvent =
  | {
      /** A ship was placed. */
      readonly type: "deployed";
      /** Its owner. */
      readonly seat: Seat;
      /** The ship. */
      readonly ship: Ship;
    }
  | {
      /** A player took their ships back, completed their fleet, resigned, or won. */
      readonly type: "cleared" | "ready" | "resigned" | "won";
      /** Which player. */
      readonly seat: Seat;
    }
  | {
      /** The coin was tossed. */
      readonly type: "tossed";
      /** Who fires first. */
      readonly first: Seat;
    }
  | {
      /** A player fired. */
      readonly type: "fired";
      /** The shot and its answer. */
      readonly shot: Shot;
    };
