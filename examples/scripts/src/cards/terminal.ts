import { fileURLToPath } from "node:url";

/** Has the playtest command play a script's rulebook at the terminal, with the flags that were given. */
export async function playAtTerminal(name: string): Promise<void> {
  const rulebook = new URL(`../src/${name}/rulebook.ts`, import.meta.url);
  process.argv.push(fileURLToPath(rulebook), "--terminal");
  await import(import.meta.resolve("game-rules-playtest/bin.js"));
}
