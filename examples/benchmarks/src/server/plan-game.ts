import {
  createBattleship,
  play,
  playBots,
  randomFleet,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
} from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { ask, send, type Call } from "./calls.js";

const game = createBattleship();

/** Sets up a game on a server, and gives every shot with which two hunters would play it out. */
export async function planGame(server: string, seed: number): Promise<Call[]> {
  const random = seededRandom(seed);
  const newToken = async () =>
    (await ask<{ token: string }>({ url: `${server}/player/create`, json: {} })).token;
  const tokens = [await newToken(), await newToken()];
  const creation = { url: `${server}/game/create`, token: tokens[0], json: {} };
  const url = `${server}/game/${(await ask<{ gameID: string }>(creation)).gameID}`;
  await send({ url: `${url}/join`, token: tokens[1], json: {} });

  let match = startMatch(game, "manual");
  for (const [seat, token] of tokens.entries()) {
    const action = { type: "deploy", ships: unwrap(randomFleet(game.setup, random)) } as const;
    match = unwrap(play(match, seat, action));
    await send({ url: `${url}/turn`, token, json: action });
  }
  const { players, currentPlayer } = await ask<{ players: string[]; currentPlayer: string }>({
    url,
  });
  match = unwrap(play(match, "chance", { type: "toss", first: players.indexOf(currentPlayer) }));

  const { actions } = saveMatch(playBots(match, [bots.hunter, bots.hunter], random));
  return actions.flatMap(({ actor, action }) =>
    action.type === "fire" && actor !== "chance"
      ? [{ url: `${url}/turn/fire`, token: tokens[actor], json: { at: action.at } }]
      : [],
  );
}
