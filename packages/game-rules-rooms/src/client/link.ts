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

/** The WebSocket close code for a message that was too large, which sending again cannot mend. */
const TOO_LARGE = 1009;

export interface LinkOptions extends Pick<ClientOptions, "connect" | "clock"> {
  /** Unlike other clients', so that they do not all come back at once. */
  readonly seed: number;
  readonly greeting: () => Greeting | Query;
  /** Gets each message once, in order. */
  readonly onMessage: (message: HostMessage) => void;
  readonly onLost: () => void;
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
  /** One at a time is with the host, so none can overtake another or pile up there. */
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

  function lose() {
    close();
    const jitter = 1 - (((seed + retries) * 0.618) % 1) / 2;
    setTimer(jitter * Math.min(FIRST_RETRY_MS * 2 ** retries++, LONGEST_RETRY_MS), redial);
    onLost();
  }

  function redial() {
    close();
    const { signal } = (attempt = new AbortController());
    setTimer(ANSWER_MS, lose);
    connect({ signal }).then(
      (opened) => {
        if (signal.aborted) return opened.close();
        connection = opened;
        opened.onMessage((text) => signal.aborted || hear(JSON.parse(text) as HostMessage));
        opened.onClose(({ code }) => {
          if (signal.aborted) return;
          if (code !== TOO_LARGE) return lose();
          onRefused({ code: "message-too-large", message: "A message was too large." });
        });
        opened.send(JSON.stringify(greeting()));
      },
      () => signal.aborted || lose(),
    );
  }

  function sendNext() {
    if (received === 0 || awaited) return;
    if (requests.length === 0) return setTimer(QUIET_MS, check);
    const now = clock.now();
    // A clock that is set back must not hold the requests up.
    paidUpAt = Math.min(Math.max(paidUpAt, now), now + BURST_MS + paceMs);
    if (paidUpAt > now + BURST_MS) return setTimer(paidUpAt - now - BURST_MS, sendNext);
    paidUpAt += paceMs;
    setTimer(ANSWER_MS, lose);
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
