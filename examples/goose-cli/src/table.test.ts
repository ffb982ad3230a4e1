import { expect, test } from "vitest";
import { lastReply, session, TWO_PLAYERS } from "../test/session";

const STARTED = [...TWO_PLAYERS, "move pippo 1, 2"];
const WON = [...TWO_PLAYERS, "move pippo 6, 6"];
const LEFT = [...TWO_PLAYERS, "add player paperino", "move pippo 1, 2", "leave pluto"];
const config = JSON.stringify({ GoalCell: 12, GooseCells: [] });
const badDice = (typed) => `invalid dice: ${typed} (give 2 numbers from 1 to 6)`;

test.each([
  [TWO_PLAYERS, "add player pippo", "pippo: already existing player"],
  [TWO_PLAYERS, "add player PIPPO", "PIPPO: already existing player"],
  [["add player pippo"], "move pippo 1, 2", "too few players: the game needs 2, and has 1"],
  [TWO_PLAYERS, "move Uncle Scrooge 1, 2", "Uncle Scrooge: unknown player"],
  [TWO_PLAYERS, "move pluto 1, 2", "pluto: not your turn, pippo is next one to move"],
  [STARTED, "add player paperino", "paperino: cannot join, the game has already started"],
  [WON, "move pluto 1, 2", "the game is over: pippo has won"],
  [STARTED, "move pluto 7, 1", badDice("7, 1")],
  [STARTED, "move pluto 1 0", badDice("1, 0")],
  [STARTED, "move pluto -1, 2", badDice("-1, 2")],
  [STARTED, "move pluto 1.5, 0x2", badDice("1.5, 0x2")],
  [STARTED, "move pluto 3", badDice("3")],
  [STARTED, "move pluto 1 2 3", badDice("1, 2, 3")],
  [STARTED, "leave paperino", "paperino: unknown player"],
  [STARTED, "leave", "missing name: try leave pippo"],
  [LEFT, "leave pluto", "pluto: has left the game"],
  [LEFT, "move pluto", "pluto: has left the game"],
  [WON, "leave pluto", "the game is over: pippo has won"],
  [WON, "odds", "the game is over: pippo has won"],
  [[], "odds", "too few players: the game needs 2, and has 0"],
  [TWO_PLAYERS, "add player pip\u200bpo", "pip\u200bpo: already existing player"],
  ...["\u200b", "\u2800", "\u3164"].map((name) => [
    [],
    `add player ${name}`,
    "cannot join, a name must have a character that can be seen.",
  ]),
  [STARTED, "dance", "unknown command: dance (type help for the list)"],
  [STARTED, "move", "missing name: try move pippo"],
  [[], 'add player ""', "missing name: try add player pippo"],
  [[], "add player \x1b[2Ja", "\\u001b[2Ja: a name cannot hold control characters"],
  [[], "\x07\u202e", "unknown command: \\u0007\\u202e (type help for the list)"],
])("after %j, %j is refused and changes nothing", async (before, command, reply) => {
  const { lines } = await session([...before, "status", command, "status"], { config });
  const [statusBefore, ...after] = lines.slice(before.length);
  expect(after).toEqual([reply, statusBefore]);
});

test("a refused first move does not start the game", async () => {
  const commands = [...TWO_PLAYERS, "move pippo 7, 7", "add player paperino"];
  expect(await lastReply(commands)).toBe("players: pippo, pluto, paperino");
});

test("the rules' limits on players and names are passed on", async () => {
  const crowd = [..."abcdefghijklmnopq"].map((name) => `add player ${name}`);
  expect(await lastReply(crowd)).toMatch(/^q: cannot join, .*16/);
  expect(await lastReply([`add player ${"n".repeat(101)}`])).toMatch(/cannot join, .*100/);
});

test.each([
  [[], "status: no players yet"],
  [["add player pippo"], "status: pippo is in position 0, pippo is next one to move"],
  [STARTED, "status: pippo is in position 3, pluto is in position 0, pluto is next one to move"],
  [
    LEFT,
    "status: pippo is in position 3, pluto has left, paperino is in position 0, paperino is next one to move",
  ],
  [WON, "status: pippo is in position 12, pluto is in position 0, pippo has won"],
])("after %j, the status is %j", async (before, status) => {
  expect(await lastReply([...before, "status"], { config })).toBe(status);
});

test.each([
  [TWO_PLAYERS, "players: pippo"],
  [["add player pluto"], "no players left"],
  [STARTED, "pluto leaves the game. pippo Wins!!"],
])("after %j, leaving gives %j", async (before, reply) => {
  expect(await lastReply([...before, 'LEAVE "Pluto"'])).toBe(reply);
});

test("--places plays on after the win, and a player who has finished stays out of it", async () => {
  const commands = [
    ...[...TWO_PLAYERS, "add player minni", "move pippo 4, 4"],
    ...["move pippo", "leave pippo", "odds", "status", "leave pluto", "status"],
  ];
  const board = { goal: 8, dice: { count: 2, sides: 6 }, overshoot: "win", occupied: "share" };
  const disk = { files: { "short.json": JSON.stringify(board) } };
  const { lines } = await session(commands, { args: ["--places", "--board", "short.json"], disk });
  expect(lines.slice(3)).toEqual([
    "pippo rolls 4, 4. pippo moves from 0 to 8. pippo Wins!!",
    "pippo: has already finished",
    "pippo: has already finished",
    "odds: pippo has already won",
    "status: pippo has finished in place 1, pluto is in position 0, minni is in position 0, pluto is next one to move",
    "pluto leaves the game. pluto comes 3rd. minni comes 2nd.",
    "status: pippo has finished in place 1, pluto has left in place 3, minni has finished in place 2, pippo has won",
  ]);
});
