import type { SunkShip } from "../events.js";
import { describeShip, type Ship } from "../ship.js";

/**
 * The wording of a narration: a sentence for each kind of event. An empty one is left out. A `square`
 * is written as `"B7"`, and `owner` is the player who was fired at.
 */
export interface BattleshipPhrases {
  /** A player places a ship. Only they are told. */
  deployed(player: string, ship: Ship): string;
  /** A player takes their ships back. Only they are told. */
  cleared(player: string): string;
  /** A player's fleet is complete. */
  ready(player: string): string;
  /** The coin says that this player fires first. */
  tossed(player: string): string;
  /** A shot falls in the water. */
  miss(player: string, square: string, owner: string): string;
  /** A shot hits a ship that stays afloat. */
  hit(player: string, square: string, owner: string): string;
  /** A shot sinks a ship. */
  sunk(player: string, square: string, owner: string, ship: SunkShip): string;
  /** A shot sinks a ship, and the rules do not tell which. If left out, it is in English. */
  sunkAnonymously?(player: string, square: string, owner: string): string;
  /** A player gives up. */
  resigned(player: string): string;
  /** The game is over. */
  won(player: string): string;
}

/** In the past tense, so that a player can be called "You". */
export const english: Required<BattleshipPhrases> = {
  deployed: (player, ship) => `${player} placed the ${describeShip(ship)}.`,
  cleared: (player) => `${player} took the ships back.`,
  ready: (player) => `${player} finished deploying.`,
  tossed: (player) => `${player} won the toss.`,
  miss: (player, square) => `${player} fired at ${square}: miss.`,
  hit: (player, square) => `${player} fired at ${square}: hit.`,
  sunk: (player, square, _, { name }) => `${player} fired at ${square}: ${name} sunk.`,
  sunkAnonymously: (player, square) => `${player} fired at ${square}: a ship sunk.`,
  resigned: (player) => `${player} resigned.`,
  won: (player) => `${player} won the battle.`,
};
