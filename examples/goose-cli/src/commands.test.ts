import { expect, test } from "vitest";
import { lastReply } from "../test/session";

test.each([
  ["ADD  Player\tpippo ", "  MOVE   PIPPO   3 ,5 ", "pippo"],
  ["add player pippo", "move pippo 3,5", "pippo"],
  ["add player pippo", "move pippo, 3 5", "pippo"],
  ['add player "Mary Ann"', "move mary ann 3, 5", "Mary Ann"],
  ["add player Mary  Ann", "move 'Mary Ann' 3, 5", "Mary Ann"],
  ["add player “Zoë”", "move « Zoe\u0308 » 3, 5", "Zoë"],
  ["add player O'Neil", 'move "o\'neil" 3, 5', "O'Neil"],
  ["add player Οδυσσεύς", "move ΟΔΥΣΣΕΎΣ 3, 5", "Οδυσσεύς"],
  ["add player 太郎", "move　「太郎」　３、５", "太郎"],
  ["add player 👩‍🚀", "move 👩‍🚀 3, 5", "👩‍🚀"],
  ["add player Player 3", "move player 3 3 5", "Player 3"],
  ["add player Player 3", "move player 3", "Player 3"],
  ["add player __proto__", "move __proto__", "__proto__"],
])("after %j, %j moves %s", async (add, move, name) => {
  expect(await lastReply([add, "add player Player", move], { dice: [3, 5] })).toBe(
    `${name} rolls 3, 5. ${name} moves from 0 to 8.`,
  );
});

test("a name that another begins with can still move", async () => {
  const commands = ["add player P", "add player P 3", "move P 3 5"];
  expect(await lastReply(commands)).toBe("P rolls 3, 5. P moves from 0 to 8.");
});

test("words after a player's name make an unknown player, not bad dice", async () => {
  const commands = ["add player Mary", "add player Bo", "move Mary Ann 3, 5"];
  expect(await lastReply(commands)).toBe("Mary Ann: unknown player");
});

test("a very long line is refused, and not echoed", async () => {
  expect(await lastReply([`move ${"1 ".repeat(100_000)}`])).toBe(
    "line too long: the limit is 1000 characters",
  );
});

test("the limit on a line counts characters, not UTF-16 units", async () => {
  expect(await lastReply(["🎲".repeat(1000)])).toMatch(/^unknown command/);
  expect(await lastReply(["🎲".repeat(1001)])).toMatch(/^line too long/);
});

test("with one die, a number after a name is the die", async () => {
  const commands = ["add player P", "add player Q", "move p 3"];
  expect(await lastReply(commands, { args: ["--board=snakesAndLadders"] })).toMatch(/^P rolls 3\./);
});
