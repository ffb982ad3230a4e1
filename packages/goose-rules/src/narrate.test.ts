import { expect, test } from "vitest";
import { throwsFrom } from "../test/table.js";
import { boards, narrate, plainEnglish } from "./index.js";

const { kata, traditional, snakesAndLadders } = boards;

test.each([
  [[0, 0], [3, 5], "pippo rolls 3, 5. pippo moves from 0 to 8."],
  [[0, 0], [2, 4], "pippo rolls 2, 4. pippo moves from 0 to The Bridge. pippo jump to 12."],
  [
    [0, 0],
    [2, 3],
    "pippo rolls 2, 3. pippo moves from 0 to 5, The Goose. pippo moves again and goes to 10.",
  ],
  [
    [0, 0],
    [4, 5],
    "pippo rolls 4, 5. pippo moves from 0 to 9, The Goose. pippo moves again and goes to 18, The Goose. pippo moves again and goes to 27, The Goose. pippo moves again and goes to 36.",
  ],
  [
    [7, 12],
    [1, 4],
    "pippo rolls 1, 4. pippo moves from 7 to 12. On 12 there is pluto, who returns to 7.",
  ],
  [
    [53, 0],
    [6, 6],
    "pippo rolls 6, 6. pippo moves from 53 to 63. pippo bounces! pippo returns to 61.",
  ],
  [
    [0, 12],
    [2, 4],
    "pippo rolls 2, 4. pippo moves from 0 to The Bridge. pippo jump to 12. On 12 there is pluto, who returns to 0.",
  ],
  [[57, 0], [3, 3], "pippo rolls 3, 3. pippo moves from 57 to 63. pippo Wins!!"],
])("the kata's wording from %j with %j", (positions, dice, text) => {
  expect(throwsFrom(kata, positions, dice).text).toBe(text);
});

test.each([
  [
    traditional,
    [60],
    [3, 4],
    "pippo returns to 59, The Goose. pippo moves again and goes to 52, The Prison.",
  ],
  [
    { ...kata, geese: [4] },
    [2],
    [1, 1],
    "pippo moves again and goes to The Bridge. pippo jump to 12.",
  ],
  [traditional, [1, 8], [3, 4], "On 8 there is pluto, so pippo returns to 1."],
  [traditional, [28], [1, 2], "31, The Well. Nobody can reach the goal. It is a draw."],
  [
    { ...snakesAndLadders, jumps: [{ from: 4, to: 14 }] },
    [0],
    [4],
    "pippo rolls 4. pippo moves from 0 to 4. pippo jump to 14.",
  ],
  [snakesAndLadders, [99], [4], "pippo rolls 4. pippo would pass the goal, and stays on 99."],
])("other squares, case %#", (board, positions, dice, text) => {
  expect(throwsFrom(board, positions, dice).text).toContain(text);
});

test("phrases can be replaced or silenced one by one, and each throw gets a line", () => {
  const { events } = throwsFrom(kata, [0, 0], [2, 3], [1, 2]);
  const phrases = {
    rolled: () => "",
    square: (number, special) => (special ? "un'oca" : `${number}`),
    moved: ({ player, to }) => `${player} va su ${to}.`,
  };
  expect(narrate(events, ["Ada", "Bo"], phrases)).toBe(
    "Ada va su un'oca. Ada moves again and goes to 10.\nBo va su 3.",
  );
});

test.each([
  [kata, [0], [2, 4], "Ann rolls 2 and 4. Ann moves from 0 to 6, the Bridge. Ann jumps to 12."],
  [kata, [0], [2, 3], "to 5, a goose. Ann moves as far again, to 10."],
  [kata, [53], [6, 6], "to 63. That is too far, so Ann bounces back to 61."],
  [kata, [7, 12], [1, 4], "to 12. Bo was on 12, and is sent to 7."],
  [kata, [57], [3, 3], "to 63. Ann wins!"],
  [
    traditional,
    [0],
    [5, 4],
    "From the start, a throw of 5 and 4 is special: Ann leaps straight to 53.",
  ],
  [traditional, [55], [1, 2], "to 58, Death. Ann goes back to 0."],
  [traditional, [1, 8], [3, 4], "Bo is already on 8, so Ann returns to 1."],
  [traditional, [16], [1, 2], "to 19, the inn. Ann misses a turn for the inn."],
  [traditional, [1, 31], [1, 2], "Bo is held in the Well, and misses a turn."],
  [snakesAndLadders, [0], [4], "Ann moves from 0 to 4, a ladder. Ann climbs up to 14."],
  [snakesAndLadders, [12], [4], "to 16, a snake. Ann slides down to 6."],
  [snakesAndLadders, [99], [4], "That would pass the goal, so Ann stays on 99."],
  [{ ...kata, startOn: [2, 7, 12] }, [0], [1, 2], "Ann needs a throw of 2, 7 or 12 to start."],
  [{ ...kata, again: "doubles" }, [0], [1, 1], "to 2. Ann throws again."],
  [{ ...kata, goal: 10, geese: [], jumps: [] }, [0], [6, 6], "Ann moves from 0 to 10. That is too"],
])("plain English, case %#", (board, positions, dice, text) => {
  const { events } = throwsFrom(board, positions, dice);
  expect(narrate(events, ["Ann", "Bo"], plainEnglish)).toContain(text);
});

test("wording with no phrase for an opening tells it as a move", () => {
  const { events, text } = throwsFrom(traditional, [0, 0], [4, 5]);
  expect(text).toBe("pippo rolls 4, 5. pippo moves from 0 to 53.");
  const phrases = { rolled: undefined, moved: ({ to }) => `Va su ${to}.` };
  expect(narrate(events, ["Ada", "Bo"], phrases)).toBe("Ada rolls 4, 5. Va su 53.");
});
