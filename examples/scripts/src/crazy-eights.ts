// Crazy Eights against bots, at the terminal. The game is written with game-rules-core/cards in crazy-eights/.
import { Process, Terminal } from "nullables/node";
import { playAtTerminal } from "./card-table/play.js";
import { crazyEightsTable } from "./crazy-eights/table.js";

const terminal = Terminal.create();
await playAtTerminal(crazyEightsTable, terminal, Process.create());
terminal.close();
