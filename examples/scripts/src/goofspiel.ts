// Goofspiel against bots. Its rules are in goofspiel/.
import { playAtTerminal } from "./cards/terminal.js";

await playAtTerminal("goofspiel");
