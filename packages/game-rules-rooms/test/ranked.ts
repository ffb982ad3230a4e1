import { unwrap } from "game-rules-core";
import { READY } from "./games.js";
import { createWorld } from "./world.js";

export const DAY_MS = 86_400_000;
export const RANKED = { game: "secrets", players: 2, turnSeconds: 30, absence: "resign" };
export const as = (name) => ({ as: { person: `id-${name}`, name } });

/** A world with a ranked queue. `results` has each `over` event that `alongside` has committed. */
export function createRankedWorld({ queue, ...options } = {}) {
  const results = [];
  const hook = { isFailing: false };
  function alongside(_before, _after, events) {
    const endings = events.filter(({ type }) => type === "over");
    if (endings.length === 0) return undefined;
    return async () => {
      if (hook.isFailing) throw new Error("The ratings are locked.");
      for (const { winners, losers, abandoned, queue } of endings) {
        results.push({ winners, losers, abandoned, queue });
      }
    };
  }
  const queues = { ranked: { ...RANKED, ...queue } };
  const world = createWorld({ queues, alongside, ...options });

  /** Ann and Bo meet in the queue. Unless they are `unready`, each has made one move, and Ann is in turn. */
  async function matched({ unready = false } = {}) {
    const people = ["Ann", "Bo"].map((name) => world.client(as(name)));
    for (const person of people) world.id = unwrap(await person.quickMatch({ queue: "ranked" }));
    await world.clock.advance(0);
    if (!unready) for (const person of people) unwrap(await person.move(READY));
    await world.clock.advance(0);
    return people;
  }
  return Object.assign(world, { results, hook, matched });
}
