// Cheat against bots. Its rules are in cheat/.
import { playAtTerminal } from "./cards/terminal.js";

await playAtTerminal("cheat");
