// The child process imports each game's dist.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createBattleship, saveMatch, startMatch } from "battleship-rules";
import { scratchFolder } from "tooling/scratch";
import { expect, test } from "vitest";
import { advance, longGoose } from "./long-matches.js";

const MILLION = 1_000_000;

const goose = longGoose();
const ship = (index) => ({ at: { x: index % 7, y: index % 9 }, length: 2, direction: "down" });
const cases = [
  {
    from: "goose-rules",
    load: "loadGooseMatch",
    saved: saveMatch(advance(goose, goose.start, 0, 2)),
    actionAt: (index, { actions }) => actions[index % actions.length],
    ask: "catchUp(unwrap(undo(match)), 999_998, 0).revision - 1",
  },
  {
    from: "battleship-rules",
    load: "loadBattleshipMatch",
    saved: saveMatch(startMatch(createBattleship())),
    actionAt: (index) => ({
      actor: 0,
      action: index % 2 ? { type: "clear" } : { type: "deploy", ships: [ship(index)] },
    }),
    ask: "match.revision",
  },
];

test.each(cases)("a million actions of $from load in a heap of 256 MB", (game) => {
  const actions = Array.from({ length: MILLION }, (_, index) => game.actionAt(index, game.saved));
  const text = JSON.stringify({ ...game.saved, revision: MILLION, actions });
  const program = `
    import { readFileSync } from "node:fs";
    import { ${game.load} as load, catchUp, undo, unwrap } from "${game.from}";
    const match = unwrap(load(JSON.parse(readFileSync(process.argv[1], "utf8"))));
    console.log(${game.ask});`;
  const file = join(scratchFolder({ "match.json": text }), "match.json");
  const flags = ["--max-old-space-size=256", "--input-type=module", "--eval", program, file];
  expect(execFileSync(process.execPath, flags, { encoding: "utf8" })).toBe("1000000\n");
});
