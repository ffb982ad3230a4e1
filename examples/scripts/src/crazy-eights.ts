// Crazy Eights against bots. Its rules are in crazy-eights/.
import { playAtTerminal } from "./cards/terminal.js";

await playAtTerminal("crazy-eights");
