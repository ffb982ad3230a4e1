/**
 * Why a terminal could not be used.
 *
 * - `"read-failed"`: standard input cannot be read, or a line is longer than `maxLineLength`. Its
 *   ordinary end is no failure.
 * - `"write-failed"`: standard output cannot be written, as on a full disk. A reader that has
 *   left, such as `head`, is no failure.
 */
export type TerminalErrorCode = "read-failed" | "write-failed";

/** A {@link Terminal} could not read or write. */
export class TerminalError extends Error {
  /** The name of this class. */
  override readonly name = "TerminalError";
  /** What went wrong. */
  readonly code: TerminalErrorCode;

  /** An error with the given code. `cause` is the platform's own. */
  constructor(code: TerminalErrorCode, cause: Error) {
    const what = code === "read-failed" ? "read the input" : "write the output";
    super(`cannot ${what}: ${cause.message}`, { cause });
    this.code = code;
  }
}
