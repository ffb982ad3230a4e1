import { once } from "node:events";
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { UNAUTHORIZED, type ServerSocket } from "../web-socket/socket";
import { declineUpgrade, declineUpgradesUnless } from "./decline-upgrade";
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
  serves(request: WebSocketRequest): boolean;
  /** Calls back as soon as it has decided, so that the server cannot close in between. */
  consider<T>(request: WebSocketRequest, act: (answer: Answer) => T): Promise<T>;
}

/** The HTTP status that turns a request down, or what to hand its socket to. */
export type Answer = 401 | 403 | 500 | 503 | ((socket: ServerSocket) => void);

export const FOREIGN_ORIGIN =
  "A WebSocket was refused, since its Origin is not the Host that it asked for. To let that page " +
  "in, list it in the server's option `origins`. A proxy must pass on Host or X-Forwarded-Host.";

/** How long a peer has to answer a close, before it is cut off. */
export const CLOSING_MS = 1000;

/** The platform calls under a WebSocketServer. */
export interface Gateway {
  /** Resolves to the port. */
  listen(port: number, address: string): Promise<number>;
  attach(server: HttpServer): void;
  close(): void;
}

/** The hosts on an HTTP server share one listener, which answers 404 to a path that none serves. */
const attached = new WeakMap<Server, Attachment>();

interface Attachment {
  readonly hosts: Set<Host>;
  readonly detach: () => void;
}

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
  const { hosts, detach } = attached.get(server) ?? listenForUpgrades(server);
  hosts.add(host);
  return () => {
    if (hosts.delete(host) && hosts.size === 0) detach();
  };
}

function listenForUpgrades(server: Server): Attachment {
  const hosts = new Set<Host>();
  const listener: Upgrade = (...upgrade) => route(server, hosts, ...upgrade);
  server.on("upgrade", listener);
  const restore = declineUpgradesUnless(
    server,
    (incoming) => wantsWebSocket(incoming) || isShared(server),
  );
  function detach() {
    restore();
    server.off("upgrade", listener);
    attached.delete(server);
  }
  attached.set(server, { hosts, detach });
  return { hosts, detach };
}

const wantsWebSocket = ({ headers }: IncomingMessage) =>
  headers.upgrade?.toLowerCase() === "websocket";

/** Whether another library also listens for upgrades, and may serve a request that no host does. */
const isShared = (server: Server) => server.listenerCount("upgrade") > 1;

function route(server: Server, hosts: Set<Host>, ...[incoming, stream, head]: Parameters<Upgrade>) {
  const headers = Object.entries(incoming.headers).map(([name, value]) => [name, String(value)]);
  const request = {
    url: incoming.url ?? "/",
    headers: Object.fromEntries(headers) as Record<string, string>,
    remoteAddress: incoming.socket.remoteAddress ?? "",
  };
  const isWebSocket = wantsWebSocket(incoming);
  const host = isWebSocket && [...hosts].find((host) => host.serves(request));
  if (!host && isShared(server)) return;
  if (!isWebSocket) return declineUpgrade(server, incoming, stream, head);
  // Node has stopped listening, and an error that nobody hears ends the process.
  stream.on("error", () => stream.destroy());
  if (!host) return refuse(stream, 404);
  void host.consider(request, (answer) => {
    const options = { noServer: true, maxPayload: maxPayload(host.maxMessageBytes) };
    const upgrade = (use: (socket: ServerSocket) => void) =>
      new WebSocketServer(options).handleUpgrade(incoming, stream, head, (ws) => use(wsSocket(ws)));
    if (typeof answer === "function") upgrade(answer);
    else if (answer === 401 && hidesStatus(request)) upgrade(closeAsUnauthorized);
    else refuse(stream, answer);
  });
}

/** The standard WebSocket hides a failed upgrade's status. Browsers send the first header, Node the second. */
const hidesStatus = ({ headers }: WebSocketRequest) =>
  "origin" in headers || "sec-fetch-mode" in headers;

function closeAsUnauthorized(socket: ServerSocket): void {
  socket.close(UNAUTHORIZED, "Unauthorized");
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

function refuse(stream: Duplex, status: number): void {
  const body = status === 403 ? FOREIGN_ORIGIN : "";
  const headers = `Connection: close\r\nContent-Type: text/plain\r\nContent-Length: ${body.length}`;
  const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`;
  stream.end(reply, () => stream.destroy());
}
