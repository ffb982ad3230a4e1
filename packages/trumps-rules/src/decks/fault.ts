import { refuse, type Result } from "game-rules-core";
import type { DeckError } from "./deck.js";

/** Stops the reading from however deep, until {@link catchFault} makes a refusal of it. */
export class Fault extends Error {
  constructor(
    readonly code: DeckError["code"],
    message: string,
    readonly details: Pick<DeckError, "line" | "column" | "gaps" | "detail" | "layout"> = {},
  ) {
    super(message);
  }
}

/** @param known - What had been found by then. */
export function catchFault<T>(
  read: () => Result<T, DeckError>,
  known: Pick<DeckError, "columns" | "layout"> = { columns: [] },
): Result<T, DeckError> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return refuse(error.code, error.message, { ...error.details, ...known });
  }
}
