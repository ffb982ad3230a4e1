import { Clock, Ids, Log, Random } from "nullables";
import { createClient } from "../src/client/index.js";
import { createHost, memoryStore } from "../src/host/index.js";
import { restoreRoom } from "../src/index.js";
import { secrets } from "./games.js";
import { connectThrough, mortal } from "./network.js";

/**
 * Two hosts on one store, which clients dial in turn. While `stormy`, each message and each call to the
 * store meets the next of the fates. `instant` is one host whose store takes no time.
 */
export function createCluster({ fates = [1], instant = false, ...options }) {
  const [clock, ids, store] = [Clock.createNull({ now: 1e6 }), Ids.createNull(), memoryStore()];
  const [random, log] = [Random.createNull({ seed: 1 }), Log.createNull()];
  let [fated, dialled] = [0, 0];
  const nextFate = () => (cluster.stormy ? fates[fated++ % fates.length] : 1);

  function startHost(changes) {
    const { kill, ...outside } = mortal(store, clock, nextFate);
    const services = instant ? { store, clock } : outside;
    const host = createHost({
      rulebooks: [secrets],
      ids,
      random,
      log,
      ...services,
      ...options,
      ...changes,
    });
    return { host, kill, cuts: [] };
  }
  const hosts = Array.from({ length: instant ? 1 : 2 }, () => startHost());

  function kill(which) {
    hosts[which].kill();
    for (const cut of hosts[which].cuts) cut();
    hosts[which] = undefined;
  }

  const cluster = {
    clock,
    store,
    stormy: false,
    restart(which, changes) {
      kill(which % 2);
      hosts[which % 2] = startHost(changes);
    },
    async outage(ms) {
      hosts.forEach((_, which) => kill(which));
      await clock.advance(ms);
      hosts.forEach((_, which) => (hosts[which] = startHost()));
    },
    /** `heard` is every message with its time. */
    client(identity) {
      const heard = [];
      const connect = async () => {
        const { host, cuts } = hosts[dialled++ % hosts.length];
        const accept = identity ? (connection) => host.acceptAs(identity, connection) : host.accept;
        const hear = (text) => heard.push([clock.now(), text]);
        const { connection, cut } = connectThrough(accept, clock, nextFate, hear);
        cuts.push(cut);
        return connection;
      };
      return { ...createClient({ connect, clock, ids }), heard };
    },
    /** Waits for an answer in calm weather. */
    done: async (answer) => (await Promise.all([answer, clock.advance(200)]))[0],
    read: async (id) => restoreRoom(undefined, await store.read(id, 0), [secrets]),
  };
  return cluster;
}
