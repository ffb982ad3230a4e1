/**
 * Why storage could not be used.
 *
 * - `"full"`: the value does not fit. What was stored before is unchanged.
 * - `"unavailable"`: the page has no storage, as in a sandboxed frame or with site data blocked;
 *   or another tab has blocked an `IndexedStorage` for 5 seconds.
 */
export type WebStorageErrorCode = "full" | "unavailable";

/** A call to a {@link WebStorage} or an {@link IndexedStorage} failed. */
export class WebStorageError extends Error {
  /** The name of this class. */
  override readonly name = "WebStorageError";
  /** What went wrong. */
  readonly code: WebStorageErrorCode;

  /** An error with the given code. `cause` is the platform's own. */
  constructor(code: WebStorageErrorCode, cause?: unknown) {
    super(`The browser's storage is ${code}.`, { cause });
    this.code = code;
  }
}

export const storageErrorFor = (cause: unknown) =>
  new WebStorageError(
    (cause as Error).name === "QuotaExceededError" ? "full" : "unavailable",
    cause,
  );
