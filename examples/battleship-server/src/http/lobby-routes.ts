import { OpenAPIHono } from "@hono/zod-openapi";
import { createBattleship } from "battleship-rules";
import { createGame } from "../games/games.js";
import type { Services } from "../services.js";
import { toss } from "./board-schemas.js";
import { bearerToken } from "./input.js";
import * as requests from "./requests.js";
import * as responses from "./responses.js";
import { AS_PLAYER, create, get, WITH_LOCATION } from "./route-parts.js";

export function lobbyRoutes(services: Services) {
  const { players, random } = services;
  const app = new OpenAPIHono();
  const game = createBattleship();

  const dice = get("dice", "/dice", "A coin toss, from the source that decides who starts", toss);
  app.openapi(dice, (c) => c.json(game.sampleChance(game.initial, random), 200));

  const summary = "A new player, and the only sight of their token";
  app.openapi(
    create("createPlayer", "/player/create", summary, requests.newPlayer, responses.credentials),
    async (c) => c.json(await players.create(c.req.valid("json").name), 201),
  );

  const opening = create(
    "createGame",
    "/game/create",
    "A new game, with the requester in seat 0",
    requests.newGame,
    responses.gameId,
  );
  const created = { ...opening.responses, 201: { ...opening.responses[201], ...WITH_LOCATION } };
  app.openapi({ ...opening, ...AS_PLAYER, responses: created }, async (c) => {
    const creator = await players.authenticate(bearerToken(c));
    const gameID = await createGame(services, creator, c.req.valid("json"));
    return c.json({ gameID }, 201, { Location: `/game/${gameID}` });
  });
  return app;
}
