// Hearts against bots. Its rules are in hearts/.
import { playAtTerminal } from "./cards/terminal.js";

await playAtTerminal("hearts");
