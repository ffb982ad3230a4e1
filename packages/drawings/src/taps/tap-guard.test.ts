import { expect, test } from "vitest";
import { SMALL_HANDS, TapGuard } from "./tap-guard.js";

const counted = (guard, times, x = 0) => times.filter((time) => guard.counts({ x, y: 0, time }));

test("a double tap counts once, and steady tapping goes on counting", () => {
  expect(counted(new TapGuard(SMALL_HANDS), [0, 250, 500, 750, 1000])).toEqual([0, 500, 1000]);
});

test("tapping does not carry over to a new screen, until it pauses", () => {
  const guard = new TapGuard(SMALL_HANDS);
  counted(guard, [0]);
  guard.screenChanged();
  expect(counted(guard, [500, 1000, 1500, 2000, 2800, 3300])).toEqual([2800, 3300]);
});

test("a tap somewhere else counts at once", () => {
  const guard = new TapGuard(SMALL_HANDS);
  counted(guard, [0]);
  guard.screenChanged();
  expect([counted(guard, [100], 20), counted(guard, [200], 120)]).toEqual([[], [200]]);
});

test("grown hands can tap neighbouring squares at once, and press a key as fast as they like", () => {
  const guard = new TapGuard();
  expect([counted(guard, [0, 200]), counted(guard, [300], 24)]).toEqual([[0], [300]]);
  const press = (time) => guard.counts({ x: -1000, y: 0, time, byKey: true });
  expect([press(400), press(410)]).toEqual([true, true]);
});
