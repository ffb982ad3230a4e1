// Crazy Eights against bots, at the terminal. The playtest command plays the rulebook in crazy-eights/.
import { fileURLToPath } from "node:url";

const rulebook = new URL("../src/crazy-eights/rulebook.ts", import.meta.url);
process.argv.push(fileURLToPath(rulebook), "--terminal");
await import(import.meta.resolve("game-rules-playtest/bin.js"));
