export const MAX_SHIPS = 200;

/** One line of a fleet: so many ships of one name and length. */
export interface ShipClass {
  /** Unlike any other in the fleet, and at most 100 characters. */
  readonly name: string;
  /** In squares. */
  readonly length: number;
  /** How many. */
  readonly count: number;
}

/** A rule set, as data. Spread one of {@link rulesets} to vary it. */
export interface BattleshipRules {
  /** Columns, up to 26. */
  readonly width: number;
  /** Rows, up to 26. */
  readonly height: number;
  /** Each side's ships: up to 200 in all. */
  readonly fleet: readonly ShipClass[];
  /** Where ships may touch: nowhere, at their corners alone, or anywhere. */
  readonly touching: "none" | "corners" | "any";
  /** A turn is shots until one misses, one shot, or a shot for each of the firer's ships afloat. */
  readonly shots: "until-miss" | "one" | "salvo";
  /** A sinking tells the ship's name and its squares, its name alone, or only that some ship went down. */
  readonly sinking: "squares" | "name" | "anonymous";
}
