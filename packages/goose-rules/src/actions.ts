/** The player in turn asks for the dice. */
export interface GooseAction {
  readonly type: "roll";
}

/** Chance says how the dice fell. */
export interface GooseOutcome {
  readonly type: "dice";
  /** What each die shows. */
  readonly dice: readonly number[];
}
