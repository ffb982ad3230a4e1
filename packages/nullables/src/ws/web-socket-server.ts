import { Clock } from "../clock";
import { Log } from "../log";
import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { Connection } from "../web-socket/connection";
import { GOING_AWAY, isClientCode, isServerCode, type ServerSocket } from "../web-socket/socket";
import {
  CLIENT_MESSAGE_BYTES,
  type SimulatedConnectionOptions,
} from "../web-socket/web-socket-client";
import type { WebSocketConnection } from "../web-socket/web-socket-connection";
import { WebSocketError } from "../web-socket/web-socket-error";
import {
  CLOSING_MS,
  FOREIGN_ORIGIN,
  realGateway,
  type Answer,
  type Gateway,
  type Host,
  type HttpServer,
  type WebSocketRequest,
} from "./gateway";
import { watch } from "./heartbeat";
import { originCheck } from "./origins";
import { StubbedSocket, type Cross } from "./socket-stub";

/** The settings of {@link WebSocketServer.create}. */
export interface WebSocketServerOptions<Verdict = boolean> {
  /** The only path to accept, such as `"/rooms"`, with any query. By default every path. */
  readonly path?: string | undefined;
  /**
   * The other sites whose pages may connect, such as `["http://localhost:5173"]`, or `"any"`. By
   * default only the server's own pages may, since a browser sends its cookies whichever page asks.
   * A request with no `Origin` comes from no page, and always passes.
   */
  readonly origins?: readonly string[] | "any" | undefined;
  /**
   * Decides who may connect, and may be asynchronous. Anything falsy refuses, with the status 401, or
   * for a browser the close code 3000. Anything else, such as the user that it found, is handed to the
   * connection's listeners. If it throws or takes 10 seconds, the request fails with the status 500.
   */
  readonly accept?: ((request: WebSocketRequest) => Verdict) | undefined;
  /** The longest message to accept. By default 1 MiB; can be `Infinity`. */
  readonly maxMessageBytes?: number | undefined;
  /**
   * The time between pings. A peer that has sent nothing by the next one is dropped. By default
   * 12,000, which notices a cut connection within 24 seconds; can be `Infinity`.
   */
  readonly heartbeatMs?: number | undefined;
  /** Times the pings and `accept`. By default a new clock, real or nulled as the server is. */
  readonly clock?: Clock | undefined;
  /** Hears of an `accept` that failed, and of the first page that `origins` kept out. By default a new log. */
  readonly log?: Log | undefined;
}

/** What `accept` gives when it lets a request in. */
export type Accepted<Verdict> = Exclude<Awaited<Verdict>, false | null | undefined>;

/** The settings of {@link WebSocketServer.createNull}. */
export interface NulledWebSocketServerOptions<
  Verdict = boolean,
> extends WebSocketServerOptions<Verdict> {
  /** Fails `listen`, as a port that is taken does. */
  readonly failure?: "listen-failed" | undefined;
}

/** Where to listen. */
export interface ListenOptions {
  /** By default 0, which is any free port. */
  readonly port?: number | undefined;
  /** By default `"127.0.0.1"`, which only this machine can reach. */
  readonly host?: string | undefined;
}

const ACCEPT_MS = 10_000;

/**
 * Accepts WebSockets: on a port of its own, on an HTTP server's, or from nulled clients in memory.
 *
 * @example
 * ```ts
 * import { WebSocketClient, WebSocketServer } from "nullables/ws";
 *
 * const server = WebSocketServer.createNull();
 * server.onConnection((peer) => peer.onMessage((text) => peer.send(text.toUpperCase())));
 *
 * const connection = await WebSocketClient.createNull({ server }).connect("/");
 * connection.send("hello");
 * console.log(await new Promise((resolve) => connection.onMessage(resolve))); // HELLO
 * ```
 */
export class WebSocketServer<Found = unknown> {
  readonly #path: string;
  readonly #heartbeatMs: number;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #accept: (request: WebSocketRequest) => unknown;
  readonly #allowsOrigin: (request: WebSocketRequest) => boolean;
  readonly #host: Host;
  readonly #gateway: Gateway;
  readonly #arrivals = OutputListener.create<[WebSocketConnection, WebSocketRequest, unknown]>();
  readonly #sent = OutputListener.create<string>();
  /** Each connection until its socket has gone, which can be well after `close`. */
  readonly #peers = new Map<Connection, Promise<void>>();
  /** The requests that wait for `accept`. */
  readonly #undecided = new Set<AbortController>();
  #closed = false;
  #hasLoggedOrigin = false;

  /** A server on `ws`. It does nothing until `listen` or `attach`. */
  static create<Verdict = boolean>(
    options: WebSocketServerOptions<Verdict> = {},
  ): WebSocketServer<Accepted<Verdict>> {
    const { clock = Clock.create(), log = Log.create() } = options;
    return new WebSocketServer(realGateway, clock, log, options);
  }

  /** A server with no socket. Nulled clients reach it with or without `listen` or `attach`. */
  static createNull<Verdict = boolean>(
    options: NulledWebSocketServerOptions<Verdict> = {},
  ): WebSocketServer<Accepted<Verdict>> {
    const gateway: Gateway = {
      listen(port) {
        if (options.failure) throw new Error("address already in use");
        if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error("no such port");
        return Promise.resolve(port || 49_152);
      },
      attach: () => undefined,
      close: () => undefined,
    };
    const { clock = Clock.createNull(), log = Log.createNull() } = options;
    return new WebSocketServer(() => gateway, clock, log, options);
  }

  private constructor(
    gateway: (host: Host) => Gateway,
    clock: Clock,
    log: Log,
    options: WebSocketServerOptions<unknown>,
  ) {
    const { path, accept = () => true, maxMessageBytes = 2 ** 20, heartbeatMs = 12_000 } = options;
    if (!(heartbeatMs >= 1)) throw new RangeError(`heartbeatMs cannot be ${heartbeatMs}.`);
    if (!(maxMessageBytes >= 0))
      throw new RangeError(`maxMessageBytes cannot be ${maxMessageBytes}.`);
    if (path?.startsWith("/") === false)
      throw new RangeError(`The path ${path} must start with /.`);
    this.#path = path ?? "/";
    this.#heartbeatMs = heartbeatMs;
    this.#clock = clock;
    this.#log = log;
    this.#accept = accept;
    this.#allowsOrigin = originCheck(options.origins);
    this.#host = {
      maxMessageBytes,
      serves: ({ url }) => path === undefined || url.split("?")[0] === path,
      consider: async (request, act) => {
        const answer = await this.#answer(request);
        return act(this.#closed ? 503 : answer);
      },
    };
    this.#gateway = gateway(this.#host);
  }

  /** The connections that are open, oldest first. */
  get connections(): WebSocketConnection[] {
    return [...this.#peers.keys()].filter(({ isOpen }) => isOpen);
  }

  /** Hears each new connection, with what `accept` found, until the returned function is called. */
  onConnection(
    listener: (connection: WebSocketConnection, request: WebSocketRequest, found: Found) => void,
  ): () => void {
    return this.#arrivals.subscribe(([connection, request, found]) =>
      listener(connection, request, found as Found),
    );
  }

  /**
   * Listens on a port of its own, and resolves to that port and the URL to connect to.
   * @throws {@link WebSocketError} with the code `"listen-failed"`.
   */
  async listen(options: ListenOptions = {}): Promise<{ port: number; url: string }> {
    const { port: wanted = 0, host = "127.0.0.1" } = options;
    try {
      const port = await this.#gateway.listen(wanted, host);
      if (this.#closed) {
        this.#gateway.close();
        throw new Error("the server is closed");
      }
      const name = host.includes(":") ? `[${host}]` : host;
      return { port, url: `ws://${name}:${port}${this.#path}` };
    } catch (cause) {
      const message = `Cannot listen on port ${wanted}: ${(cause as Error).message}.`;
      throw new WebSocketError("listen-failed", message, cause);
    }
  }

  /** Takes the WebSocket requests that reach an HTTP server at `path`. Several can share one. */
  attach(server: HttpServer): void {
    if (this.#closed) throw new WebSocketError("listen-failed", "The server is closed.");
    this.#gateway.attach(server);
  }

  /**
   * Stops accepting for good, and closes every connection with 1001. A peer on the network that
   * has not answered within a second is cut off. An attached HTTP server is left running.
   */
  async close(): Promise<void> {
    this.#closed = true;
    this.#gateway.close();
    for (const request of this.#undecided) request.abort();
    const peers = [...this.#peers.keys()];
    for (const peer of peers) peer.close(GOING_AWAY);
    // This takes real time, since only real sockets are waited for.
    const cancel = Clock.create().after(CLOSING_MS, () => {
      for (const peer of peers) peer.simulateDrop();
    });
    await Promise.all(this.#peers.values());
    cancel();
  }

  /**
   * Acts as if a client had connected, and resolves to the client's end.
   * @throws {@link WebSocketError} with the code `"refused"`.
   */
  async simulateConnection(options: SimulatedConnectionOptions = {}): Promise<WebSocketConnection> {
    const { url = this.#path, delayMs = 0, clock = this.#clock } = options;
    const { pathname, search } = new URL(url, "ws://localhost/");
    const headers = Object.fromEntries(new Headers(options.headers));
    const request = { url: pathname + search, headers, remoteAddress: "127.0.0.1" };
    const cross: Cross = delayMs > 0 ? (arrive) => clock.after(delayMs, arrive) : queueMicrotask;
    await new Promise<void>((resolve) => cross(resolve));
    const refused = (status: number) => {
      const message = status === 403 ? FOREIGN_ORIGIN : "The connection was refused.";
      return new WebSocketError("refused", message, undefined, status);
    };
    if (this.#closed || !this.#host.serves(request)) throw refused(this.#closed ? 503 : 404);
    return this.#host.consider(request, (answer) => {
      if (typeof answer === "number") throw refused(answer);
      const [near, far] = StubbedSocket.pair((arrive) => cross(arrive));
      const { maxMessageBytes = CLIENT_MESSAGE_BYTES } = options;
      const client = new Connection(far, maxMessageBytes, isClientCode);
      answer(near);
      return client;
    });
  }

  /** Records each message sent on any of this server's connections. */
  trackSent(): OutputTracker<string> {
    return this.#sent.track();
  }

  async #answer(request: WebSocketRequest): Promise<Answer> {
    if (!this.#allowsOrigin(request)) {
      const { origin, host } = request.headers;
      if (!this.#hasLoggedOrigin) this.#log.warn(FOREIGN_ORIGIN, { origin, host });
      this.#hasLoggedOrigin = true;
      return 403;
    }
    const waiting = new AbortController();
    this.#undecided.add(waiting);
    try {
      const found = await this.#clock.timeout(ACCEPT_MS, () => this.#accept(request), waiting);
      return found ? (socket) => this.#admit(socket, request, found) : 401;
    } catch (error) {
      if (!this.#closed) this.#log.error("accept failed, so a WebSocket was refused", { error });
      return 500;
    } finally {
      this.#undecided.delete(waiting);
    }
  }

  #admit(socket: ServerSocket, request: WebSocketRequest, found: unknown): void {
    const connection = new Connection(socket, this.#host.maxMessageBytes, isServerCode);
    const gone = watch(socket, this.#clock, this.#heartbeatMs);
    // A peer in memory holds nothing open, and may be waiting for a nulled clock.
    this.#peers.set(connection, socket instanceof StubbedSocket ? Promise.resolve() : gone);
    void gone.then(() => this.#peers.delete(connection));
    connection.onSend((text) => this.#sent.emit(text));
    this.#arrivals.emit([connection, request, found]);
  }
}
