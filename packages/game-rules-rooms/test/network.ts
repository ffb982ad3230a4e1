import fc from "fast-check";

/**
 * Connections in memory whose every message meets a fate: `"drop"`, `"repeat"`, or a delay, by which
 * it can overtake others.
 */
export function connectThrough(accept, clock, nextFate, onHeard = () => {}) {
  const [client, host] = [0, 1].map(() => ({ open: true, hear: () => {}, end: () => {} }));
  const endOf = (own, other) => ({
    bufferedAmount: 0,
    onMessage: (listener) => (own.hear = listener),
    onClose: (listener) => (own.end = listener),
    send(text) {
      if (!own.open) return;
      const fate = nextFate();
      const delays = fate === "drop" ? [] : fate === "repeat" ? [1, 700] : [fate];
      for (const ms of delays) {
        clock.after(ms, () => {
          if (other.open && other === client) onHeard(text);
          if (other.open) other.hear(text);
        });
      }
    },
    close(code = 1000) {
      for (const side of [own, other]) {
        clock.after(side === own ? 0 : 50, () => {
          if (side.ended) return;
          Object.assign(side, { open: false, ended: true }).end({ code });
        });
      }
      own.open = false;
    },
  });
  const hostEnd = endOf(host, client);
  accept(hostEnd);
  return { connection: endOf(client, host), cut: () => hostEnd.close(1006) };
}

/** What a host reaches the world through, until it is killed: from then on, nothing comes or goes. */
export function mortal(store, clock, nextFate) {
  let alive = true;
  const pause = (ms) => new Promise((resolve) => clock.after(ms, () => alive && resolve()));
  const remote =
    (name) =>
    async (...args) => {
      const fate = nextFate();
      await pause(typeof fate === "number" ? fate / 4 : 0);
      const result = await store[name](...args);
      await pause(1);
      // The worst failure: the work was done, and the host is told that it was not.
      if (fate === "drop") throw new Error("The database went away.");
      return result;
    };
  const calls = [
    "read",
    "append",
    "remove",
    "count",
    "versions",
    "due",
    "heartbeat",
    "find",
    "aliveUntil",
    "addNote",
    "notes",
    "search",
  ];
  return {
    kill: () => (alive = false),
    clock: { now: () => clock.now(), after: (ms, then) => clock.after(ms, () => alive && then()) },
    store: {
      ...Object.fromEntries(calls.map((name) => [name, remote(name)])),
      watch: (listener) => store.watch((...news) => nextFate() !== "drop" && listener(...news)),
    },
  };
}

export const anyFates = fc.array(fc.constantFrom(1, 1, 1, 1, 5, 5, 30, 400, "drop", "repeat"), {
  minLength: 7,
  maxLength: 40,
});
