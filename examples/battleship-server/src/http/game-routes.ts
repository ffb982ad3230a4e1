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
  AS_ANYBODY,
  AS_PLAYER,
  bodyOf,
  get,
  header,
  json,
  PROBLEMS,
  WITH_ETAG,
} from "./route-parts.js";

export function gameRoutes(services: Services) {
  const { players } = services;
  const app = new OpenAPIHono();

  async function visit(c: Context, id: string) {
    const token = c.req.header("authorization") === undefined ? undefined : bearerToken(c);
    const room = await findGame(services, id);
    const player = token && (await players.authenticate(token)).id;
    return { room, player, viewer: viewerIn(room, player) };
  }

  app.openapi(
    {
      ...AS_ANYBODY,
      method: "get",
      operationId: "game",
      path: "/game/{game_id}",
      summary: "A game, as the requester may see it",
      parameters: [header("If-None-Match")],
      request: { params: requests.gamePath },
      responses: {
        200: { ...json(responses.game), ...WITH_ETAG },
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
      ...AS_ANYBODY,
      method: "get",
      operationId: "events",
      path: "/game/{game_id}/events",
      summary:
        "Server-sent events: the game and its `events`, whenever the requester sees a change",
      parameters: [header("Last-Event-ID")],
      request: { params: requests.gamePath },
      responses: {
        200: {
          description: "Until the game is over. The schema is that of each message's `data`.",
          content: { "text/event-stream": { schema: responses.changedGame } },
        },
        204: { description: "The game is over, and the requester has seen it all" },
        ...PROBLEMS,
      },
    },
    async (c) => streamGame(services, c, await visit(c, c.req.valid("param").game_id)),
  );
  const summary = "A player in a game, as the requester may see them";
  app.openapi(
    {
      ...get("gamePlayer", "/game/{game_id}/player/{player_id}", summary, responses.seatedPlayer),
      ...AS_ANYBODY,
      request: { params: requests.playerPath },
    },
    async (c) => {
      const { game_id, player_id } = c.req.valid("param");
      const { room, viewer } = await visit(c, game_id);
      const seat = responses.showSummary(rowOf(room)).players.indexOf(player_id);
      const player = seat >= 0 && (await players.find("id", player_id));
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
        ...AS_PLAYER,
        method: "post",
        operationId,
        path: `/game/{game_id}${path}`,
        summary,
        parameters: [header("If-Match"), header("If-None-Match")],
        request: { params: requests.gamePath, body: bodyOf<z.ZodType>(body) },
        responses: { 200: { ...json(responses.changedGame), ...WITH_ETAG }, ...PROBLEMS },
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
