import type { OutputTracker } from "../output-tracker";

/** How a connection ended. */
export interface WebSocketClosed {
  /**
   * The code given to `close` at either end. Otherwise 1001: the server shut down; 1003: a binary
   * message; 1006: the connection was lost; 1009: a message was too large; 3000: the
   * server's `accept` refused a client that cannot see HTTP statuses, such as a browser.
   */
  readonly code: number;
  /** The reason given to `close`, or `""`. */
  readonly reason: string;
}

/**
 * One end of a WebSocket that carries text. Listeners are never called during a call of yours,
 * and each `onX` returns the function that removes its listener.
 */
export interface WebSocketConnection {
  /** False once this end has closed, or has learned that the other did. */
  readonly isOpen: boolean;
  /** The bytes waiting to be sent. It grows while the peer does not read, and is 0 once closed. */
  readonly bufferedAmount: number;
  /** The longest message that this end accepts, in UTF-8 bytes. A longer one closes it with 1009. */
  readonly maxMessageBytes: number;
  /** Sends a message. Once the connection is closed, it does nothing. */
  send(text: string): void;
  /**
   * Closes after what has been sent, and delivers no more messages. `code` is 1000 by default, and
   * `reason` is cut to the protocol's 123 bytes.
   * @throws RangeError unless `code` is 1000 or from 3000 to 4999. A server may also give 1001 to
   * 1003 and 1007 to 1014.
   */
  close(code?: number, reason?: string): void;
  /** Hears each message. Those that arrive while there is no listener are kept for the next. */
  onMessage(listener: (text: string) => void): () => void;
  /** Hears the end once, after the last message, even if it has already happened. */
  onClose(listener: (closed: WebSocketClosed) => void): () => void;
  /** Hears each message that this end sends, as it is sent. */
  onSend(listener: (text: string) => void): () => void;
  /** Records each message that this end sends. */
  trackSent(): OutputTracker<string>;
  /** Records each message that arrives. It counts as an `onMessage` listener. */
  trackReceived(): OutputTracker<string>;
  /** Acts as if a message had arrived. */
  simulateMessage(text: string): void;
  /** Cuts the connection as a failing network would: both ends close with 1006. */
  simulateDrop(): void;
  /** Stops reading, pings included, until the returned function is called. */
  simulateStall(): () => void;
}
