/**
 * Why there is no connection, or no server.
 *
 * - `"invalid-url"`: the URL is not one that a WebSocket can use.
 * - `"refused"`: the server cannot be reached, or it turned the connection down.
 * - `"timeout"`: the server did not answer in time.
 * - `"aborted"`: the caller's signal aborted.
 * - `"listen-failed"`: the port is taken or not allowed, or the server has been closed.
 */
export type WebSocketErrorCode =
  "invalid-url" | "refused" | "timeout" | "aborted" | "listen-failed";

/** Connecting or listening failed. An open connection reports its end through `onClose` instead. */
export class WebSocketError extends Error {
  /** The name of this class. */
  override readonly name = "WebSocketError";
  /** What went wrong. */
  readonly code: WebSocketErrorCode;
  /**
   * The HTTP status of a refusal, where the client can see it; a browser cannot. A `WebSocketServer`
   * gives 401 when its `accept` refuses, and 403 to a page of another site.
   */
  readonly status: number | undefined;

  /** An error with the given code. `cause` is the platform's own. */
  constructor(code: WebSocketErrorCode, message: string, cause?: unknown, status?: number) {
    super(message, { cause });
    this.code = code;
    this.status = status;
  }
}
