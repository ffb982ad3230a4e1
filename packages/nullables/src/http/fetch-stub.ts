import { TimeoutError } from "../clock";
import { ConfigurableResponses, type Responses } from "../configurable-responses";
import { encodeContent, type HttpContent, type Outgoing } from "./http-messages";
import { decompressed, framed } from "./received-body";
import { SetupFault, type Incoming, type Send } from "./transport";

// As with AbortSignal in clock.ts: for a consumer without the web's types.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  interface Request {}
  interface Response {}
}
/* eslint-enable @typescript-eslint/no-empty-object-type */

/** A server as a function, such as Hono's `app.fetch`. */
export type FetchHandler = (request: Request) => Response | Promise<Response>;

/** What a nulled {@link HttpClient} gets back. */
export interface NulledResponse extends HttpContent {
  /** From 200 to 999. By default 200. */
  readonly status?: number | undefined;
  /**
   * Fails the request. `"network"`, `"timeout"` and `"body-failed"` give that error at once.
   * `"hang"` never answers and `"body-hang"` gives `body` and never ends, so the request lasts until
   * it is aborted or the client's clock is advanced to its timeout.
   */
  readonly failure?: "network" | "timeout" | "body-failed" | "hang" | "body-hang" | undefined;
}

/** Who answers a nulled {@link HttpClient}: the first of these that applies. */
export interface NulledServer {
  /**
   * Responses by path (`"/scores"`) or by origin and path, with or without a method before it
   * (`"POST /scores"`). The query is ignored, and the most specific key wins.
   */
  readonly endpoints?: Readonly<Record<string, Responses<NulledResponse>>> | undefined;
  /** A server to call in memory. What it throws reaches the caller unchanged. */
  readonly handler?: FetchHandler | undefined;
  /** Responses to every other request. By default 200 with an empty body. */
  readonly responses?: Responses<NulledResponse> | undefined;
}

const MAX_REDIRECTS = 20;

export function stubbedFetch(server: NulledServer): Send {
  const answer = answerer(server);
  return async (first, signal) => {
    let request = first;
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      const response = await answer(new Request(request.url, { ...request, signal }));
      // Fetch takes 407, a proxy's demand for a password, as a failure. Status 0 is `Response.error()`.
      if (response.status === 0 || response.status === 407) break;
      const next = request.redirect === "follow" ? redirected(request, response) : undefined;
      const bodiless = request.method === "HEAD" || [204, 205, 304].includes(response.status);
      if (next || bodiless) response.body?.cancel().catch(() => undefined);
      if (!next) return bodiless ? { ...response, body: null } : response;
      request = next;
    }
    throw new TypeError("fetch failed");
  };
}

function answerer({ endpoints = {}, handler, responses = {} }: NulledServer) {
  const others = ConfigurableResponses.create(responses, "HttpClient");
  const scripts = new Map(
    Object.entries(endpoints).map(([key, script]) => [
      key,
      ConfigurableResponses.create(script, `HttpClient (${key})`),
    ]),
  );
  return async (request: Request): Promise<Incoming> => {
    const { origin, pathname } = new URL(request.url);
    const script = [origin + pathname, pathname]
      .flatMap((place) => [scripts.get(`${request.method} ${place}`), scripts.get(place)])
      .find(Boolean);
    try {
      if (handler && !script) return decompressed(framed(await handler(request)));
      // Not awaited: a configured timeout is no fault of the test.
      return respond((script ?? others).next());
    } catch (cause) {
      throw new SetupFault("", { cause });
    }
  };
}

function respond({ status = 200, failure, ...content }: NulledResponse): Incoming | Promise<never> {
  if (failure === "network") return Response.error();
  if (failure === "timeout") return Promise.reject(new TimeoutError());
  if (failure === "hang") return new Promise<never>(() => undefined);
  if (!Number.isInteger(status) || status < 200 || status > 999) {
    throw new RangeError(`A response cannot have the status ${status}.`);
  }
  const { headers, body: text } = encodeContent(content);
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => stream.enqueue(new TextEncoder().encode(text)),
    pull(stream) {
      if (failure === "body-failed") stream.error(new TypeError("terminated"));
      else if (failure !== "body-hang") stream.close();
    },
  });
  // The text stands for a body already decompressed, whose length is not the one sent.
  const response = { status, headers, body };
  return headers.has("content-encoding") ? response : framed(response);
}

/** The request that `fetch` would make next, if the response is a redirect. */
function redirected(request: Outgoing, { status, headers: answered }: Incoming) {
  const location = answered.get("location");
  if (location === null || ![301, 302, 303, 307, 308].includes(status)) return undefined;
  const url = new URL(location, request.url);
  if (!/^https?:$/.test(url.protocol)) throw new TypeError("The redirect is not to HTTP.");
  const headers = new Headers(request.headers);
  if (url.origin !== new URL(request.url).origin) {
    for (const name of ["authorization", "proxy-authorization", "cookie"]) headers.delete(name);
  }
  const { method } = request;
  const becomesGet =
    status === 303 ? method !== "GET" && method !== "HEAD" : status < 303 && method === "POST";
  if (!becomesGet) return { ...request, url: url.href, headers };
  for (const name of ["type", "encoding", "language", "location", "length"])
    headers.delete(`content-${name}`);
  return { ...request, url: url.href, headers, method: "GET", body: undefined };
}
