import { refuse, type Result } from "game-rules-core";
import type { DeckColumn, DeckError } from "./deck.js";

/** Stops the reading from however deep, until {@link catchFault} makes a refusal of it. */
export class Fault extends Error {
  constructor(
    readonly code: DeckError["code"],
    message: string,
    readonly place: Pick<DeckError, "line" | "column"> = {},
  ) {
    super(message);
  }
}

export function catchFault<T>(
  read: () => Result<T, DeckError>,
  columns: readonly DeckColumn[] = [],
): Result<T, DeckError> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return refuse(error.code, error.message, { ...error.place, columns });
  }
}
