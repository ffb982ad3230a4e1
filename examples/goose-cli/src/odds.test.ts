import { expect, test } from "vitest";
import { lastReply, session, TWO_PLAYERS } from "../test/session";

const FOUR_PLAYERS = [...TWO_PLAYERS, "add player qui", "add player quo"];

test.each([
  ["kata", [...TWO_PLAYERS], "odds: pippo 51.2%, pluto 48.8% (exact)"],
  ["traditional", [...TWO_PLAYERS], "odds: pippo 39.4%, pluto 38.0%, a draw 22.6% (exact)"],
  [
    "snakesAndLadders",
    [...TWO_PLAYERS, "odds", ...FOUR_PLAYERS.slice(2)],
    "odds: pippo 26.0%, pluto 25.3%, qui 24.7%, quo 24.0% (exact)",
  ],
])("the odds on %s", async (board, before, reply) => {
  expect(await lastReply([...before, "odds"], { args: ["--board", board] })).toBe(reply);
});

test("a game too large to solve is estimated, without those who have left", async () => {
  expect(await lastReply([...FOUR_PLAYERS, "move pippo 4, 5", "leave qui", "odds"])).toMatch(
    /^odds: pippo [\d.]+%, pluto [\d.]+%, quo [\d.]+% \(estimated, give or take 1\.0%\)$/,
  );
});

test("asking for the odds throws no dice", async () => {
  const play = (...asked) =>
    session([...TWO_PLAYERS, ...asked, "move pippo"], { args: ["--seed=1"] });
  expect((await play("odds")).lines.at(-1)).toBe((await play()).lines.at(-1));
});
