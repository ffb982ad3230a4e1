import type { Random } from "battleship-rules";
import type { HostOptions } from "game-rules-rooms/host";
import type { Clock, HttpClient, Ids, Log, Process, Terminal } from "nullables/node";

/** The program's ways to the outside, real or nulled. */
export interface World {
  readonly program: Process;
  readonly terminal: Terminal;
  readonly http: HttpClient;
  readonly clock: Clock;
  readonly random: Random;
  readonly ids: Ids;
  readonly log: Log;
  /** Starts threads for the server's bots. With no `runBot`, they think on its own. */
  readonly startWorkers: () => Promise<Pick<HostOptions, "runBot"> & { close(): Promise<void> }>;
}
