/**
 * WebSockets for Node.js. This entry needs the `ws` package.
 * @module nullables/ws
 */
export { WebSocketClient } from "./web-socket-client";
export { WebSocketServer } from "./web-socket-server";
export type { WebSocketRequest } from "./gateway";
export type { WebSocketClosed, WebSocketConnection } from "../web-socket/web-socket-connection";
export { WebSocketError } from "../web-socket/web-socket-error";
