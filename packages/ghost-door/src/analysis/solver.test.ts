import { solve } from "game-rules-core/solve";
import { expect, test } from "vitest";
import { createGhostDoor, unwrap } from "../index.js";
import { meanScore } from "./index.js";

test.each([{}, { doors: 2, points: 1 }, { doors: 4, ghosts: 3, points: 7 }])(
  "the general solver, which knows no formula, finds the same mean score under %o",
  (setup) => {
    const game = createGhostDoor(setup);
    const { values, exploitability } = unwrap(solve(game));
    expect([values, exploitability]).toEqual([[expect.closeTo(meanScore(game), 9)], 0]);
  },
);
