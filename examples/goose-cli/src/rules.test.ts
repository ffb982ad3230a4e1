import { readFileSync } from "node:fs";
import { boards, parseGooseConfig } from "goose-rules";
import { expect, test } from "vitest";
import { lastReply, session, TWO_PLAYERS } from "../test/session";

const solo = '{\r\n  "MinNumberOfPlayers": 1,\r\n  "GooseCells": [3]\r\n}\r\n';
const utf16 = () => Buffer.from(`\uFEFF${solo}`, "utf16le");

test.each([
  ["UTF-8", solo],
  ["UTF-8 with a byte-order mark", `\uFEFF${solo}`],
  ["UTF-16", utf16()],
  ["big-endian UTF-16", utf16().swap16()],
])("a file saved as %s sets the board", async (_encoding, config) => {
  expect(await lastReply(["add player a", "move a 1, 2"], { config })).toMatch(
    /^a rolls 1, 2\. a moves from 0 to 3, The Goose\./,
  );
});

const args = ["--config", "my.json"];
const asBoard = (text) => ({ args: ["--board", "my.json"], disk: { files: { "my.json": text } } });

test.each(["snakesAndLadders", "Snakes-and-Ladders"])(
  "--board %s picks that board",
  async (name) => {
    const options = { args: ["--board", name, "--plain"] };
    const { lines } = await session([...TWO_PLAYERS, "move pippo 1, 2", "move pippo 4"], options);
    expect(lines.slice(2)).toEqual([
      "invalid dice: 1, 2 (give 1 number from 1 to 6)",
      "pippo rolls 4. pippo moves from 0 to 4, a ladder. pippo climbs up to 14.",
    ]);
  },
);

test("the sample board is read, house rules and all", async () => {
  const sample = readFileSync(new URL("../family-board.json", import.meta.url), "utf8");
  const { lines } = await session(
    [...TWO_PLAYERS, "move pippo 2", "move pluto 6"],
    asBoard(sample),
  );
  expect(lines.slice(2)).toEqual([
    "pippo rolls 2. pippo needs a throw of 1 or 6 to start.",
    "pluto rolls 6. pluto moves from 0 to 6. pluto throws again.",
  ]);
});

test.each([
  ["no such file", { args }],
  ["is a directory", { args, disk: { files: { "my.json/inside": "" } } }],
  ["permission denied", { args, disk: { failures: { "my.json": "permission-denied" } } }],
  ["the file is empty", { config: "" }],
  ["the file is empty", { config: "\uFEFF\r\n" }],
  ["the file is not JSON", { config: "goal:\n  63\n\x1b[2J" }],
  ["the file is not JSON", { config: '{ "GoalCell": 63, }' }],
  ["too large", { config: " ".repeat(2 ** 20 + 1) }],
  ["object", { config: "null" }],
  ["Goal", { config: '{ "Goal": 63 }' }],
  ["use --board", { config: JSON.stringify(boards.kata) }],
  ["shipped boards are kata", { args: ["--board", "my.json"] }],
  ["use --config", asBoard(solo)],
  ["goal is missing", asBoard("{}")],
  ["again cannot apply", asBoard(JSON.stringify({ ...boards.snakesAndLadders, again: "doubles" }))],
  ["GooseCells[0]", { config: '{ "GooseCells": [64] }' }],
])("a bad file gets one line with its name and %j, and no game", async (cause, options) => {
  const { lines, errors, code } = await session(["status"], options);
  expect([lines, code]).toEqual([[], 1]);
  expect(errors).toEqual([expect.stringMatching(/^goose-cli: my\.json: \P{Cc}+$/u)]);
  expect(errors[0]).toContain(cause);
});

test("the sample file holds the defaults", () => {
  const sample = JSON.parse(readFileSync(new URL("../goose.json", import.meta.url), "utf8"));
  expect(parseGooseConfig(sample)).toEqual(parseGooseConfig({}));
});
