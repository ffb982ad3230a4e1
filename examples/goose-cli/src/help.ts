import { BOARD_NAMES } from "./rules";

const COMMANDS = [
  ["add player NAME", "join the game, before the first move"],
  ["move NAME 3, 5", "move by dice that you threw"],
  ["move NAME", "throw the dice and move"],
  ["status", "show the positions, and who is next"],
  ["odds", "show each player's chance of winning"],
  ["leave NAME", "take a player out of the game"],
  ["help", "show this menu"],
  ["exit", "end the program"],
];

function boxed(lines: readonly string[]): string {
  const width = Math.max(...lines.map((line) => line.length));
  const rule = "─".repeat(width + 2);
  return [`┌${rule}┐`, ...lines.map((line) => `│ ${line.padEnd(width)} │`), `└${rule}┘`].join("\n");
}

export const MENU = boxed(COMMANDS.map(([command, effect]) => command.padEnd(18) + effect));

export const USAGE = `Usage: goose-cli [--board BOARD | --config FILE] [--places] [--plain] [--seed N] [--help]

  --board BOARD   ${BOARD_NAMES}, or a board's JSON file
  --config FILE   a JSON file that changes the kata board
  --places        play on after the win, until everybody has a place
  --plain         tell moves in plain English, not in the kata's words
  --seed N        a whole number; the same one throws the same dice
  --help          show this help

It reads commands, one a line:
${MENU}`;
