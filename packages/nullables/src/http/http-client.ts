import { Clock } from "../clock";
import { OutputListener } from "../output-listener";
import type { OutputTracker } from "../output-tracker";
import { Exchange } from "./exchange";
import { stubbedFetch, type NulledServer } from "./fetch-stub";
import {
  headerRecord,
  prepare,
  type HttpRequest,
  type HttpResponse,
  type HttpStream,
  type HttpStreamRequest,
  type TrackedRequest,
} from "./http-messages";
import { parseEvents } from "./server-sent-events";
import { realFetch, type Send } from "./transport";

/** The settings of {@link HttpClient.create}. */
export interface HttpClientOptions {
  /** What relative URLs are resolved against. By default the page; nulled, `http://localhost/`. */
  readonly baseUrl?: string | undefined;
  /** How long a request may take, its body included. By default 30,000; can be `Infinity`. */
  readonly timeoutMs?: number | undefined;
  /** The longest body to accept. By default 16 MiB; can be `Infinity`. */
  readonly maxBytes?: number | undefined;
  /** Measures the timeout. By default a new clock, real or nulled as the client is. */
  readonly clock?: Clock | undefined;
}

/** The settings of {@link HttpClient.createNull}. */
export interface NulledHttpClientOptions extends HttpClientOptions, NulledServer {}

/**
 * HTTP requests with text or JSON bodies. A request gives a whole response or an
 * {@link HttpError}, within its timeout. A stream gives the body as it comes.
 *
 * @example
 * ```ts
 * import { HttpClient } from "nullables";
 *
 * const http = HttpClient.createNull({ endpoints: { "POST /scores": { status: 201 } } });
 * const requests = http.trackRequests();
 * const response = await http.request({ method: "POST", url: "/scores", json: { score: 15 } });
 * console.log(response.status, requests.data[0]?.body); // 201 {"score":15}
 * ```
 */
export class HttpClient {
  readonly #send: Send;
  readonly #clock: Clock;
  readonly #options: HttpClientOptions;
  readonly #requests = OutputListener.create<TrackedRequest>();

  /** Sends requests with the platform's `fetch`. */
  static create(options: HttpClientOptions = {}): HttpClient {
    return new HttpClient(realFetch, options.clock ?? Clock.create(), options);
  }

  /** Answers from configured responses or from a handler, with no socket. */
  static createNull(options: NulledHttpClientOptions = {}): HttpClient {
    const { clock = Clock.createNull(), baseUrl = "http://localhost/" } = options;
    return new HttpClient(stubbedFetch(options), clock, { ...options, baseUrl });
  }

  private constructor(send: Send, clock: Clock, options: HttpClientOptions) {
    this.#send = send;
    this.#clock = clock;
    this.#options = options;
  }

  /**
   * Sends a request and reads the whole response, whatever its status.
   * @throws {@link HttpError} when there is no whole response.
   */
  async request(request: HttpRequest): Promise<HttpResponse> {
    const { exchange, start, timeoutMs, maxBytes } = this.#prepare(request);
    return exchange.within(timeoutMs, async () => ({
      ...(await start()),
      body: await exchange.text(maxBytes),
    }));
  }

  /**
   * Sends a request and resolves once the headers have come, whatever the status. `timeoutMs`
   * covers only that wait, and `maxBytes` each event. Read the body or `close` it.
   * @throws {@link HttpError} when there is no response.
   *
   * @example
   * ```ts
   * import { HttpClient } from "nullables";
   *
   * const http = HttpClient.createNull({ responses: { body: "event: roll\ndata: 6\n\n" } });
   * const stream = await http.stream({ url: "/events" });
   * for await (const { type, data } of stream.events()) console.log(type, data); // roll 6
   * ```
   */
  async stream(request: HttpStreamRequest): Promise<HttpStream> {
    const { exchange, start, timeoutMs, maxBytes } = this.#prepare(request);
    const head = await exchange.within(timeoutMs, start);
    let taken = false;
    const chunks = () => {
      if (taken) throw new TypeError("The body of a stream can be read only once.");
      taken = true;
      return exchange.chunks(request.idleTimeoutMs ?? Infinity);
    };
    return {
      ...head,
      chunks,
      async *events() {
        const checkSize = (bytes: number) => exchange.checkSize(bytes, maxBytes);
        for await (const event of parseEvents(chunks(), checkSize)) {
          // One chunk can hold many events.
          if (exchange.isClosed) return;
          yield event;
        }
      },
      close: () => exchange.close(),
    };
  }

  /** Records each request as it is sent, whether or not it is answered. */
  trackRequests(): OutputTracker<TrackedRequest> {
    return this.#requests.track();
  }

  #prepare(request: HttpRequest) {
    const outgoing = prepare(request, this.#options.baseUrl);
    const { method, headers, body = "" } = outgoing;
    const exchange = new Exchange(outgoing, this.#clock, request.signal);
    return {
      exchange,
      timeoutMs: request.timeoutMs ?? this.#options.timeoutMs ?? 30_000,
      maxBytes: request.maxBytes ?? this.#options.maxBytes ?? 16 * 2 ** 20,
      start: () => {
        this.#requests.emit({ method, url: request.url, headers: headerRecord(headers), body });
        return exchange.start(this.#send);
      },
    };
  }
}
