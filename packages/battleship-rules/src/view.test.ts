import { expect, test } from "vitest";
import { battle, fireAt, fireAtRandom } from "../test/matches.js";
import { createBattleship, play, replay, seededRandom, stateOf, unwrap, viewOf } from "./index.js";

const VIEWERS = [0, 1, "spectator"];
const after = (match, target) => unwrap(play(match, 0, fireAt(target)));

test.each(VIEWERS)(
  "for viewer %s, a side's parts keep their identity until it is hit",
  (viewer) => {
    const start = battle({}, "E3");
    const [before, missed, hit] = [start, after(start, "A4"), after(start, "A1")].map((match) =>
      viewOf(match, viewer),
    );
    for (const part of ["fleets", "afloat"]) {
      expect(missed[part][0]).toBe(before[part][0]);
      expect(missed[part][1]).toBe(before[part][1]);
      expect(hit[part][0]).toBe(before[part][0]);
    }
  },
);

test.each(["squares", "name", "anonymous"])(
  "with sinking by %s, a view does not depend on those that were asked for before",
  (sinking) => {
    const start = battle({ sinking });
    const positions = [1, 2, 3].flatMap((seed) => [
      ...replay(fireAtRandom(start, seededRandom(seed))),
    ]);
    const branches = ["A1", "B1", "E3", "A4"].map((target) => after(start, target));
    for (const match of [...positions.toReversed(), ...branches]) {
      const fresh = createBattleship(start.game.setup);
      for (const viewer of VIEWERS) {
        expect(viewOf(match, viewer)).toEqual(fresh.view(stateOf(match), viewer));
      }
    }
  },
);
