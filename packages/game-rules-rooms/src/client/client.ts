import type { Refusal, Result } from "game-rules-core";
import type { Command } from "../inputs.js";
import { PROTOCOL, type Greeting, type HostMessage, type Scene } from "../messages.js";
import { patched } from "../patch.js";
import { openLink, type Link } from "./link.js";
import { CLOSED, matchAfter, withOwnDeadlines, type Rulebooks, type Snapshot } from "./snapshot.js";
import type { Answer, Client, ClientOptions } from "./types.js";

const NOT_IN_A_ROOM = { code: "closed", message: "The client is in no room." };

/** The key under which the answer to a greeting is awaited. No request has it as its id. */
const GREETING = "greeting";

/**
 * Makes a client, which connects when it opens or enters a room and stays connected by itself. Name
 * your rulebooks as a type, and views are typed though no rules are bundled.
 *
 * @example
 * ```ts
 * import { createClient } from "game-rules-rooms/client";
 * import type { goose } from "goose-rules/rulebook";
 * import { Clock, Ids, WebSocketClient } from "nullables";
 *
 * const connect = () => WebSocketClient.create().connect("/rooms");
 * const client = createClient<{ goose: typeof goose }>({ connect, clock: Clock.create(), ids: Ids.create() });
 * client.subscribe(() => console.log(client.getSnapshot().match?.view.positions));
 * ```
 */
export function createClient<Books extends Rulebooks = Rulebooks>(
  options: ClientOptions,
): Client<Books>;
export function createClient({ connect, clock, ids, storage }: ClientOptions): Client {
  const listeners = new Set<() => void>();
  const waiting = new Map<string, (result: Result<unknown, Refusal>) => void>();
  const prefix = ids.token().slice(-12);
  let requests = 0;
  let snapshot = CLOSED;
  let link: Link | undefined;
  let entered: { room: string; token: string } | undefined;

  function publish(changes: Partial<Snapshot>) {
    const next = { ...snapshot, ...changes, busy: waiting.size > 0 };
    if (Object.entries(next).every(([key, value]) => snapshot[key as keyof Snapshot] === value))
      return;
    snapshot = next;
    for (const listener of [...listeners]) listener();
  }

  /** Storage can be full or forbidden, which is no reason not to play. */
  function stored(room: string, token?: string) {
    try {
      if (token) storage?.set(`rooms.v1.${room}`, token);
      return storage?.get(`rooms.v1.${room}`);
    } catch {
      return undefined;
    }
  }

  function wait<Value>(id: string): Answer<Value> {
    return new Promise((resolve) => waiting.set(id, resolve as (result: unknown) => void));
  }

  function answer(id: string, result: Result<unknown, Refusal>) {
    waiting.get(id)?.(result);
    waiting.delete(id);
  }

  function hangUp(error: Refusal) {
    link?.close();
    link = undefined;
    for (const id of waiting.keys()) answer(id, { ok: false, error });
  }

  function begin(first: Greeting): Answer<string> {
    hangUp(NOT_IN_A_ROOM);
    const { token } = first;
    let scene: Scene | undefined;
    let lead = Infinity;

    function greeting(): Greeting {
      if (!scene) return first;
      const { room, seat, match } = scene;
      const since = match ? { match: match.number, revision: match.revision, seat } : undefined;
      return { type: "enter", protocol: PROTOCOL, token, room: room.id, since };
    }

    function onMessage(message: HostMessage) {
      const { n, patch, now, id, error, actions } = message;
      const before = scene;
      const { room, seat } = (scene = patched(scene, patch) as Scene);
      // The smallest lead seen has the least of the network's delay in it.
      if (now !== undefined) lead = Math.min(n === 1 ? Infinity : lead, clock.now() - now);
      if (!before && seat !== null) stored(room.id, token);
      answer(GREETING, { ok: true, value: room.id });
      if (id) answer(id, error ? { ok: false, error } : { ok: true, value: actions });
      publish({
        status: "online",
        room: room === before?.room ? snapshot.room : withOwnDeadlines(room, lead),
        seat,
        token: seat === null ? null : token,
        match: matchAfter(scene, snapshot.match, message),
      });
    }

    link = openLink({
      connect,
      clock,
      greeting,
      onMessage,
      onLost: () => publish({ status: "offline" }),
      onRefused(error) {
        hangUp(error);
        publish({ ...CLOSED, error });
      },
    });
    const answered = wait<string>(GREETING);
    publish({ ...CLOSED, status: "connecting" });
    return answered;
  }

  function ask<Value = undefined>(command: Command | { type: "legalActions" }): Answer<Value> {
    if (!link) return Promise.resolve({ ok: false, error: NOT_IN_A_ROOM });
    const id = prefix + (++requests).toString(36);
    const answered = wait<Value>(id);
    link.request({ ...command, id });
    publish({});
    return answered;
  }

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    getSnapshot: () => snapshot,
    open(opening) {
      entered = undefined;
      return begin({ ...opening, type: "open", protocol: PROTOCOL, token: ids.token() });
    },
    enter(room, token = stored(room) ?? ids.token()) {
      entered = { room, token };
      return begin({ type: "enter", protocol: PROTOCOL, token, room });
    },
    join(name) {
      // Stored first, so that a reload before the answer still finds the seat.
      if (entered) stored(entered.room, entered.token);
      return ask({ type: "join", name });
    },
    addBot: (level) => ask({ type: "addBot", level }),
    remove: (name) => ask({ type: "remove", name }),
    start: () => ask({ type: "start" }),
    move(action) {
      const { number: match = 0, revision = 0 } = snapshot.match ?? {};
      return ask({ type: "move", action, at: { match, revision } });
    },
    legalActions: () => ask({ type: "legalActions" }),
    leave: () => ask({ type: "leave" }),
    takeBack: () => ask({ type: "return" }),
    rematch: () => ask({ type: "rematch" }),
    close() {
      hangUp(NOT_IN_A_ROOM);
      publish(CLOSED);
    },
  };
}
