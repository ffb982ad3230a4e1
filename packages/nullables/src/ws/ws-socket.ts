import type { WebSocket } from "ws";
import { TOO_LARGE, type ServerSocket } from "../web-socket/socket";

/** `ws` keeps its limit in 32 bits, and takes 0 for none. */
export function maxPayload(maxMessageBytes: number): number {
  return Math.min(Math.max(1, maxMessageBytes), 2 ** 31 - 1);
}

/** One end of a connection on `ws`. */
export function wsSocket(ws: WebSocket): ServerSocket {
  const socket: ServerSocket = {
    get bufferedAmount() {
      return ws.bufferedAmount;
    },
    send: (text) => ws.send(text),
    close: (code, reason) => ws.close(code, reason),
    terminate: () => ws.terminate(),
    pause: () => ws.pause(),
    resume: () => ws.isPaused && ws.resume(),
    ping: () => ws.ping(),
  };
  ws.on("message", (data: Buffer, isBinary) => socket.onMessage?.(isBinary ? data : String(data)));
  ws.on("pong", () => socket.onPong?.());
  ws.on("close", (code, reason) => socket.onClose?.(code, String(reason)));
  // After any error `ws` closes by itself, and reports only 1006.
  ws.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") socket.onClose?.(TOO_LARGE, "");
  });
  return socket;
}
