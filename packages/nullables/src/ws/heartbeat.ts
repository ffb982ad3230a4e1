import type { Clock } from "../clock";
import type { ServerSocket } from "../web-socket/socket";

/** Pings a socket and cuts it off when it falls silent. Resolves when it has closed. */
export function watch(socket: ServerSocket, clock: Clock, heartbeatMs: number): Promise<void> {
  const { onMessage, onClose } = socket;
  let heard = true;
  const stop = clock.every(heartbeatMs, () => {
    if (heard) socket.ping();
    else socket.terminate();
    heard = false;
  });
  socket.onPong = () => (heard = true);
  socket.onMessage = (data) => {
    heard = true;
    onMessage?.(data);
  };
  return new Promise((resolve) => {
    socket.onClose = (code, reason) => {
      stop();
      onClose?.(code, reason);
      resolve();
    };
  });
}
