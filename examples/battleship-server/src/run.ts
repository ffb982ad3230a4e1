import { parseArgs } from "node:util";
import { printable } from "nullables/node";
import { LEVELS, RULESETS } from "./choices.js";
import { runClient } from "./client/client.js";
import { Failure } from "./failure.js";
import type { World } from "./world.js";

const USAGE = `Usage: npm start -- battleship-server [serve | play | bot] [options]

serve               Runs the server; the default. Settings: PORT, HOST, DATABASE_URL.
play                You play, in the terminal.
bot                 A bot plays, over HTTP.

play and bot create a game and wait for an opponent, unless given one of:
  --against LEVEL   Play the server's own bot: ${LEVELS.join(", ")}.
  --join            Join a game that is waiting for an opponent.
  --game ID         Join that game, or go back to it.

  --rules NAME      One of: ${RULESETS.join(", ")}.
  --name NAME       A new player's name. Set BATTLESHIP_TOKEN to be an earlier player.
  --level LEVEL     How well bot plays. By default, hunter.
  --url URL         The server. By default BATTLESHIP_URL, or http://127.0.0.1:3000.`;

/** Runs the command that the arguments name, and gives the exit code. */
export async function run(world: World): Promise<number> {
  const { program, terminal } = world;
  try {
    const { positionals, values } = parse(program.args);
    const command = positionals.join(" ") || "serve";
    if (values.help) terminal.writeLine(USAGE);
    else if (command === "play" || command === "bot") await runClient(world, command, values);
    else if (command !== "serve") throw new Failure(`There is no command "${command}".`, 2);
    else if (Object.keys(values).length > 0) throw new Failure("serve takes no options.", 2);
    // Loaded late, so that a client does not wait for the database drivers.
    else await (await import("./serve.js")).serve(world);
    return 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    terminal.writeError(printable(error.message, { multiline: true }));
    if (error.exitCode === 2) terminal.writeError("See: npm start -- battleship-server --help");
    return error.exitCode;
  }
}

function parse(args: string[]) {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const options = {
    help: { ...flag, short: "h" },
    against: text,
    join: flag,
    game: text,
    rules: text,
    name: text,
    level: text,
    url: text,
  };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new Failure((error as Error).message, 2);
  }
}
