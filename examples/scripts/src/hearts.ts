// Hearts against three bots, at the terminal. The game is written with game-rules-core/cards in hearts/.
import { Process, Terminal } from "nullables/node";
import { playAtTerminal } from "./card-table/play.js";
import { heartsTable } from "./hearts/table.js";

const terminal = Terminal.create();
await playAtTerminal(heartsTable, terminal, Process.create());
terminal.close();
