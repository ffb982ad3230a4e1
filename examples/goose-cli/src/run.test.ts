import { expect, test } from "vitest";
import { lastReply, session, TWO_PLAYERS } from "../test/session";

test("each command gets one reply, blank lines none, and exit ends the game", async () => {
  const commands = [
    ...TWO_PLAYERS,
    "",
    "move pippo 3, 5",
    " \t",
    "move pluto",
    "status",
    "exit",
    "status",
  ];
  expect(await session(commands, { dice: [3, 4] })).toEqual({
    lines: [
      "players: pippo",
      "players: pippo, pluto",
      "pippo rolls 3, 5. pippo moves from 0 to 8.",
      "pluto rolls 3, 4. pluto moves from 0 to 7.",
      "status: pippo is in position 8, pluto is in position 7, pippo is next one to move",
      "game terminated, goodbye!",
    ],
    errors: [],
    prompts: [],
    code: 0,
  });
});

test("no input is no output", async () => {
  expect(await session([])).toEqual({ lines: [], errors: [], prompts: [], code: 0 });
});

test("a person gets a greeting and a prompt", async () => {
  const { lines, prompts } = await session(["exit\r"], { interactive: true });
  expect([lines[0], prompts]).toEqual([expect.stringContaining("Type help"), ["> "]]);
});

test("help is a box of every command", async () => {
  const { lines } = await session(["help"]);
  expect(lines.join("\n")).toMatch(/^┌─+┐\n(│.*│\n)+└─+┘$/);
  expect(new Set(lines.map((line) => line.length)).size).toBe(1);
  expect(lines.join()).toMatch(/add player.*move.*status.*odds.*leave.*help.*exit/);
});

test("--help shows the flags, and reads nothing", async () => {
  const { lines, code } = await session(["status"], { args: ["--help", "--config", "absent"] });
  expect([lines[0], lines.at(-1)[0], code]).toEqual([expect.stringContaining("--seed N"), "└", 0]);
});

test("a seed decides the dice, and a refused move uses none", async () => {
  const thrown = (seed, ...refused) =>
    lastReply([...TWO_PLAYERS, "move pippo", ...refused, "move pluto"], {
      args: [`--seed=${seed}`],
      dice: [],
    });
  expect(await thrown(1, "move pippo", "move pluto 9 9")).toBe(await thrown(1));
  expect(new Set(await Promise.all([1, 2, -3].map((seed) => thrown(seed)))).size).toBeGreaterThan(
    1,
  );
});

test.each([
  [{ args: ["--seed", "abc"] }, 2, '--seed must be a whole number below 2^53, not "abc"'],
  [{ args: ["--seed", "9007199254740992"] }, 2, "--seed must be"],
  [{ args: ["--config"] }, 2, "--config"],
  [{ args: ["--config="] }, 2, "--config needs the name of a file"],
  [{ args: ["--board="] }, 2, "--board needs"],
  [{ args: ["--board=kata", "--config=my.json"] }, 2, "not both"],
  [{ args: ["--colour"] }, 2, "--colour"],
  [{ failure: "read-failed" }, 1, "cannot read the input"],
  [{ failure: "write-failed" }, 1, "cannot write the output"],
])("with %j, it exits with %i and says why", async (options, code, cause) => {
  expect(await session(["status"], options)).toMatchObject({
    errors: [expect.stringContaining(cause)],
    code,
  });
});

test("a reader that leaves is no error", async () => {
  expect(await session(TWO_PLAYERS, { failure: "output-closed" })).toMatchObject({
    errors: [],
    code: 0,
  });
});
