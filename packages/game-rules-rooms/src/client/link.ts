import type { Refusal } from "game-rules-core";
import type { Greeting, HostMessage, Query, Request } from "../protocol/messages.js";
import type { Connection } from "../room/services.js";
import type { ClientOptions } from "./types.js";

const ANSWER_MS = 8000;
const QUIET_MS = 15_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** Half of what a host lets a connection save up, since the network can bunch messages. */
const BURST_MS = 1000;

const UNAUTHORIZED = { code: "unauthorized", message: "The server refused you. Sign in again." };

/** By WebSocket close code, the failures that another connection cannot mend. */
const FINAL_CLOSES: Partial<Record<number, Refusal>> = {
  1009: { code: "message-too-large", message: "A message was too large." },
  3000: UNAUTHORIZED,
};

export interface LinkOptions extends Pick<ClientOptions, "connect" | "clock"> {
  /** It differs from other clients', so that they do not all reconnect at the same moment. */
  readonly seed: number;
  readonly greeting: () => Greeting | Query;
  /** Gets each message once, in order. */
  readonly onMessage: (message: HostMessage) => void;
  /** @param error - Why an attempt to connect failed; `null` if a working connection was lost. */
  readonly onLost: (error: Refusal | null) => void;
  readonly onRefused: (error: Refusal) => void;
}

export interface Link {
  /** Sends it on every connection until it is answered, once those before it have been. */
  request(request: Request): void;
  /** Asks for a sign of life now, or dials now if there is no connection. */
  check(): void;
  /** Starts a new connection, with a new greeting. */
  redial(): void;
  close(): void;
}

const PING = { type: "ping", id: "" } as const;

/** Stays connected to a host. Whatever goes wrong, a gap or a silence too, it starts a new connection. */
export function openLink(options: LinkOptions): Link {
  const { connect, clock, seed, greeting, onMessage, onLost, onRefused } = options;
  /** They are sent one at a time, so that none can overtake another or pile up at the host. */
  const requests: Request[] = [];
  /** Aborted when a connection is given up, so that nothing more is heard from it. */
  let attempt = new AbortController();
  let connection: Connection | undefined;
  let [received, retries, paceMs, paidUpAt] = [0, 0, 0, 0];
  let awaited: Request | undefined;
  let cancelTimer: (() => void) | undefined;

  function setTimer(ms: number, then: () => void) {
    cancelTimer?.();
    cancelTimer = clock.after(ms, then);
  }

  function close() {
    const old = connection;
    [received, awaited, connection] = [0, undefined, undefined];
    cancelTimer?.();
    attempt.abort();
    old?.close();
  }

  function lose(cause = "It did not answer.") {
    const error = { code: "offline", message: `The host cannot be reached. ${cause}` };
    const hadWorked = received > 0;
    close();
    const jitter = 1 - (((seed + retries) * 0.618) % 1) / 2;
    setTimer(jitter * Math.min(FIRST_RETRY_MS * 2 ** retries++, LONGEST_RETRY_MS), redial);
    onLost(hadWorked ? null : error);
  }

  function redial() {
    close();
    const { signal } = (attempt = new AbortController());
    setTimer(ANSWER_MS, () => lose());
    new Promise<Connection>((resolve) => resolve(connect({ signal }))).then(
      (opened) => {
        if (signal.aborted) return opened.close();
        connection = opened;
        opened.onMessage((text) => signal.aborted || hear(JSON.parse(text) as HostMessage));
        opened.onClose(({ code }) => {
          if (signal.aborted) return;
          const refusal = FINAL_CLOSES[code];
          if (refusal) onRefused(refusal);
          else lose("It closed the connection.");
        });
        opened.send(JSON.stringify(greeting()));
      },
      (error?: { status?: unknown; message?: string }) => {
        if (signal.aborted) return;
        if (error?.status === 401) onRefused(UNAUTHORIZED);
        else lose(error?.message);
      },
    );
  }

  function sendNext() {
    if (received === 0 || awaited) return;
    if (requests.length === 0) return setTimer(QUIET_MS, check);
    const now = clock.now();
    // The upper bound keeps requests flowing if the clock is set back.
    paidUpAt = Math.min(Math.max(paidUpAt, now), now + BURST_MS + paceMs);
    if (paidUpAt > now + BURST_MS) return setTimer(paidUpAt - now - BURST_MS, sendNext);
    paidUpAt += paceMs;
    setTimer(ANSWER_MS, () => lose());
    connection?.send(JSON.stringify((awaited = requests[0])));
  }

  function check() {
    if (attempt.signal.aborted) return redial();
    if (requests.length === 0 && received > 0) request(PING);
  }

  function request(next: Request) {
    requests.push(next);
    sendNext();
  }

  function hear(message: HostMessage) {
    const { n, id, error, rate = Infinity } = message;
    if (n <= received) return;
    if (n > received + 1) return lose();
    received = n;
    if (error && id === undefined) return onRefused(error);
    if (n === 1) [paceMs, paidUpAt] = [1000 / rate, clock.now() + 1000 / rate];
    if (awaited && id === awaited.id) [awaited, retries] = [void requests.shift(), 0];
    if (requests.length === 0) retries = 0;
    sendNext();
    onMessage(message);
  }

  redial();
  return { request, check, redial, close };
}
