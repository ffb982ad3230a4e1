import { Failure } from "./failure.js";
import { createApp } from "./http/app.js";
import { listen } from "./http/listen.js";
import { startServices } from "./services.js";
import { readEnvironment, serverSettings } from "./settings.js";
import { openMigrated } from "./storage/migrations.js";
import type { World } from "./world.js";

/** Serves until SIGTERM or Ctrl-C. */
export async function serve(world: World): Promise<void> {
  const { program, terminal, clock, log } = world;
  const { PORT, HOST, DATABASE_URL } = readEnvironment(serverSettings, program.env);
  const database = await openMigrated(DATABASE_URL).catch(fail("Cannot open the database"));
  const workers = await world.startWorkers();
  let services;
  try {
    services = await startServices(database, world, workers.runBot).catch(
      fail("Cannot open the database"),
    );
    const app = createApp(services);
    const listener = await listen(app, HOST, PORT, clock).catch(fail("Cannot listen"));
    const signalled = new Promise<void>((resolve) => {
      program.onSignal("SIGTERM", resolve);
      program.onSignal("SIGINT", resolve);
    });
    terminal.writeLine(`Battleship is served at ${listener.url}`);
    await signalled;
    log.info("stopping");
    services.stopping.abort();
    await listener.close();
  } finally {
    await services?.host.close();
    await database.db.destroy();
    await workers.close();
  }
  log.info("stopped");
}

const fail = (what: string) => (error: NodeJS.ErrnoException) => {
  throw new Failure(`${what}: ${error.message || error.code}`);
};
