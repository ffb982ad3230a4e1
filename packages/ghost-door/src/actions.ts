/** The player opens a door. */
export interface GhostDoorAction {
  readonly type: "open";
  /** Counted from 1. */
  readonly door: number;
}

/** Chance places the ghosts afresh. */
export interface GhostDoorOutcome {
  readonly type: "haunt";
  /** A different door for each ghost. */
  readonly doors: readonly number[];
}
