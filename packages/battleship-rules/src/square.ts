import { ok, refuse, type ParseError, type Result } from "game-rules-core";
import { mustBe } from "game-rules-core/kit";

/** The longest side of a sea: one column for each letter. */
export const MAX_SIDE = 26;

/** A square of the sea, counted from 0 at the top left. */
export interface Square {
  /** The column: A is 0. */
  readonly x: number;
  /** The row: 1 is 0. */
  readonly y: number;
}

export const columnName = (x: number) => String.fromCharCode(65 + x);

/**
 * Writes a square as people do. One that no sea has comes out as its coordinates.
 *
 * @example
 * ```ts
 * import { formatSquare } from "battleship-rules";
 *
 * formatSquare({ x: 1, y: 6 }); // "B7"
 * ```
 */
export function formatSquare({ x, y }: Square): string {
  return x >= 0 && x < MAX_SIDE && y >= 0 ? `${columnName(x)}${y + 1}` : `(${x}, ${y})`;
}

/**
 * Reads a square from `A1` to `Z26`, in either letter case and with any spaces around its parts.
 * Whether it is on a given sea is for the game to say.
 *
 * @example
 * ```ts
 * import { parseSquare } from "battleship-rules";
 *
 * parseSquare("b7"); // { ok: true, value: { x: 1, y: 6 } }
 * ```
 */
export function parseSquare(text: unknown): Result<Square, ParseError> {
  const parts = typeof text === "string" && /^([a-z])\s*(\d\d?)$/i.exec(text.trim());
  const row = parts ? Number(parts[2]) : 0;
  if (parts && row >= 1 && row <= MAX_SIDE) {
    return ok({ x: parts[1].toUpperCase().charCodeAt(0) - 65, y: row - 1 });
  }
  const expected = `a letter and a number from 1 to ${MAX_SIDE}, such as "B7"`;
  return refuse("invalid", mustBe("A square", expected, text), { field: "" });
}
