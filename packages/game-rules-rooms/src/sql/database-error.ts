/**
 * A statement or a connection failed. It has only the driver's message and code, since the rest of
 * the driver's error can quote a whole row. So it is safe to log.
 *
 * @example
 * ```ts
 * import { DatabaseError } from "game-rules-rooms/sql";
 *
 * export const statusOf = (error: unknown) => (error instanceof DatabaseError ? 503 : 500);
 * ```
 */
export class DatabaseError extends Error {
  /** For a check that does not depend on the class. */
  override readonly name = "DatabaseError";
  /** The driver's code, such as `"23505"` or `"SQLITE_BUSY"`. */
  declare readonly code: string | undefined;
}

export function throwDatabaseError(error: unknown): never {
  const { message, code } = error as Error & { code?: string };
  throw Object.assign(new DatabaseError(message || code), { code });
}
