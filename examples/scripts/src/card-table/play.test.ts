import { Process, Terminal } from "nullables/node";
import { expect, test } from "vitest";
import { crazyEightsTable } from "../crazy-eights/table.js";
import { heartsTable } from "../hearts/table.js";
import { playAtTerminal } from "./play.js";

async function run(table, args, lines = []) {
  const [terminal, program] = [Terminal.createNull({ lines: [...lines, null] }), Process.createNull({ args })];
  const [output, errors] = [terminal.trackOutput(), terminal.trackErrors()];
  await playAtTerminal(table, terminal, program);
  return { output: output.data.join(""), errors: errors.data.join(""), code: program.exitCode };
}

const EASY = ["--seed", "1", "--level", "easy"];

test("x", async () => {
  console.log((await run(heartsTable, EASY, [])).output, (await run(crazyEightsTable, EASY, [])).output);
});
