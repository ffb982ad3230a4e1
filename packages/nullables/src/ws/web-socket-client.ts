import { WebSocket } from "ws";
import { Connection } from "../web-socket/connection";
import { isClientCode } from "../web-socket/socket";
import {
  CLIENT_MESSAGE_BYTES,
  WebSocketClient as PlatformClient,
  type WebSocketClientOptions,
} from "../web-socket/web-socket-client";
import { WebSocketError } from "../web-socket/web-socket-error";
import { maxPayload, wsSocket } from "./ws-socket";

/**
 * The root's `WebSocketClient`, with `ws` in place of the platform's `WebSocket`. Either one can be
 * passed where the other is expected.
 *
 * @example
 * ```ts
 * import { WebSocketClient, WebSocketServer } from "nullables/ws";
 *
 * const server = WebSocketServer.create();
 * const { url } = await server.listen();
 * const connection = await WebSocketClient.create().connect(url);
 * console.log(connection.isOpen); // true
 * await server.close();
 * ```
 */
export class WebSocketClient extends PlatformClient {
  /** Connects with `ws`. */
  static override create(options: WebSocketClientOptions = {}): WebSocketClient {
    const { maxMessageBytes = CLIENT_MESSAGE_BYTES } = options;
    return new WebSocketClient((url, signal) => dial(url, signal, maxMessageBytes), options);
  }
}

function dial(url: string, signal: AbortSignal, maxMessageBytes: number): Promise<Connection> {
  return new Promise((resolve, reject) => {
    const ws = new WebSocket(url, { maxPayload: maxPayload(maxMessageBytes) });
    signal.addEventListener("abort", () => ws.terminate());
    ws.on("open", () => resolve(new Connection(wsSocket(ws), maxMessageBytes, isClientCode)));
    ws.on("unexpected-response", (_request, { statusCode }) => {
      reject(new WebSocketError("refused", "Refused.", undefined, statusCode));
      ws.terminate();
    });
    ws.on("error", (cause) => reject(new WebSocketError("refused", "Refused.", cause)));
  });
}
