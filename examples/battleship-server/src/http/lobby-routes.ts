import { OpenAPIHono } from "@hono/zod-openapi";
import { createBattleship } from "battleship-rules";
import type { Context } from "hono";
import { createGame } from "../games/games.js";
import type { Services } from "../services.js";
import { toss } from "./board-schemas.js";
import { bearerToken } from "./input.js";
import * as requests from "./requests.js";
import * as responses from "./responses.js";
import { GET, gives, POST, POST_AS_PLAYER, PROBLEMS, takes } from "./route-parts.js";

export function lobbyRoutes(services: Services) {
  const { store, players, random } = services;
  const app = new OpenAPIHono();
  const game = createBattleship();

  app.openapi(
    {
      ...GET,
      operationId: "dice",
      path: "/dice",
      summary: "A coin toss, from the source that decides who starts",
      responses: { 200: gives(toss), ...PROBLEMS },
    },
    (c) => c.json(game.sampleChance(game.initial, random), 200),
  );
  app.openapi(
    {
      ...GET,
      operationId: "players",
      path: "/player",
      summary: "The players, newest first",
      request: { query: requests.playerPage },
      responses: { 200: gives(responses.players), ...PROBLEMS },
    },
    async (c) => {
      const query = c.req.valid("query");
      const rows = await store.listPlayers(oneMore(query));
      const { page, next } = cut(c, rows, query.limit, (row) => [row.created_at, row.id]);
      return c.json({ players: page.map(responses.showPlayer), next }, 200);
    },
  );
  app.openapi(
    {
      ...POST,
      operationId: "createPlayer",
      path: "/player/create",
      summary: "A new player, and the only sight of their token",
      request: { body: takes(requests.newPlayer) },
      responses: { 201: gives(responses.credentials), ...PROBLEMS },
    },
    async (c) => c.json(await players.create(c.req.valid("json").name), 201),
  );
  app.openapi(
    {
      ...GET,
      operationId: "games",
      path: "/game",
      summary: "The games, newest first",
      request: { query: requests.gamePage },
      responses: { 200: gives(responses.games), ...PROBLEMS },
    },
    async (c) => {
      const query = c.req.valid("query");
      const rows = await store.listGames(oneMore(query), query.status);
      const { page, next } = cut(c, rows, query.limit, (row) => [row.created_at, row.id]);
      return c.json({ games: page.map(responses.showSummary), next }, 200);
    },
  );
  app.openapi(
    {
      ...POST_AS_PLAYER,
      operationId: "createGame",
      path: "/game/create",
      summary: "A new game, with the requester in seat 0",
      request: { body: takes(requests.newGame) },
      responses: { 201: gives(responses.gameId), ...PROBLEMS },
    },
    async (c) => {
      const creator = await players.authenticate(bearerToken(c));
      const gameID = await createGame(services, creator, c.req.valid("json"));
      return c.json({ gameID }, 201, { Location: `/game/${gameID}` });
    },
  );
  app.openapi(
    {
      ...GET,
      operationId: "leaderboard",
      path: "/leaderboard",
      summary: "The players by score, then by wins, best first",
      description: "A player whose rank changes between two pages may be on both, or on neither.",
      request: { query: requests.rankPage },
      responses: { 200: gives(responses.players), ...PROBLEMS },
    },
    async (c) => {
      const query = c.req.valid("query");
      const rows = await store.rankPlayers(oneMore(query));
      const { page, next } = cut(c, rows, query.limit, (row) => [row.score, row.win, row.id]);
      return c.json({ players: page.map(responses.showPlayer), next }, 200);
    },
  );
  return app;
}

/** The extra row tells whether there is a next page. */
const oneMore = <Page extends { limit: number }>(page: Page) => ({
  ...page,
  limit: page.limit + 1,
});

function cut<Row>(c: Context, rows: Row[], limit: number, key: (row: Row) => (string | number)[]) {
  if (rows.length <= limit) return { page: rows, next: null };
  const after = requests.formatCursor(key(rows[limit - 1]));
  const query = new URLSearchParams({ ...c.req.query(), after }).toString();
  return { page: rows.slice(0, limit), next: `${c.req.path}?${query}` };
}
