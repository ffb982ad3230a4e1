import type { Refusal } from "game-rules-core";
import type { Greeting, HostMessage, Request } from "../messages.js";
import type { Clock, Connection } from "../services.js";

const ANSWER_MS = 8000;
const QUIET_MS = 15_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

/** The WebSocket close code for a message that was too large, which sending again cannot mend. */
const TOO_LARGE = 1009;

export interface LinkOptions {
  readonly connect: () => Promise<Connection>;
  readonly clock: Clock;
  readonly greeting: () => Greeting;
  /** Gets each message once, in order. */
  readonly onMessage: (message: HostMessage) => void;
  readonly onLost: () => void;
  readonly onRefused: (error: Refusal) => void;
}

export interface Link {
  /** Sends it on every connection until it is answered. */
  request(request: Request): void;
  close(): void;
}

/** Stays connected to a host. Whatever goes wrong, a gap or a silence too, it starts a new connection. */
export function openLink({
  connect,
  clock,
  greeting,
  onMessage,
  onLost,
  onRefused,
}: LinkOptions): Link {
  const unanswered = new Map<string, Request>();
  let connection: Connection | undefined;
  /** Rises when a connection is given up, so that nothing more is heard from it. */
  let attempt = 0;
  let received = 0;
  let retryMs = FIRST_RETRY_MS;
  let cancelTimer: (() => void) | undefined;

  const send = (message: Greeting | Request) => connection?.send(JSON.stringify(message));

  function setTimer(ms: number, then: () => void) {
    cancelTimer?.();
    cancelTimer = clock.after(ms, then);
  }

  function close() {
    attempt++;
    received = 0;
    cancelTimer?.();
    connection?.close();
    connection = undefined;
  }

  function lose() {
    close();
    setTimer(retryMs, dial);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    onLost();
  }

  function dial() {
    const mine = attempt;
    setTimer(ANSWER_MS, lose);
    connect().then(
      (opened) => {
        if (mine !== attempt) return opened.close();
        connection = opened;
        opened.onMessage((text) => mine === attempt && hear(JSON.parse(text) as HostMessage));
        opened.onClose(({ code }) => {
          if (mine !== attempt) return;
          if (code === TOO_LARGE)
            onRefused({ code: "message-too-large", message: "A message was too large." });
          else lose();
        });
        send(greeting());
      },
      () => mine === attempt && lose(),
    );
  }

  function ping() {
    send({ type: "ping", id: "" });
    setTimer(ANSWER_MS, lose);
  }

  function hear(message: HostMessage) {
    const { n, id, error } = message;
    if (n <= received) return;
    if (n > received + 1) return lose();
    received = n;
    if (error && id === undefined) return onRefused(error);
    if (n === 1) unanswered.forEach(send);
    const answered = id !== undefined && unanswered.delete(id);
    if (answered || unanswered.size === 0) retryMs = FIRST_RETRY_MS;
    if (unanswered.size === 0) setTimer(QUIET_MS, ping);
    else if (answered || n === 1) setTimer(ANSWER_MS, lose);
    onMessage(message);
  }

  dial();
  return {
    request(request) {
      if (received > 0 && unanswered.size === 0) setTimer(ANSWER_MS, lose);
      unanswered.set(request.id, request);
      if (received > 0) send(request);
    },
    close,
  };
}
