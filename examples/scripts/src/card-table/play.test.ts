import { Process, Terminal } from "nullables/node";
import { expect, test } from "vitest";
import { crazyEightsTable } from "../crazy-eights/table.js";
import { heartsTable } from "../hearts/table.js";
import { playAtTerminal } from "./play.js";

async function run(table, args, lines = []) {
  const [terminal, program] = [
    Terminal.createNull({ lines: [...lines, null] }),
    Process.createNull({ args }),
  ];
  const [output, errors] = [terminal.trackOutput(), terminal.trackErrors()];
  await playAtTerminal(table, terminal, program);
  return { output: output.data.join(""), errors: errors.data.join(""), code: program.exitCode };
}

const EASY = ["--seed", "1", "--level", "easy"];

test("Hearts: a line with a mistake changes nothing, and cards are passed together or singly", async () => {
  const typed = ["", "qs qs kh", "qs kh th 8s", "zz", "Q♠, kh", "10h", "3d", "8c", "resign"];
  const { output } = await run(heartsTable, EASY, typed);
  expect(output).toContain(
    [
      "Pass 3 to Bo.",
      heartsTable.help,
      "You lack that card.",
      "You can pass only 3.",
      'A card must be a rank and a suit, like QS or 10♥, not "zz".',
      "Ann sets Q♠ aside.",
    ].join("\n"),
  );
  expect(output).toContain("Ann passes 10♥ K♥ Q♠ to Bo.\nBo passes three cards to Cy.");
  expect(output).toContain("play one of 8♣ Q♣.\nYou must follow suit.\nAnn plays 8♣.");
  expect(output).toMatch(/Ann resigns.\nBo, Cy and Di win.\n$/);
});

test.each(["h", "Hearts", "♥"])("Crazy Eights: an eight calls for %s", async (suit) => {
  const typed = ["d", "8c", "8c x", `8C ${suit}`];
  const { output } = await run(crazyEightsTable, [...EASY, "--players", "3"], typed);
  expect(output).toContain("You have a card to play.\nAn eight must name a suit.\nPlay one card.");
  expect(output).toContain("Ann calls for hearts.\nBo plays");
  expect(output).toMatch(/The game is left unfinished.\n$/);
});

test.each([
  [["--players", "6"], "--players must be a whole number from 2 to 5, not 6."],
  [["--level", "hard"], '--level must be "easy" or "standard", not "hard".'],
  [["--seed", "x"], "--seed must be a whole number"],
  [["--fast"], "Unknown option '--fast'"],
])("%j is refused", async (args, message) => {
  const { output, errors, code } = await run(crazyEightsTable, args);
  expect([output, code]).toEqual(["", 2]);
  expect(errors).toContain(message);
  expect(errors).toContain("Usage: crazy-eights [--players 2-5]");
});
