/**
 * WebSockets for Node.js. This entry needs the `ws` package.
 * @module nullables/ws
 */
export { WebSocketClient } from "./web-socket-client";
export {
  WebSocketServer,
  type Accepted,
  type ListenOptions,
  type NulledWebSocketServerOptions,
  type WebSocketServerOptions,
} from "./web-socket-server";
export type { HttpServer, WebSocketRequest } from "./gateway";
export type { WebSocketClosed, WebSocketConnection } from "../web-socket/web-socket-connection";
export { WebSocketError } from "../web-socket/web-socket-error";
