import { Connection } from "./connection";
import { isClientCode, NORMAL, type Socket } from "./socket";
import { WebSocketError } from "./web-socket-error";

/** Connects with the platform's own `WebSocket`. */
export function dialPlatform(
  url: string,
  signal: AbortSignal,
  maxMessageBytes: number,
): Promise<Connection> {
  if (typeof WebSocket === "undefined") {
    throw new TypeError('There is no WebSocket here: import WebSocketClient from "nullables/ws".');
  }
  return new Promise((resolve, reject) => {
    const refuse = (cause: unknown) => reject(new WebSocketError("refused", "Refused.", cause));
    let platform: WebSocket;
    try {
      platform = new WebSocket(url);
    } catch (cause) {
      // As when a secure page asks for ws:.
      return refuse(cause);
    }
    const socket: Socket = {
      get bufferedAmount() {
        return platform.bufferedAmount;
      },
      send: (text) => platform.send(text),
      close: (code, reason) => platform.close(isClientCode(code) ? code : NORMAL, reason),
      terminate: () => platform.close(),
    };
    signal.addEventListener("abort", () => platform.close());
    platform.onopen = () => resolve(new Connection(socket, maxMessageBytes, isClientCode));
    platform.onerror = refuse;
    platform.onmessage = ({ data }) => socket.onMessage?.(data);
    platform.onclose = ({ code, reason }) => socket.onClose?.(code, reason);
  });
}
