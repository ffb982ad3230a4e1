/** The close codes that this package sends or reports. */
export const NORMAL = 1000;
export const GOING_AWAY = 1001;
export const NOT_TEXT = 1003;
export const DROPPED = 1006;
export const TOO_LARGE = 1009;
export const UNAUTHORIZED = 3000;

/** The platform calls under one end of a connection. */
export interface Socket {
  readonly bufferedAmount: number;
  send(text: string): void;
  close(code: number, reason: string): void;
  /** Cuts the connection with no closing handshake. */
  terminate(): void;
  /** Stops reading, so that the peer's messages back up. A browser cannot. */
  pause?(): void;
  resume?(): void;
  /** Set by the connection. `data` is a string, unless the message is binary. */
  onMessage?: (data: unknown) => void;
  onClose?: (code: number, reason: string) => void;
}

/** A server's end, which can also ask whether the peer is still there. */
export interface ServerSocket extends Socket {
  ping(): void;
  onPong?: () => void;
}

/** The only codes that a browser lets a page send. */
export function isClientCode(code: number): boolean {
  return code === NORMAL || (Number.isInteger(code) && code >= 3000 && code <= 4999);
}

/** 1004 to 1006 are reserved, and never sent. */
export function isServerCode(code: number): boolean {
  const standard = Number.isInteger(code) && code >= 1000 && code <= 1014;
  return standard ? code < 1004 || code > 1006 : isClientCode(code);
}
