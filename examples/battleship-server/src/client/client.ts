import { bots } from "battleship-rules/bots";
import { printable } from "nullables/node";
import { Failure } from "../failure.js";
import { clientSettings, readEnvironment, readSettings } from "../settings.js";
import type { World } from "../world.js";
import { Api } from "./api.js";
import { findGame } from "./find-game.js";
import { clientOptions } from "./options.js";
import { askPerson } from "./person.js";
import { playGame, type Chooser } from "./play-game.js";
import { RemoteGame } from "./remote-game.js";

/** Plays one game on a server, as a person or as a bot. */
export async function runClient(world: World, command: "play" | "bot", flags: object) {
  const { program, terminal, random } = world;
  const say = (text: string) => terminal.writeLine(printable(text, { multiline: true }));
  const env = readEnvironment(clientSettings, program.env);
  const options = readSettings(clientOptions, { url: env.BATTLESHIP_URL, ...flags }, "--");
  const isPerson = command === "play";
  if (isPerson && options.level) {
    throw new Failure("--level is for bot. To play against one, give --against.", 2);
  }
  if (env.BATTLESHIP_TOKEN && options.name !== undefined) {
    throw new Failure("The player of BATTLESHIP_TOKEN has a name: leave out --name.", 2);
  }

  const level = options.level ?? "hunter";
  const name = options.name ?? (isPerson ? undefined : `${level} client`);
  const token = env.BATTLESHIP_TOKEN ?? (await register(new Api(world, options.url), name));
  // A bot's output tends to end up in a log.
  if (isPerson && !env.BATTLESHIP_TOKEN) {
    say(`To keep your score or come back to a game, set:\n  BATTLESHIP_TOKEN=${token}`);
  }

  const api = new Api(world, options.url, token);
  const id = await findGame(world, api, options);
  say(`Game ${id}`);
  const chooser: Chooser = {
    isPerson,
    choose: (view) => (isPerson ? askPerson(world, view) : [bots[level](view, random)]),
  };
  const remote = await RemoteGame.open(api, id);
  if ((await playGame(remote, chooser, say).finally(() => remote.stopListening())) === "left") {
    say(`The game waits. With your BATTLESHIP_TOKEN set, go back with: play --game ${id}`);
  }
}

async function register(api: Api, name: string | undefined): Promise<string> {
  const request = { method: "POST", url: "/player/create", json: { name } };
  const { token } = (await api.send<{ token?: string }>(request)).body;
  if (token === undefined) throw new Failure("That is not a Battleship server: it gave no token.");
  return token;
}
