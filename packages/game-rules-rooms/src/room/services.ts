// What the host and the client take from outside. The classes of `nullables` fit each of these.

/** One end of anything that carries text messages, such as a WebSocket. */
export interface Connection {
  /** Does nothing once the connection is closed. */
  send(text: string): void;
  /** Ends it, with a WebSocket's code. */
  close(code?: number, reason?: string): void;
  /** How many bytes wait to be sent. */
  readonly bufferedAmount: number;
  /** Listens for messages. */
  onMessage(listener: (text: string) => void): unknown;
  /** Listens for the end, whichever side caused it. */
  onClose(listener: (closed: { readonly code: number }) => void): unknown;
}

/** The time, and timers. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back once, unless the function that it returns is called first. */
  after(ms: number, callback: () => void): () => void;
}

/** Ids that nobody can guess. */
export interface Ids {
  /** A new one, of 32 to 128 letters and digits. */
  token(): string;
}
