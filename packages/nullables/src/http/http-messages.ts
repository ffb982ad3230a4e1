import { HttpError } from "./http-error";
import type { ServerSentEvent } from "./server-sent-events";

/** The headers and body of a request or of a configured response. */
export interface HttpContent {
  /** The headers, by name. */
  readonly headers?: Readonly<Record<string, string>> | undefined;
  /** The body, as text. */
  readonly body?: string | undefined;
  /** A value to send as JSON in place of `body`. It sets `content-type`, unless `headers` does. */
  readonly json?: unknown;
}

/** What to ask a server. */
export interface HttpRequest extends HttpContent {
  /** An `http:` or `https:` URL, or one relative to the client's `baseUrl`. */
  readonly url: string;
  /** By default `"GET"`. */
  readonly method?: string | undefined;
  /** By default `"follow"`. With `"manual"` the redirect is the response (status 0 in a browser). */
  readonly redirect?: "follow" | "manual" | undefined;
  /** Replaces the client's `timeoutMs` for this request. */
  readonly timeoutMs?: number | undefined;
  /** Replaces the client's `maxBytes` for this request. */
  readonly maxBytes?: number | undefined;
  /** Cancels the request. */
  readonly signal?: AbortSignal | undefined;
}

/** A server's whole answer. */
export interface HttpResponse {
  /** The status code. */
  readonly status: number;
  /** Whether the status is from 200 to 299. */
  readonly ok: boolean;
  /** The headers, by lower-case name. Repeated ones are joined with commas. */
  readonly headers: Readonly<Record<string, string>>;
  /** The body, read as UTF-8. */
  readonly body: string;
}

/** What to ask a server that answers bit by bit. */
export interface HttpStreamRequest extends HttpRequest {
  /** How long a read may wait for more of the body. By default for ever. */
  readonly idleTimeoutMs?: number | undefined;
}

/**
 * A response whose body is still coming. Read it once, with `chunks` or `events`: leaving the loop
 * closes the connection, and a failure throws an {@link HttpError} from it.
 */
export interface HttpStream extends Omit<HttpResponse, "body"> {
  /** The body as UTF-8 text, in the pieces that it arrives in. No character is split. */
  chunks(): AsyncIterable<string>;
  /** The body as server-sent events. It does not connect again when the stream ends. */
  events(): AsyncIterable<ServerSentEvent>;
  /** Closes the connection. A loop that is reading ends with no error. */
  close(): void;
}

/** A request as {@link HttpClient.trackRequests} records it. */
export interface TrackedRequest {
  /** The method, in upper case. */
  readonly method: string;
  /** The URL as the caller gave it. */
  readonly url: string;
  /** The caller's headers by lower-case name, and the `content-type` of a `json` body. */
  readonly headers: Readonly<Record<string, string>>;
  /** The body, or `""`. */
  readonly body: string;
}

export function encodeContent({ headers: given, body, json }: HttpContent) {
  const headers = new Headers(given);
  if (json === undefined) return { headers, body };
  if (body !== undefined) throw new TypeError("Give either body or json, not both.");
  if (!headers.has("content-type")) headers.set("content-type", "application/json");
  return { headers, body: JSON.stringify(json) };
}

export function headerRecord(headers: Headers): Record<string, string> {
  return Object.fromEntries([...headers.keys()].map((name) => [name, headers.get(name) ?? ""]));
}

/** A request in the form that `fetch` takes. */
export interface Outgoing {
  readonly url: string;
  readonly method: string;
  readonly headers: Headers;
  readonly body: string | undefined;
  readonly redirect: "follow" | "manual";
}

export function prepare(request: HttpRequest, baseUrl: string | undefined): Outgoing {
  try {
    const method = (request.method ?? "GET").toUpperCase();
    const init = { ...encodeContent(request), method, redirect: request.redirect ?? "follow" };
    const { url, headers } = new Request(
      baseUrl ? new URL(request.url, baseUrl) : request.url,
      init,
    );
    if (!/^https?:/.test(url)) throw new TypeError("The URL must start with http: or https:.");
    checkHeaders(headers, init.body);
    return { ...init, url };
  } catch (cause) {
    throw new HttpError("invalid-request", `Invalid request: ${(cause as Error).message}`, cause);
  }
}

/** Refuses the headers that Node would report as a failure of the network. */
function checkHeaders(headers: Headers, body = ""): void {
  for (const [name, value] of headers) {
    if (/[^\t\x20-\x7e\x80-\xff]/.test(value)) {
      throw new TypeError(`The header ${name} holds a control character.`);
    }
    if (
      ["expect", "keep-alive", "transfer-encoding", "upgrade"].includes(name) ||
      (name === "connection" && !/^(close|keep-alive)$/i.test(value))
    ) {
      throw new TypeError(`The header ${name} is the platform's to set.`);
    }
    if (name === "content-length") {
      const { length } = new TextEncoder().encode(body);
      if (/^\d+$/.test(value) && Number(value) === length) continue;
      throw new TypeError(
        `The header content-length is ${value}, but the body has ${length} bytes.`,
      );
    }
  }
}
