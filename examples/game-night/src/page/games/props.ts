/** Who is looking at a game. */
export interface Player<Action> {
  /** Everybody's, by seat. */
  readonly names: readonly string[];
  /** `null` for a watcher. */
  readonly seat: number | null;
  /** Given only while it is their turn. */
  readonly onMove: ((action: Action) => void) | undefined;
}

/** All that a game's screen is given. It knows nothing of rooms or sockets. */
export interface GameProps<View, Event, Action> extends Player<Action> {
  readonly view: View;
  readonly events: readonly Event[];
}
