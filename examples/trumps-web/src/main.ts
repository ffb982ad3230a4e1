import { fileURLToPath } from "node:url";
import { Clock, FileSystem, Log, Process, Terminal } from "nullables/node";
import { run } from "./server/run.js";

await run({
  program: Process.create(),
  terminal: Terminal.create(),
  files: FileSystem.create(),
  clock: Clock.create(),
  log: Log.create(),
  pageFolder: fileURLToPath(new URL("page", import.meta.url)),
  notesFile: fileURLToPath(new URL("notes.txt", import.meta.url)),
  defaultOutbox: fileURLToPath(new URL("../outbox.jsonl", import.meta.url)),
});
