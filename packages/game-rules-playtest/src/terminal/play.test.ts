import { Terminal } from "nullables/node";
import { describe, expect, it } from "vitest";
import { laying, nimWith, openTable, threadsOf } from "../../test/games.js";
import { playAtTerminal } from "./play.js";

const nim = nimWith({ takes: [1] });

async function transcript(table, ...lines) {
  const terminal = Terminal.createNull({ lines: [...lines, null] });
  const printed = terminal.trackLines();
  await playAtTerminal(table, terminal);
  return printed.data;
}

describe("the terminal", () => {
  it("plays to the end, past lines that it cannot use", async () => {
    const table = await openTable({ nim });
    const lines = await transcript(
      table,
      "dance",
      '{"type":"take","count":3}',
      "1",
      "t",
      "",
      "auto",
    );
    expect(lines).toContain('No legal action fits "dance". (no-match)');
    expect(lines).toContain("That is too many. (too-many)");
    expect(lines.slice(-2)).toEqual(["Ann, took 1", "Ann wins (last-stick)."]);
  });

  it("undoes the player's last move, with the bot's reply", async () => {
    const lines = await transcript(await openTable({ nim }), "1", "undo", "quit");
    expect(lines.flatMap((line) => /^sticks: (\d)/.exec(line)?.[1] ?? [])).toEqual(["7", "5", "7"]);
    expect(lines.at(-1)).toBe("The game is left unfinished.");
  });

  it("shows the player's cards, and none of the bot's", async () => {
    const table = await openTable({ laying });
    const text = (await transcript(table)).join("\n");
    expect(new Set(text.match(/\w[♣♥♠]/g)).size).toBe(3);
    expect(text).toContain("Bo   hand: [3]");
  });

  it("reads a line by the rules as they are when it is entered", async () => {
    const table = await openTable({ nim });
    const terminal = Terminal.createNull({ lines: [], keepOpen: true });
    const printed = terminal.trackLines();
    const played = playAtTerminal(table, terminal);
    await table.reload(threadsOf({ nim: nimWith() }));
    terminal.simulateLine("2");
    terminal.simulateEnd();
    await played;
    expect(printed.data).toContain("Ann, took 2");
  });

  it("prints a game's control characters as text", async () => {
    const book = { ...laying, narrate: () => ["\u001b[2Jgone"] };
    expect(await transcript(await openTable({ book }))).toContain("\\u001b[2Jgone");
  });
});
