import type { Refusal, Result } from "game-rules-core";
import type { Command } from "../room/inputs.js";
import { PROTOCOL, type Greeting, type HostMessage, type Scene } from "../protocol/messages.js";
import { patched } from "../protocol/patch.js";
import { openLink, type Link } from "./link.js";
import { query } from "./query.js";
import {
  CLOSED,
  matchAfter,
  noticesIn,
  withNews,
  withOwnDeadlines,
  type CodeIn,
  type Rulebooks,
  type Snapshot,
} from "./snapshot.js";
import type { Answer, Client, ClientOptions } from "./types.js";

const NOT_IN_A_ROOM = { code: "closed", message: "The client is in no room." };

/** The key under which the answer to a greeting is awaited. No request has it as its id. */
const GREETING = "greeting";

/** In place of a room's id, the key of the token for quick matches. No id has a space. */
const QUICK_MATCHES = "quick matches";

/**
 * Makes a client, which connects when it opens or enters a room and stays connected by itself. Name
 * your rulebooks as a type, and views are typed though no rules are bundled.
 *
 * @typeParam AppCode - The codes with which your host's `allow` refuses.
 * @example
 * ```ts
 * import { createClient } from "game-rules-rooms/client";
 * import type { goose } from "goose-rules/rulebook";
 * import { Clock, Ids, WebSocketClient } from "nullables";
 *
 * const client = createClient<{ goose: typeof goose }>({
 *   connect: (options) => WebSocketClient.create().connect("/rooms", options),
 *   clock: Clock.create(),
 *   ids: Ids.create(),
 * });
 * client.subscribe(() => console.log(client.getSnapshot().match?.view.positions));
 * ```
 */
export function createClient<Books extends Rulebooks = Rulebooks, AppCode extends string = never>(
  options: ClientOptions,
): Client<Books, CodeIn<Books> | AppCode>;
export function createClient(options: ClientOptions): Client {
  const { connect, clock, ids, storage } = options;
  const listeners = new Set<() => void>();
  const waiting = new Map<string, (result: Result<unknown, Refusal>) => void>();
  const prefix = ids.token().slice(-12);
  let requests = 0;
  let snapshot = CLOSED;
  let link: Link | undefined;
  /** The latest call's. Its token may be swapped for one that another tab has stored. */
  let first: Greeting | undefined;
  let signedIn: boolean | undefined;
  /** One token serves all of a guest's quick matches, so that two of their tabs never play each other. */
  let guestToken: string | undefined;
  /** The quick match that is being waited for. */
  let queued: { ask: string; answer: Answer<string> } | undefined;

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
      if (token && !signedIn) storage?.set(`rooms.v1.${room}`, token);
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
    link = queued = undefined;
    for (const id of waiting.keys()) answer(id, { ok: false, error });
  }

  function begin(asked: Greeting): Answer<string> {
    hangUp(NOT_IN_A_ROOM);
    first = asked;
    let scene: Scene | undefined;
    let lead = Infinity;

    function greeting(): Greeting {
      const { token } = first ?? asked;
      if (!scene || queued) return { ...asked, token };
      const { room, seat, match } = scene;
      const since = match ? { match: match.number, revision: match.revision, seat } : undefined;
      return { type: "enter", protocol: PROTOCOL, token, room: room.id, since };
    }

    function onMessage(message: HostMessage) {
      const { n, patch, now, id, error, actions } = message;
      const { token } = first ?? asked;
      const before = scene;
      const { room, seat } = (scene = patched(scene, patch) as Scene);
      const isNewRoom = room.id !== before?.room.id;
      const old = isNewRoom ? CLOSED : snapshot;
      const match = matchAfter(scene, old.match, message);
      // The network's delay adds to the lead of this clock over the host's, so the smallest lead is the truest.
      if (now !== undefined) lead = Math.min(n === 1 ? Infinity : lead, clock.now() - now);
      if (n === 1) signedIn = message.signedIn;
      if (isNewRoom && seat !== null) stored(room.id, token);
      if (!room.waitingFor || seat === null) queued = undefined;
      answer(GREETING, { ok: true, value: room.id });
      if (id) answer(id, error ? { ok: false, error } : { ok: true, value: actions });
      publish({
        status: "online",
        error: null,
        room: room === before?.room ? old.room : withOwnDeadlines(room, lead),
        seat,
        token: seat === null || signedIn ? null : token,
        match,
        notices: withNews(old.notices, noticesIn(message, match)),
        chat: withNews(old.chat, message.chat),
        removed: message.removed ?? (n > 1 && old.removed),
        wantsSeat: message.wantsSeat ?? (n > 1 && old.wantsSeat),
      });
    }

    link = openLink({
      connect,
      clock,
      seed: parseInt(prefix.slice(-6), 36) || 0,
      greeting,
      onMessage,
      onLost(error) {
        // The same error keeps its identity, so that a failed retry is no change.
        const isSame = error?.message === snapshot.error?.message;
        publish({ status: "offline", error: isSame ? snapshot.error : error });
      },
      onRefused(error) {
        hangUp(error);
        publish({ ...CLOSED, error });
      },
    });
    const answered = wait<string>(GREETING);
    publish({ ...CLOSED, status: "connecting" });
    return answered;
  }

  const nextId = () => prefix + (++requests).toString(36);

  function ask<Value = undefined>(command: Command | { type: "legalActions" }): Answer<Value> {
    if (!link) return Promise.resolve({ ok: false, error: NOT_IN_A_ROOM });
    const id = nextId();
    const answered = wait<Value>(id);
    link.request({ ...command, id });
    publish({});
    return answered;
  }

  function close() {
    hangUp(NOT_IN_A_ROOM);
    publish(CLOSED);
  }

  function askToSit(type: "join" | "askForSeat", name = "") {
    if (first?.type === "enter" && snapshot.seat === null) {
      // Tabs that share a storage are one person, so a token that is there already is kept.
      const token = stored(first.room) ?? first.token;
      // It is stored before the answer comes, so that a reload in between still finds the seat.
      stored(first.room, token);
      if (token !== first.token) {
        first = { ...first, token };
        link?.redial();
      }
    }
    return ask({ type, name });
  }

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    getSnapshot: () => snapshot,
    open: ({ name = "", ...settings }) =>
      begin({ ...settings, name, type: "open", protocol: PROTOCOL, token: ids.token() }),
    enter: (room, token = stored(room) ?? ids.token()) =>
      begin({ type: "enter", protocol: PROTOCOL, token, room }),
    quickMatch({ name = "", ...wanted }) {
      const ask = JSON.stringify(wanted);
      if (queued?.ask === ask) return queued.answer;
      const token = (guestToken = stored(QUICK_MATCHES) ?? guestToken ?? ids.token());
      stored(QUICK_MATCHES, token);
      const request = nextId();
      const answer = begin({
        ...wanted,
        name,
        type: "quickMatch",
        protocol: PROTOCOL,
        token,
        request,
      });
      queued = { ask, answer };
      return answer;
    },
    join: (name) => askToSit("join", name),
    askForSeat: (name) => askToSit("askForSeat", name),
    addBot: (level) => ask({ type: "addBot", level }),
    remove: (name) => ask({ type: "remove", name }),
    readmit: (name) => ask({ type: "readmit", name }),
    start: () => ask({ type: "start" }),
    move(action) {
      const { number: match = 0, revision = 0 } = snapshot.match ?? {};
      return ask({ type: "move", action, at: { match, revision } });
    },
    legalActions: () => ask({ type: "legalActions" }),
    leave() {
      // A `leave` would follow the greeting, by when a match may have begun and leaving would lose it.
      if (queued && !snapshot.room)
        return (close(), Promise.resolve({ ok: true, value: undefined }));
      queued = undefined;
      return ask({ type: "leave" });
    },
    returnToSeat: () => ask({ type: "return" }),
    declineRematch: () => ask({ type: "declineRematch" }),
    rematch: () => ask({ type: "rematch" }),
    lock: (locked) => ask({ type: "lock", locked }),
    reopen: (settings) => ask({ type: "reopen", settings }),
    say: (text) => ask({ type: "say", text }),
    list: (filter) => query(options, { ...filter, type: "list", protocol: PROTOCOL }),
    mine: (filter) => query(options, { ...filter, type: "mine", protocol: PROTOCOL }),
    peek(rooms) {
      const seats = rooms.map((room) => ({ room, token: stored(room) ?? ids.token() }));
      return query(options, { type: "peek", protocol: PROTOCOL, seats });
    },
    checkConnection: () => link?.check(),
    close,
  };
}
