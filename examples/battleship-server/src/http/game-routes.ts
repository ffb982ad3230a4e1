import { OpenAPIHono, type z } from "@hono/zod-openapi";
import { viewOf } from "battleship-rules";
import type { Context } from "hono";
import { rowOf, tagOf, viewerIn } from "../games/game-room.js";
import { changeGame, findGame, type Change } from "../games/games.js";
import { Problem } from "../problem.js";
import type { Services } from "../services.js";
import { streamGame } from "./event-stream.js";
import { bearerToken, namesTag } from "./input.js";
import * as requests from "./requests.js";
import * as responses from "./responses.js";
import {
  GET_AS_ANYBODY,
  gives,
  header,
  POST_AS_PLAYER,
  PROBLEMS,
  takes,
  WITH_ETAG,
} from "./route-parts.js";

export function gameRoutes(services: Services) {
  const { store, players } = services;
  const app = new OpenAPIHono();

  async function visit(c: Context, id: string) {
    const token = c.req.header("authorization") === undefined ? undefined : bearerToken(c);
    const room = await findGame(services, id);
    const player = token && (await players.authenticate(token));
    return { room, player, viewer: viewerIn(room, player) };
  }

  app.openapi(
    {
      ...GET_AS_ANYBODY,
      operationId: "game",
      path: "/game/{game_id}",
      summary: "A game, as the requester may see it",
      parameters: [header("If-None-Match")],
      request: { params: requests.gamePath },
      responses: {
        200: { ...gives(responses.game), ...WITH_ETAG },
        304: { description: "Not modified", ...WITH_ETAG },
        ...PROBLEMS,
      },
    },
    async (c) => {
      const { room, viewer } = await visit(c, c.req.valid("param").game_id);
      const tag = tagOf(room, viewer);
      c.header("ETag", `"${tag}"`);
      c.header("Cache-Control", "private, no-cache");
      c.header("Vary", "Authorization");
      if (namesTag(c.req.header("if-none-match"), tag)) return c.body(null, 304);
      return c.json(responses.showGame(room, viewer), 200);
    },
  );
  app.openapi(
    {
      ...GET_AS_ANYBODY,
      operationId: "events",
      path: "/game/{game_id}/events",
      summary:
        "Server-sent events: the game and its `events`, whenever the requester sees a change",
      parameters: [header("Last-Event-ID")],
      request: { params: requests.gamePath },
      responses: {
        200: { description: "Until the game is over", content: { "text/event-stream": {} } },
        204: { description: "The game is over, and the requester has seen it all" },
        ...PROBLEMS,
      },
    },
    async (c) => streamGame(services, c, await visit(c, c.req.valid("param").game_id)),
  );
  app.openapi(
    {
      ...GET_AS_ANYBODY,
      operationId: "gamePlayer",
      path: "/game/{game_id}/player/{player_id}",
      summary: "A player in a game, as the requester may see them",
      request: { params: requests.playerPath },
      responses: { 200: gives(responses.seatedPlayer), ...PROBLEMS },
    },
    async (c) => {
      const { game_id, player_id } = c.req.valid("param");
      const { room, viewer } = await visit(c, game_id);
      const seat = responses.showSummary(rowOf(room)).players.indexOf(player_id);
      const player = seat >= 0 && (await store.findPlayer("id", player_id));
      if (!player) throw new Problem("unknown-player", "This game has no player with this id.");
      const seated = responses.showSeat(viewOf(room.match, viewer), seat);
      return c.json({ ...responses.showPlayer(player), ...seated }, 200);
    },
  );

  /** A route that changes a game, and answers with the game as it then is. */
  function changing<Body>(
    [operationId, path, summary]: [string, string, string],
    body: z.ZodType<Body>,
    changeFor: (body: Body) => Change,
  ) {
    app.openapi(
      {
        ...POST_AS_PLAYER,
        operationId,
        path: `/game/{game_id}${path}`,
        summary,
        parameters: [header("If-Match")],
        request: { params: requests.gamePath, body: takes<z.ZodType>(body) },
        responses: { 200: { ...gives(responses.changedGame), ...WITH_ETAG }, ...PROBLEMS },
      },
      async (c) => {
        const id = c.req.valid("param").game_id;
        const player = await players.authenticate(bearerToken(c));
        const expects = (tag: string) =>
          namesTag(c.req.header("if-match") ?? "*", tag) &&
          !namesTag(c.req.header("if-none-match"), tag);
        const change = changeFor(c.req.valid("json") as Body);
        const { room, viewer, events } = await changeGame(
          services,
          { id, player, expects },
          change,
        );
        c.header("ETag", `"${tagOf(room, viewer)}"`);
        return c.json({ ...responses.showGame(room, viewer), events }, 200);
      },
    );
  }

  changing(["join", "/join", "Take the free seat"], requests.nothing, () => ({ type: "join" }));
  changing(["resign", "/resign", "Give up"], requests.nothing, () => ({ type: "resign" }));
  changing(["turn", "/turn", "Any player action"], requests.action, (action) => action);
  changing(
    ["deploy", "/turn/deploy", "Place ships, or a random fleet in place of any placed so far"],
    requests.deployment,
    ({ ships }) => (ships ? { type: "deploy", ships } : { type: "deploy-at-random" }),
  );
  changing(["fire", "/turn/fire", "Fire"], requests.shot, ({ at }) => ({ type: "fire", at }));
  return app;
}
