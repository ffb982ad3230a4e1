import fc from "fast-check";
import { describeWithChromium } from "tooling/chromium";
import { beforeAll, describe, expect, test } from "vitest";
import { useSite } from "../test/page";
import { Clock } from "./index";

// A scenario also runs in the page, so it uses only its argument.
function contract(run) {
  test("a wait moves the time on, and is tracked", async () => {
    const outcome = await run(async (clock) => {
      const [waits, start] = [clock.trackWaits(), clock.now()];
      await clock.wait(20);
      await clock.wait(-1);
      return [clock.now() > start, waits.data];
    });
    expect(outcome).toEqual([true, [20, -1]]);
  });

  test("timers fire in order, unless cancelled or very long", async () => {
    const outcome = await run(async (clock) => {
      const fired = [];
      const delays = [2 ** 31, 2 ** 32, Infinity, 0, 10, 5];
      const cancels = delays.map((ms) => clock.after(ms, () => fired.push(ms)));
      cancels.at(-1)();
      await clock.wait(30);
      for (const cancel of cancels) cancel();
      return fired;
    });
    expect(outcome).toEqual([0, 10]);
  });

  test("a repeating timer can stop itself", async () => {
    const outcome = await run(async (clock) => {
      let ticks = 0;
      await new Promise((resolve) => {
        const stop = clock.every(2, () => ++ticks === 3 && resolve(stop()));
      });
      await clock.wait(20);
      return ticks;
    });
    expect(outcome).toBe(3);
  });

  test("a loop that waits for no time lets a timer fire", async () => {
    const outcome = await run(async (clock) => {
      const ended = [];
      for (const ms of [0, -1, 1e-9]) {
        let ready = false;
        clock.after(3, () => (ready = true));
        while (!ready) await clock.wait(ms);
        ended.push(ms);
      }
      return ended;
    });
    expect(outcome).toEqual([0, -1, 1e-9]);
  });

  test("an aborted wait or timeout rejects with the reason", async () => {
    const outcome = await run(async (clock) => {
      const controller = new AbortController();
      const attempts = () => [
        clock.wait(Infinity, controller),
        clock.timeout(Infinity, () => new Promise(() => undefined), controller),
      ];
      clock.after(1, () => controller.abort("enough"));
      const during = await Promise.allSettled(attempts());
      return [...during, ...(await Promise.allSettled(attempts()))].map(({ reason }) => reason);
    });
    expect(outcome).toEqual(Array(4).fill("enough"));
  });

  test("a timeout passes on the work's result or failure, or else stops the work", async () => {
    const outcome = await run(async (clock) => {
      let given;
      const slow = (signal) => clock.wait(Infinity, { signal: (given = signal) });
      return [
        await clock.timeout(2 ** 31, () => clock.wait(5).then(() => "done")),
        await clock.timeout(2 ** 31, () => JSON.parse("{")).catch(({ name }) => name),
        await clock.timeout(5, slow).catch(({ name, code }) => `${name} ${code}`),
        given.aborted,
      ];
    });
    expect(outcome).toEqual(["done", "SyntaxError", "TimeoutError timeout", true]);
  });

  test("refuses a delay that is no number, and a repeat of no length", async () => {
    const outcome = await run(async (clock) => {
      const attempts = [clock.wait(NaN), clock.wait(), (async () => clock.every(0, () => 0))()];
      return (await Promise.allSettled(attempts)).map(({ reason }) => reason.name);
    });
    expect(outcome).toEqual(Array(3).fill("RangeError"));
  });
}

describe("Clock, real", () => {
  contract((scenario) => scenario(Clock.create()));

  test("tells the platform's time, and cannot be advanced", async () => {
    const [before, now, after] = [Date.now(), Clock.create().now(), Date.now()];
    expect(before <= now && now <= after).toBe(true);
    await expect(Clock.create().advance(1)).rejects.toThrow("Only a nulled Clock");
  });
});

describeWithChromium("Clock, in Chromium", () => {
  const site = useSite();
  let page;
  beforeAll(async () => void (page = await site.open()));
  contract((scenario) => page.evaluate(`(${scenario})(nullables.Clock.create())`));

  test("Random, Ids, Log and a nulled Clock work there too", async () => {
    const outcome = await page.evaluate(async () => {
      const clock = nullables.Clock.createNull();
      await Promise.all([clock.wait(5), clock.advance(7)]);
      nullables.Log.create().info("hello");
      return [
        clock.now(),
        nullables.Random.create().int(4, 4),
        nullables.Ids.create().uuid().length,
      ];
    });
    expect(outcome).toEqual([7, 4, 36]);
  });
});

describe("Clock, nulled", () => {
  contract(async (scenario) => {
    const clock = Clock.createNull();
    return (await Promise.all([scenario(clock), clock.advance(1000)]))[0];
  });

  test("starts at 0, or at the given time", () => {
    const starts = [undefined, 1000, new Date(1000), "1970-01-01T00:00:01Z"];
    expect(starts.map((now) => Clock.createNull({ now }).now())).toEqual([0, 1000, 1000, 1000]);
    expect(() => Clock.createNull({ now: "soon" })).toThrow(RangeError);
  });

  test("a short chain of empty waits takes no time, and an endless one lets advance end", async () => {
    const clock = Clock.createNull();
    let fired = 0;
    const again = () => clock.after(0, () => (fired++, again()));
    again();
    await clock.advance(0);
    expect(fired).toBe(1000);
    await clock.advance(5);
    expect(fired).toBe(1005);
  });

  test("overlapping advances add up, and none goes backwards", async () => {
    const clock = Clock.createNull();
    await Promise.all([clock.advance(10), clock.advance(5)]);
    await expect(clock.advance(-1)).rejects.toThrow(RangeError);
    expect(clock.now()).toBe(15);
  });

  test("each timer fires at exactly its time, however the time is advanced", async () => {
    const ms = fc.oneof(
      fc.nat(5),
      fc.integer({ min: 2 ** 31 - 2, max: 2 ** 31 + 1 }),
      fc.maxSafeNat().map((n) => n % 2 ** 34),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(ms), fc.array(ms, { minLength: 1 }), async (delays, steps) => {
        const clock = Clock.createNull();
        const fired = [];
        for (const delay of delays) clock.after(delay, () => fired.push([delay, clock.now()]));
        for (const step of steps) await clock.advance(step);
        const total = steps.reduce((sum, step) => sum + step);
        const due = delays.filter((delay) => delay <= total).sort((a, b) => a - b);
        expect([clock.now(), fired]).toEqual([total, due.map((delay) => [delay, delay])]);
      }),
    );
  });
});

test("both twins fire any set of timers alike", async () => {
  // Timers of different short lengths are left out: a busy machine can reorder them.
  const timer = fc.record({
    ms: fc.constantFrom(3, 2 ** 31 - 1, 2 ** 31, 2 ** 40, Infinity),
    cancels: fc.nat(9),
  });
  async function scenario(clock, timers, pollMs) {
    const fired = [];
    const cancels = timers.map(({ ms, cancels: other }, index) =>
      clock.after(ms, () => (fired.push(index), cancels[other]?.())),
    );
    let ready = false;
    clock.after(3, () => (ready = true));
    while (!ready) await clock.wait(pollMs);
    for (const cancel of cancels) cancel();
    return fired;
  }
  await fc.assert(
    fc.asyncProperty(fc.array(timer), fc.constantFrom(0, 0.5, 1, 3), async (...script) => {
      const clock = Clock.createNull();
      const [nulled] = await Promise.all([scenario(clock, ...script), clock.advance(4)]);
      expect(nulled).toEqual(await scenario(Clock.create(), ...script));
    }),
    { numRuns: 50 },
  );
});
