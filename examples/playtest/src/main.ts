// The playtest command, with Hearts as its file unless another comes first.
import { fileURLToPath } from "node:url";

const hearts = fileURLToPath(new URL("../../scripts/src/hearts/rulebook.ts", import.meta.url));
if (process.argv[2]?.startsWith("-") ?? true) process.argv.splice(2, 0, hearts);
await import(import.meta.resolve("game-rules-playtest/bin.js"));
