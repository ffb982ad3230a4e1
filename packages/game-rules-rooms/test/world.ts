import { unwrap } from "game-rules-core";
import { Clock, Ids, Log, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";
import { createClient } from "../src/client/index.js";
import { createHost, memoryStore } from "../src/host/index.js";
import { secrets } from "./games.js";

/** A host and its clients, with no socket, on one nulled clock. */
export function createWorld(options = {}) {
  const [clock, ids, log] = [Clock.createNull({ now: 1e6 }), Ids.createNull(), Log.createNull()];
  const store = options.store ?? memoryStore();
  const world = {
    clock,
    ids,
    store,
    errors: log.trackEntries(),
    startHost,
    client,
    lobby,
    playing,
  };

  function startHost(changes = {}) {
    const random = Random.createNull({ seed: 1 });
    const host = createHost({
      rulebooks: [secrets],
      store,
      clock,
      ids,
      log,
      random,
      ...options,
      ...changes,
    });
    const server = WebSocketServer.createNull({ clock });
    server.onConnection((connection, { headers: { identity } }) =>
      identity
        ? host.acceptAs(JSON.parse(decodeURIComponent(identity)), connection)
        : host.accept(connection),
    );
    return Object.assign(world, { host, server }).server;
  }

  /** `as` signs it in. `received` is every message, and `wire` the latest connection. */
  function client({ server, as, ...changes } = {}) {
    const received = [];
    const connect = async () => {
      const headers = as && { identity: encodeURIComponent(JSON.stringify(as)) };
      own.wire = await (server ?? world.server).simulateConnection({ headers });
      own.wire.onMessage((text) => received.push(text));
      return own.wire;
    };
    const own = { ...createClient({ connect, clock, ids, ...changes }), received };
    return Object.defineProperty(own, "now", { get: () => own.getSnapshot() });
  }

  async function lobby(opening = {}, names = ["Ann", "Bo"]) {
    const people = names.map(() => client());
    world.id = unwrap(await people[0].open({ game: "secrets", name: names[0], ...opening }));
    for (const [seat, person] of [...people.entries()].slice(1)) {
      unwrap(await person.enter(world.id));
      unwrap(await person.join(names[seat]));
    }
    await clock.advance(0);
    return people;
  }

  async function playing(opening, names) {
    const people = await lobby(opening, names);
    if (people.length === 1) unwrap(await people[0].addBot());
    unwrap(await people[0].start());
    await clock.advance(0);
    return people;
  }

  startHost();
  return world;
}

export const namesSeenBy = ({ now }) => now.room.seats.map(({ name }) => name);
export const typesSeenBy = ({ now }) => now.match.events.map(({ type }) => type);
export const noticesSeenBy = ({ now }) => now.notices.map(({ type, name }) => `${type} ${name}`);

/** A store that can be made to fail, or to hang. */
export function unreliable(store = memoryStore()) {
  const state = { down: false, hung: undefined };
  const guarded = ([name, method]) => [
    name,
    name === "watch"
      ? method
      : async (...args) => {
          await state.hung;
          if (state.down) throw new Error("The database went away.");
          return method(...args);
        },
  ];
  return Object.assign(state, { store: Object.fromEntries(Object.entries(store).map(guarded)) });
}

export const codeOf = async (answer) => (await answer).error?.code;
