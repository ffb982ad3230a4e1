import { once } from "node:events";
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { ServerSocket } from "../web-socket/socket";
import { maxPayload, wsSocket } from "./ws-socket";

/** What a client asked for when it connected. */
export interface WebSocketRequest {
  /** The path and query, such as `"/rooms?id=7"`. */
  readonly url: string;
  /** The headers, by lower-case name. */
  readonly headers: Readonly<Record<string, string>>;
  /** The address of the peer, which may be a proxy. In memory it is `"127.0.0.1"`. */
  readonly remoteAddress: string;
}

/** A server of `node:http` or `node:https`, such as `serve` of `@hono/node-server` returns. */
export interface HttpServer {
  /** Adds a listener. */
  on(event: "upgrade", listener: () => void): unknown;
  /** Removes a listener. */
  off(event: "upgrade", listener: () => void): unknown;
}

/** What a gateway asks of the server behind it. */
export interface Host {
  readonly maxMessageBytes: number;
  /** The HTTP status that turns the request down, if one does. */
  refusal(request: WebSocketRequest): 403 | 404 | undefined;
  admit(socket: ServerSocket, request: WebSocketRequest): void;
}

/** The platform calls under a WebSocketServer. */
export interface Gateway {
  /** Resolves to the port. */
  listen(port: number, address: string): Promise<number>;
  attach(server: HttpServer): void;
  close(): void;
}

/** The hosts on each HTTP server share a listener, so that a path that none has is still answered. */
const attached = new WeakMap<Server, { hosts: Set<Host>; listener: Upgrade }>();

type Upgrade = (incoming: IncomingMessage, stream: Duplex, head: Buffer) => void;

export function realGateway(host: Host): Gateway {
  const undo: (() => void)[] = [];
  return {
    async listen(port, address) {
      const server = createServer((_request, response) => response.writeHead(426).end());
      undo.push(attach(server, host));
      await once(server.listen(port, address), "listening");
      undo.push(() => server.close().closeAllConnections());
      return (server.address() as AddressInfo).port;
    },
    attach: (server) => void undo.push(attach(server as Server, host)),
    close() {
      for (const step of undo.splice(0)) step();
    },
  };
}

function attach(server: Server, host: Host): () => void {
  const { hosts, listener } = attached.get(server) ?? {
    hosts: new Set<Host>(),
    listener: (...upgrade: Parameters<Upgrade>): void => route(server, hosts, ...upgrade),
  };
  attached.set(server, { hosts, listener });
  if (hosts.size === 0) server.on("upgrade", listener);
  hosts.add(host);
  return () => {
    hosts.delete(host);
    if (hosts.size === 0) server.off("upgrade", listener);
  };
}

function route(server: Server, hosts: Set<Host>, ...[incoming, stream, head]: Parameters<Upgrade>) {
  const headers = Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]);
  const request = {
    url: incoming.url ?? "/",
    headers: Object.fromEntries(headers) as Record<string, string>,
    remoteAddress: incoming.socket.remoteAddress ?? "",
  };
  for (const host of hosts) {
    const status = host.refusal(request);
    if (status === 404) continue;
    if (status) return refuse(stream, status);
    const options = { noServer: true, maxPayload: maxPayload(host.maxMessageBytes) };
    return new WebSocketServer(options).handleUpgrade(incoming, stream, head, (ws) =>
      host.admit(wsSocket(ws), request),
    );
  }
  // Another library's listener may want it.
  if (server.listenerCount("upgrade") === 1) refuse(stream, 404);
}

function refuse(stream: Duplex, status: number): void {
  const destroy = () => stream.destroy();
  const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  stream.on("error", destroy).end(reply, destroy);
}
