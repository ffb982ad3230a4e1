import type { Terminal } from "nullables/node";
import { battleship } from "./battleship.js";
import { ghostDoor } from "./ghost-door.js";
import { goose } from "./goose.js";
import { trumps } from "./trumps.js";

const SEED = 3;

const examples = {
  "goose-cli": "play Goose in the terminal",
  "ghost-door-cli": "play Ghost Door in the terminal",
  "battleship-server": "serve Battleship over HTTP",
  "trumps-web": "play Trumps in a browser",
  "game-night": "play any of the games with friends, from their phones",
  playtest: "play Hearts, or a game of your own, with every seat's view side by side",
  playground: "see exact odds and a heat map in a browser",
  scripts: "list short programs to read and run",
  benchmarks: "measure speed, size and the bots",
  docs: "read the manual and the API reference",
};

export function showTour(terminal: Terminal): void {
  const sections = {
    "The Game of the Goose (goose-rules)": goose(SEED),
    "Battleship (battleship-rules)": battleship(SEED),
    "Trumps (trumps-rules)": trumps(SEED),
    "Ghost Door (ghost-door)": ghostDoor(SEED),
    "What to try next": Object.entries(examples).map(
      ([name, summary]) => `npm start -- ${name.padEnd(19)}${summary}`,
    ),
  };
  for (const [title, lines] of Object.entries(sections)) {
    terminal.writeLine(`\n${title}\n${"-".repeat(title.length)}`);
    for (const line of lines) terminal.writeLine(line);
  }
}
