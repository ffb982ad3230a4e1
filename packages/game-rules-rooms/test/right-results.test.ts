import fc from "fast-check";
import { expect, test } from "vitest";
import { createCluster } from "./cluster.js";
import { READY, ROLL, secrets } from "./games.js";
import { anyFates } from "./network.js";
import { RANKED } from "./ranked.js";

const NAMES = ["Ann", "Bo", "Cy"];
const QUEUE = { queue: "ranked" };
const IDLE_MS = 120_000;

/** A later release of the game. Its hosts play both versions, and the older hosts only the first. */
const create = (setup) => ({ ...secrets.create(setup), version: setup.version ?? 1 });
const older = { ...secrets, create: (setup) => create({ ...setup, version: 1 }) };
const newer = {
  ...secrets,
  create,
  setupFor: (...args) => ({ ok: true, value: { ...secrets.setupFor(...args).value, version: 2 } }),
};

const DEEDS = {
  queue: (device) => device.quickMatch(QUEUE),
  move: (device) => device.move(device.getSnapshot().match?.view.begun ? ROLL : READY),
  rematch: (device) => device.rematch(),
  leave: (device) => device.leave(),
  vanish: (device) => device.close(),
};
const EVENTS = ["queue", "queue", "move", "move", "move", "stall", "hook", "deploy", "outage"];

const anyRun = fc.record({
  script: fc.array(
    fc.tuple(
      fc.constantFrom(...Object.keys(DEEDS), ...EVENTS),
      fc.nat(3),
      fc.constantFrom(40, 500, 500, 2000, 2000, 12_000, 29_900),
    ),
    { minLength: 15, maxLength: 40 },
  ),
  fates: anyFates,
});

/** Ann keeps trying to move, as a page with a keen player does. The others stall, dodge and use two devices. */
async function simulate({ script, fates }) {
  const [committed, begun] = [[], new Set()];
  let isFailing = false;
  const cluster = createCluster({
    fates,
    rulebooks: [older],
    queues: { ranked: { ...RANKED, options: { goal: 8 } } },
    limits: { idleMs: IDLE_MS, idleMatchMs: IDLE_MS },
    alongside: (_before, room, events) => async () => {
      if (isFailing && events.some(({ type }) => type === "over")) throw new Error("Locked.");
      for (const event of events) {
        const match = `${room.id} ${event.room.matches}`;
        if (event.type === "started") begun.add(match);
        if (event.type === "over") committed.push({ match, ...event });
      }
    },
  });
  const { clock } = cluster;
  const [ann, ...devices] = [...NAMES, ...NAMES.slice(1)].map((name) =>
    cluster.client({ person: name, name }),
  );
  let isKeen = true;
  function keepPlaying() {
    const { room, match, seat, busy } = ann.getSnapshot();
    if (room?.phase === "over" && isKeen && !busy) void ann.quickMatch(QUEUE);
    else if (!busy && match?.turn.seats?.includes(seat)) void DEEDS.move(ann);
    clock.after(2000, keepPlaying);
  }
  void ann.quickMatch(QUEUE);
  keepPlaying();

  cluster.stormy = true;
  for (const [what, which, ms] of script) {
    if (what === "hook") isFailing = !isFailing;
    else if (what === "deploy") cluster.restart(which, { rulebooks: [newer] });
    else if (what === "outage") await cluster.outage(40_000);
    else if (what !== "stall") void DEEDS[what](devices[which]);
    await clock.advance(ms);
  }

  [cluster.stormy, isFailing, isKeen] = [false, false, false];
  for (const which of [0, 1]) cluster.restart(which, { rulebooks: [newer] });
  for (const device of devices) device.close();
  await clock.advance(4 * IDLE_MS);
  return { committed, begun, roomsLeft: await cluster.store.count() };
}

test("every match that began has exactly one over, and nobody loses on time that they did not have", async () => {
  const tally = { played: 0, abandoned: 0, lostOnTime: 0 };
  const property = fc.asyncProperty(anyRun, async (run) => {
    const { committed, begun, roomsLeft } = await simulate(run);
    expect(committed.map(({ match }) => match).sort()).toEqual([...begun].sort());
    expect(roomsLeft).toBe(0);
    for (const { room, losers, abandoned } of committed) {
      const late = room.members.filter(({ resigned, left }) => resigned && !left);
      expect(late.map(({ name }) => name).filter((name) => losers.includes(name))).not.toContain(
        "Ann",
      );
      tally[abandoned ? "abandoned" : late.length > 0 ? "lostOnTime" : "played"]++;
    }
  });
  await fc.assert(property, { numRuns: 30 });
  for (const count of Object.values(tally)) expect(count).toBeGreaterThan(0);
});
