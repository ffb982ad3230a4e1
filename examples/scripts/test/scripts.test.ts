import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tooling/scratch";
import { afterAll, describe, expect, test } from "vitest";
import { scripts } from "../src/launcher/scripts.js";

const home = join(import.meta.dirname, "..");
const run = (name, ...args) =>
  spawnSync(process.execPath, [join(home, "dist", `${name}.js`), ...args], { encoding: "utf8" });

function output(name, ...args) {
  const { status, stdout, stderr } = run(name, ...args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

describe("the launcher", () => {
  test("lists every script, and so does the README", () => {
    const names = readdirSync(join(home, "src"))
      .filter((file) => file.endsWith(".ts") && file !== "main.ts")
      .map((file) => file.replace(".ts", ""));
    expect([...scripts.keys()].sort()).toEqual(names.sort());
    const [list, readme] = [output("main"), readFileSync(join(home, "README.md"), "utf8")];
    for (const name of names) {
      expect(list).toContain(`\n  ${name} `);
      expect(readme).toContain(`[${name}](src/${name}.ts)`);
    }
  });

  test("runs a script by name", () => {
    expect(output("main", "ghost-door")).toBe(output("ghost-door"));
  });

  test.each(["chess", "main", "../dist/goose"])("refuses %s", (name) => {
    const { status, stdout, stderr } = run("main", name);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(`There is no script called "${name}".\nUsage:`);
  });
});

const lines = {
  goose: ["Ann rolls 4 and 2. Ann moves from 0 to 6, the Bridge.", "from 57 to 63. Ann wins!\n"],
  trumps: [
    "Ann picks Weight: Ann has 101 kg (Reindeer), Bo has 27 kg (Grey Wolf), Cy has 120 kg (Tiger).\nCy takes the cards",
    "Cy wins.\nCards held: Ann 10, Bo 0, Cy 14.",
  ],
  // Three safe doors of five and then the ghost: 0.8³ × 0.2.
  "ghost-door": ["no-such-door: ", "Door 4 hides the ghost!\n10.2% of games end on 15 points."],
  nullables: ["There is no door 7", "A ghost!", String.raw`"2030-01-01 25\n2030-01-02 10\n"`],
  "save-and-undo": [
    "Original, played   on 17 and 7, revision 6\nLoaded, played     on 17 and 7, revision 6",
    "Undone             on 10 and 7, revision 7\nPlayed again       on 17 and 7, revision 9",
    "Forged: actions[1]: A die shows 1 to 6, not 9.",
  ],
  // The figure that Althoen, King and Schilling give for this board.
  "chutes-and-ladders": [
    "Alone, a game takes 39.2251 turns on average.",
    "As in the box: 26.01%, 25.32%, 24.66%, 24.01%.",
    "swaps places with it: about",
  ],
  "goose-in-italian": ["Anna tira 4 e 2. Va dalla casella 0 alla 6 (il ponte).", "Bruno vince!\n"],
  pig: ["✓ replay gives the same game", "✓ secrets are kept", "ends 105 to 86."],
  "liars-dice": [
    "✓ secrets are kept",
    "Ann rolls 6 1 5.\nBo rolls in secret.\nAnn bids ",
    " loses a die, and is out.",
  ],
  hearts: ["You can: pass ", "The game is left unfinished."],
  "crazy-eights": ["You can: ", "The game is left unfinished."],
  cheat: ["You can: lay ", "The game is left unfinished."],
  goofspiel: ["You can: bid ", "The game is left unfinished."],
  "kuhn-poker": [
    "the second bets after a check         33%     0%   100%",
    "the second calls a bet                 0%    33%   100%",
    "The first player loses 0.056 chips a hand at best.",
  ],
  "boardgame-io": ["Its log has the other fleet as: null", '"reason":"fleet-sunk"'],
  "theme-balance": ["Never loses: Old Cinder.\nNever wins: Damp Squib.", "86%  Flit (Take-off)"],
};

test.each(Object.entries(lines))("%s prints what it should", (name, expected) => {
  const printed = output(name);
  for (const line of expected) expect(printed).toContain(line);
  expect(printed).not.toMatch(/undefined|NaN/);
});

test("battleship hides the other fleet at first, and the winner sinks all ten ships", () => {
  const [opening, story] = output("battleship").split("\n\n");
  const rows = opening.split("\n").slice(2);
  expect(rows.flatMap((row) => row.slice(0, 24).match(/[#x*]/g) ?? [])).toHaveLength(30);
  expect(rows.filter((row) => row.slice(24).includes("#"))).toEqual([]);
  const [, winner] = /(You|They) won the battle\.$/.exec(story);
  expect(
    story.match(new RegExp(`^${winner} fired at [A-J]\\d+: \\w+ sunk\\.$`, "gm")),
  ).toHaveLength(10);
});

test("battleship-tournament plays every game, and the bots that aim come first", () => {
  const table = output("battleship-tournament").split("Wins in 60 games:\n")[1];
  const rows = [...table.matchAll(/(\w+) (\d+)/g)];
  expect(rows.slice(0, 2).map(([, name]) => name)).toEqual(["expert", "hunter"]);
  expect(rows.reduce((sum, [, , wins]) => sum + Number(wins), 0)).toBe(6 * 20);
});

describe("theme-balance FILE", () => {
  const folder = scratchFolder({}, afterAll);
  function file(text, name = "theme.json") {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }
  const theme = (...cards) =>
    JSON.stringify({ name: "Shapes", categories: [{ name: "Corners" }], cards });
  const square = { name: "Square", values: [4] };

  test("reads a file as Notepad saves it, through the launcher", () => {
    const text = `\uFEFF${theme({ name: "Triangle", values: [3] }, square)}\r\n`;
    for (const encoding of ["utf8", "utf16le"]) {
      const saved = file(Buffer.from(text, encoding));
      expect(output("main", "theme-balance", saved)).toContain("Never loses: Square.");
    }
  });

  const cakes = () =>
    file(Buffer.from("Nom;Poids;Prix\nCrème;1.200;4\nTarte;900;6", "latin1"), "cakes.csv");

  test("reads a table as its flags say, and tells what it guessed", () => {
    const flags = ["--encoding", "windows-1252", "--decimal", ",", "--lower", "Prix"];
    const printed = output("main", "theme-balance", cakes(), ...flags);
    expect(printed).toContain("separated by semicolons");
    expect(printed).toContain("Never loses: Crème.");
  });

  test("reads a spreadsheet", () => {
    const robots = join(
      import.meta.dirname,
      "../../../packages/trumps-rules/test/decks/robots.xlsx",
    );
    expect(output("theme-balance", robots)).toContain("Never loses: Zoë.");
  });

  test.each([
    ["a file that is not Unicode", cakes, /not Unicode.*--encoding/],
    ["a missing file", () => join(folder, "none.json"), /none\.json/],
    ["broken JSON", () => file("{ name"), /JSON/],
    ["a bad card", () => file(theme({ name: "Blob", values: ["x"] }, square)), /Card "Blob"/],
  ])("names the cause for %s", (_, path, cause) => {
    const { status, stderr } = run("theme-balance", path());
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot report on .*\n$/);
    expect(stderr).toMatch(cause);
  });
});
