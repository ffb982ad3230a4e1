import { startBotWorkers } from "game-rules-rooms/workers";
import { Clock, HttpClient, Ids, Log, Process, Random, Terminal } from "nullables/node";
import { run } from "./run.js";

const program = Process.create();
const exitCode = await run({
  program,
  terminal: Terminal.create(),
  http: HttpClient.create(),
  clock: Clock.create(),
  random: Random.create(),
  ids: Ids.create(),
  log: Log.create(),
  startWorkers: () => startBotWorkers(new URL("bot-worker.js", import.meta.url), { botMs: 60_000 }),
});
await program.exit(exitCode);
