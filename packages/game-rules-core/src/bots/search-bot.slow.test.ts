import { expect, test } from "vitest";
import { winnersOfEveryLine } from "../../test/every-line.js";
import { noughtsAndCrosses } from "../../test/small-games.js";

test.each([0, 1])(
  "at 5,000 iterations, no line of noughts and crosses beats it in seat %i",
  (seat) => {
    expect(winnersOfEveryLine(noughtsAndCrosses.initial, seat)).toEqual(["", `${seat}`]);
  },
);
