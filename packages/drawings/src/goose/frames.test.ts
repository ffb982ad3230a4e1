import { boards, createGoose, eventsSince, play, startMatch, unwrap, viewOf } from "goose-rules";
import { expect, it } from "vitest";
import { framesTo } from "./frames.js";

it("walks square by square, forwards and back, and leaps a jump", () => {
  const frames = framesTo(
    [0, 7],
    [
      { type: "moved", seat: 0, from: 61, to: 63, onto: null },
      { type: "bounced", seat: 0, from: 63, to: 58, onto: { kind: "jump" } },
      { type: "jumped", seat: 0, from: 58, to: 0 },
    ],
  );
  const path = frames.map(([at]) => at).filter((at, index, all) => at !== all[index - 1]);
  expect(path).toEqual([61, 62, 63, 62, 61, 60, 59, 58, 0]);
});

it.each(Object.entries(boards))(
  "begins and ends every turn where the rules do, on %s",
  (_, board) => {
    for (let seed = 0; seed < 30; seed++) {
      let match = startMatch(createGoose({ players: ["Ann", "Bo", "Cy"], board }), { seed });
      while (match.turn.kind === "players") {
        const before = match;
        match = unwrap(play(match, match.turn.seats[0], { type: "roll" }));
        const { positions } = viewOf(match, 0);
        const frames = framesTo(positions, eventsSince(match, before.revision, 0));
        expect([frames[0], frames.at(-1)]).toEqual([viewOf(before, 0).positions, positions]);
      }
    }
  },
);
