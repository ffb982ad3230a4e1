import { refuse, type Result } from "game-rules-core";
import type { DeckError } from "./deck.js";

/** Thrown to stop the reading at any depth. {@link catchFault} turns it into a refusal. */
export class Fault extends Error {
  constructor(
    readonly code: DeckError["code"],
    message: string,
    readonly details: Pick<DeckError, "line" | "column" | "gaps" | "detail" | "layout"> = {},
  ) {
    super(message);
  }
}

/** @param known - What has been found so far, which is added to the refusal. */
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

export const notATable = () =>
  new Fault(
    "unreadable",
    "This kind of file cannot be read as a deck. Choose a table of cards that is saved as xlsx or CSV, with no password.",
  );
