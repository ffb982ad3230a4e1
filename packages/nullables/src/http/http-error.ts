/**
 * Why a request has no response.
 *
 * - `"invalid-request"`: its URL, method, headers or body cannot be sent.
 * - `"network"`: the connection was refused or dropped, or the host was not found.
 * - `"timeout"`: the whole response did not arrive in time.
 * - `"aborted"`: the caller's signal aborted.
 * - `"body-failed"`: the response began, and its body broke off.
 * - `"too-large"`: the body is longer than `maxBytes`.
 */
export type HttpErrorCode =
  "invalid-request" | "network" | "timeout" | "aborted" | "body-failed" | "too-large";

/** A request got no whole response. A status such as 404 or 500 is a response, not an error. */
export class HttpError extends Error {
  /** The name of this class. */
  override readonly name = "HttpError";
  /** What went wrong. */
  readonly code: HttpErrorCode;

  /** An error with the given code. `cause` is the platform's own. */
  constructor(code: HttpErrorCode, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}
