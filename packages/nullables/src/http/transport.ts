import type { Outgoing } from "./http-messages";

/** What is read of a `Response`, whose own constructor refuses some that a server can send. */
export interface Incoming {
  readonly status: number;
  readonly headers: Headers;
  readonly body: ReadableStream<Uint8Array> | null;
}

/** The platform call under an HttpClient. A `TypeError` is a failure of the network. */
export type Send = (request: Outgoing, signal: AbortSignal) => Promise<Incoming>;

/** Carries a fault of the test past the code that would report it as the network's. */
export class SetupFault extends Error {}

interface Dispatcher {
  dispatch(options: object, handler: unknown): boolean;
}

export const realFetch: Send = ({ url, ...request }, signal) => {
  // Node's fetch gives up after 300 s of silence. This lifts that limit, and still goes through
  // the process's dispatcher, which may be a proxy. Browsers ignore it.
  const dispatcher: Dispatcher = {
    dispatch(options, handler) {
      const shared = Reflect.get(globalThis, Symbol.for("undici.globalDispatcher.1")) as Dispatcher;
      return shared.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
    },
  };
  const init = { ...request, signal, dispatcher };
  return fetch(url, init);
};
