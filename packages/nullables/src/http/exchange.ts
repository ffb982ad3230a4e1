import { stopIfAborted } from "../abort";
import { TimeoutError, type Clock } from "../clock";
import { HttpError, type HttpErrorCode } from "./http-error";
import { headerRecord, type HttpResponse, type Outgoing } from "./http-messages";
import { SetupFault, type Send } from "./transport";

/** One request and its response, from the sending until the body ends or is given up. */
export class Exchange {
  readonly #outgoing: Outgoing;
  readonly #clock: Clock;
  readonly #callerSignal: AbortSignal | undefined;
  readonly #controller = new AbortController();
  #reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  #closed = false;

  constructor(outgoing: Outgoing, clock: Clock, signal: AbortSignal | undefined) {
    this.#outgoing = outgoing;
    this.#clock = clock;
    this.#callerSignal = signal;
    if (signal?.aborted) this.#abort();
    else signal?.addEventListener("abort", this.#abort);
  }

  get isClosed(): boolean {
    return this.#closed;
  }

  /** Runs a step of the exchange. If it fails or takes over `ms`, the exchange ends. */
  async within<T>(ms: number, step: () => Promise<T>): Promise<T> {
    const { signal } = this.#controller;
    try {
      stopIfAborted(signal);
      if (ms <= 0) throw new TimeoutError(`Timed out after ${ms} ms.`);
      return await this.#clock.timeout(ms, step, { signal });
    } catch (error) {
      this.#stop(error);
      if (error instanceof SetupFault) throw error.cause;
      if (this.#callerSignal?.aborted) throw this.#failure("aborted", "was aborted", error);
      if (error instanceof TimeoutError)
        throw this.#failure("timeout", `took over ${ms} ms`, error);
      throw error;
    }
  }

  /** Sends the request, and resolves when the headers of the response have come. */
  async start(send: Send): Promise<Omit<HttpResponse, "body">> {
    const { signal } = this.#controller;
    const { status, headers, body } = await send(this.#outgoing, signal).catch((cause: unknown) => {
      throw cause instanceof TypeError
        ? this.#failure("network", "failed on the network", cause)
        : cause;
    });
    // React Native's own fetch gives no `body`, which must not be taken for an empty one.
    if (body === undefined) throw new TypeError("HttpClient needs a fetch that streams its body.");
    this.#reader = body?.getReader();
    if (signal.aborted) this.#stop(signal.reason);
    return { status, ok: status >= 200 && status <= 299, headers: headerRecord(headers) };
  }

  /** The whole body as text. */
  async text(maxBytes: number): Promise<string> {
    const decoder = new TextDecoder();
    let text = "";
    for (let size = 0, bytes; (bytes = await this.#read());) {
      this.checkSize((size += bytes.length), maxBytes);
      text += decoder.decode(bytes, { stream: true });
    }
    return text + decoder.decode();
  }

  /** The body as text, piece by piece. Leaving the loop ends the exchange. */
  async *chunks(idleMs: number): AsyncIterable<string> {
    const decoder = new TextDecoder();
    let done = false;
    try {
      while (!done) {
        const bytes = await this.within(idleMs, () => this.#read());
        done = bytes === undefined;
        const text = decoder.decode(bytes, { stream: !done });
        if (text !== "") yield text;
      }
    } catch (error) {
      if (!this.#closed) throw error;
    } finally {
      if (!done) this.#stop();
    }
  }

  checkSize(bytes: number, maxBytes: number): void {
    if (!(bytes <= maxBytes)) throw this.#failure("too-large", `got more than ${maxBytes} bytes`);
  }

  /** Ends the exchange with no error for whoever is reading. */
  close(): void {
    this.#closed = true;
    this.#stop();
  }

  readonly #abort = () => this.#stop(this.#callerSignal?.reason);

  async #read(): Promise<Uint8Array | undefined> {
    const next = await this.#reader?.read().catch((cause: unknown) => {
      throw this.#failure("body-failed", "got a response that broke off", cause);
    });
    if (!next?.value) this.#callerSignal?.removeEventListener("abort", this.#abort);
    return next?.value;
  }

  #stop(reason?: unknown): void {
    this.#callerSignal?.removeEventListener("abort", this.#abort);
    this.#controller.abort(reason);
    this.#reader?.cancel().catch(() => undefined);
  }

  /** It names only the origin: a path or query can hold secrets, and errors end up in logs. */
  #failure(code: HttpErrorCode, what: string, cause?: unknown): HttpError {
    const { method, url } = this.#outgoing;
    return new HttpError(code, `${method} to ${new URL(url).origin} ${what}.`, cause);
  }
}
