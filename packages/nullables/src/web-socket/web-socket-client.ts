import { Clock, TimeoutError, type WaitOptions } from "../clock";
import { ConfigurableResponses, type Responses } from "../configurable-responses";
import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { Connection } from "./connection";
import { dialPlatform } from "./platform-socket";
import { isClientCode } from "./socket";
import type { WebSocketConnection } from "./web-socket-connection";
import { WebSocketError } from "./web-socket-error";

/** The settings of {@link WebSocketClient.create}. */
export interface WebSocketClientOptions {
  /** What relative URLs are resolved against. By default the page; nulled, `ws://localhost/`. */
  readonly baseUrl?: string | undefined;
  /** How long connecting may take. By default 30,000; can be `Infinity`. */
  readonly timeoutMs?: number | undefined;
  /** The longest message to accept. By default 16 MiB; can be `Infinity`. */
  readonly maxMessageBytes?: number | undefined;
  /** Measures the timeout. By default a new clock, real or nulled as the client is. */
  readonly clock?: Clock | undefined;
}

/** A connection in memory, as `WebSocketServer.simulateConnection` makes it. */
export interface SimulatedConnectionOptions {
  /** What the client asks for. By default the server's path. */
  readonly url?: string | undefined;
  /** The headers that the server sees, such as `origin` and `cookie`. By default none. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** The longest message that the client's end accepts. By default 16 MiB. */
  readonly maxMessageBytes?: number | undefined;
  /** How long everything takes to cross, each way. By default it needs no time. */
  readonly delayMs?: number | undefined;
  /** Measures `delayMs`. By default the server's clock. */
  readonly clock?: Clock | undefined;
}

/** The settings of {@link WebSocketClient.createNull}. */
export interface NulledWebSocketClientOptions extends WebSocketClientOptions {
  /** The `WebSocketServer` that every URL leads to. By default one that accepts and says nothing. */
  readonly server?:
    | { simulateConnection(options: SimulatedConnectionOptions): Promise<WebSocketConnection> }
    | undefined;
  /** The headers that `server` sees, such as `origin` and `cookie`. By default none. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /**
   * How long connecting to `server` takes, and each message, each way. It is measured by `clock`,
   * or else by the server's. By default they take no time.
   */
  readonly delayMs?: number | undefined;
  /**
   * One for each `connect`, and `null` lets it through. `"hang"` never answers, so it lasts until
   * it is aborted or the clock is advanced to the timeout.
   */
  readonly failures?: Responses<"refused" | "timeout" | "hang" | null> | undefined;
}

export const CLIENT_MESSAGE_BYTES = 16 * 2 ** 20;

/**
 * Opens WebSockets. In Node 20, which has none of its own, import this from `nullables/ws`.
 *
 * @example
 * ```ts
 * import { WebSocketClient } from "nullables";
 *
 * const client = WebSocketClient.createNull();
 * const sent = client.trackSent();
 * const connection = await client.connect("wss://example.com/chat");
 * connection.send("hello");
 * console.log(sent.data); // ["hello"]
 * ```
 */
export class WebSocketClient {
  readonly #open: (url: string, signal: AbortSignal) => Promise<WebSocketConnection>;
  readonly #clock: Clock;
  readonly #options: WebSocketClientOptions;
  readonly #connections = new Set<WebSocketConnection>();
  readonly #attempts = OutputListener.create<string>();
  readonly #sent = OutputListener.create<string>();

  /** Connects with the platform's `WebSocket`. */
  static create(options: WebSocketClientOptions = {}): WebSocketClient {
    const { maxMessageBytes = CLIENT_MESSAGE_BYTES } = options;
    return new WebSocketClient(
      (url, signal) => dialPlatform(url, signal, maxMessageBytes),
      options,
    );
  }

  /** Connects in memory, with no socket. */
  static createNull(options: NulledWebSocketClientOptions = {}): WebSocketClient {
    const { clock = Clock.createNull(), baseUrl = "ws://localhost/", failures = null } = options;
    const { server, headers, delayMs, maxMessageBytes = CLIENT_MESSAGE_BYTES } = options;
    const script = ConfigurableResponses.create(failures, "WebSocketClient");
    const open = async (url: string, signal: AbortSignal) => {
      const failure = script.next();
      if (failure === "refused") throw new WebSocketError("refused", "Configured to refuse.");
      if (failure === "timeout") throw new TimeoutError();
      if (failure === "hang") await new Promise(() => undefined);
      if (!server) {
        const ignore = () => undefined;
        const silent = { bufferedAmount: 0, send: ignore, close: ignore, terminate: ignore };
        return new Connection(silent, maxMessageBytes, isClientCode);
      }
      const link = { url, headers, maxMessageBytes, delayMs, clock: options.clock };
      const connection = await server.simulateConnection(link);
      if (signal.aborted) connection.simulateDrop();
      return connection;
    };
    return new WebSocketClient(open, { ...options, clock, baseUrl });
  }

  /** @hidden */
  protected constructor(
    open: (url: string, signal: AbortSignal) => Promise<WebSocketConnection>,
    options: WebSocketClientOptions,
  ) {
    this.#open = open;
    this.#clock = options.clock ?? Clock.create();
    this.#options = options;
  }

  /** The connections that are open, oldest first. */
  get connections(): WebSocketConnection[] {
    return [...this.#connections].filter(({ isOpen }) => isOpen);
  }

  /**
   * Connects to a `ws:`, `wss:`, `http:` or `https:` URL, or one relative to `baseUrl`. The signal
   * gives up connecting, and has no effect afterwards.
   * @throws {@link WebSocketError} when there is no connection.
   */
  async connect(url: string, { signal }: WaitOptions = {}): Promise<WebSocketConnection> {
    const { baseUrl = globalThis.location?.href, timeoutMs = 30_000 } = this.#options;
    const href = socketUrl(url, baseUrl);
    const attempt = (givenUp: AbortSignal) => {
      if (timeoutMs <= 0) throw new TimeoutError();
      this.#attempts.emit(url);
      return this.#open(href, givenUp);
    };
    try {
      const connection = await this.#clock.timeout(timeoutMs, attempt, { signal });
      this.#connections.add(connection);
      connection.onSend((text) => this.#sent.emit(text));
      connection.onClose(() => this.#connections.delete(connection));
      return connection;
    } catch (error) {
      // The path and query can hold secrets, and errors end up in logs.
      const subject = `The connection to ${href.replace(/\/\/(?:[^/?]*@)?([^/?]*).*/s, "//$1")}`;
      if (signal?.aborted) throw new WebSocketError("aborted", `${subject} was aborted.`, error);
      if (error instanceof TimeoutError) {
        throw new WebSocketError("timeout", `${subject} took over ${timeoutMs} ms.`, error);
      }
      if (!(error instanceof WebSocketError)) throw error;
      const { cause, status } = error;
      const message = `${subject} was refused${status ? ` with the status ${status}` : ""}.`;
      throw new WebSocketError("refused", message, cause, status);
    }
  }

  /** Records the URL of each `connect`, as the caller gave it, whether or not it succeeds. */
  trackConnects(): OutputTracker<string> {
    return this.#attempts.track();
  }

  /** Records each message sent on any of this client's connections. */
  trackSent(): OutputTracker<string> {
    return this.#sent.track();
  }
}

function socketUrl(given: string, base: string | undefined): string {
  try {
    const { href } = new URL(given, base);
    // React Native's URL has no setters, and adds a slash to the path, so a whole URL is kept as given.
    const whole = /^(ws|http)s?:\/\/[^/\\]/.test(given) ? given : href;
    const url = whole.replace(/^http/, "ws").split("#")[0];
    if (!/^wss?:/.test(url)) throw new TypeError("It must start with ws: or wss:.");
    return url;
  } catch (cause) {
    throw new WebSocketError(
      "invalid-url",
      `Not a WebSocket URL: ${(cause as Error).message}`,
      cause,
    );
  }
}
