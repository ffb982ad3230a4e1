import { sql } from "kysely";
import { Random } from "nullables";
import { expect, test } from "vitest";
import { sqliteFile } from "../../test/databases.js";
import { expectProblem, openApp, ship, startProgram } from "../../test/servers.js";

const JSON_TYPE = { "content-type": "application/json" };

test("GET / gives a template for each route", async () => {
  expect((await (await openApp()).get("/")).body).toEqual({
    self: "/",
    openapi: "/openapi.json",
    dice: "/dice",
    players: "/player{?limit,after}",
    createPlayer: "/player/create",
    games: "/game{?limit,after,status}",
    createGame: "/game/create",
    leaderboard: "/leaderboard{?limit,after}",
    game: "/game/{game_id}",
    events: "/game/{game_id}/events",
    gamePlayer: "/game/{game_id}/player/{player_id}",
    join: "/game/{game_id}/join",
    resign: "/game/{game_id}/resign",
    turn: "/game/{game_id}/turn",
    deploy: "/game/{game_id}/turn/deploy",
    fire: "/game/{game_id}/turn/fire",
  });
});

test("the OpenAPI document describes each route, and its references resolve", async () => {
  const server = await openApp();
  const { paths, components } = (await server.get("/openapi.json")).body;
  const templates = Object.values((await server.get("/")).body);
  expect(Object.keys(paths)).toEqual(templates.map((template) => template.replace(/\{\?.*/, "")));
  const fire = paths["/game/{game_id}/turn/fire"].post;
  expect(fire.parameters.map(({ name }) => name).sort()).toEqual([
    "If-Match",
    "If-None-Match",
    "game_id",
  ]);
  const needsBody = (path) => paths[`/game/{game_id}/${path}`].post.requestBody.required;
  expect(["join", "resign", "turn/fire"].map(needsBody)).toEqual([false, false, true]);
  expect(fire.requestBody.content["application/json"].schema.properties.at.anyOf).toMatchObject([
    { required: ["x", "y"] },
    { type: "string" },
  ]);
  const named = JSON.stringify([paths, components]).match(/(?<=#\/components\/schemas\/)\w+/g);
  expect(new Set(named)).toEqual(new Set(Object.keys(components.schemas)));
});

test("GET /dice tosses the server's coin", async () => {
  const server = await openApp(":memory:", { random: Random.createNull({ ints: [1, 0] }) });
  expect((await server.get("/dice")).body).toEqual({ type: "toss", first: 1 });
  expect((await server.get("/dice")).body).toEqual({ type: "toss", first: 0 });
});

test.each([
  ["/player/create", { name: 7 }, "name"],
  ["/player/create", { name: " " }, "name"],
  ["/player/create", { name: "x".repeat(65) }, "name"],
  ["/player/create", { name: "a\0b" }, "name"],
  ["/player/create", { name: "\x1b[2J" }, "name"],
  ["/player/create", { name: "\ud800" }, "name"],
  ["/player/create", { name: "\u200b" }, "name"],
  ["/player/create", { name: "\u2800" }, "name"],
  ["/player/create", { name: " \u3164\u200d" }, "name"],
  ["/game/create", { turnSeconds: 4 }, "turnSeconds"],
  ["/game/create", { turnSeconds: 5.5 }, "turnSeconds"],
  ["/game/create", { turnSeconds: 2 ** 31 }, "turnSeconds"],
  ["/player/create", { nmae: "Ann" }, ""],
  ["/player/create", null, ""],
  ["/game/create", { rules: "__proto__" }, "rules"],
  ["/game/create", { bot: "constructor" }, "bot"],
  ["GAME/turn", [], ""],
  ["GAME/turn", { type: "deploy-at-random" }, "type"],
  ["GAME/turn", { type: "resign", seat: 1 }, ""],
  ["GAME/turn/fire", undefined, "at"],
  ["GAME/turn/fire", { at: "B0" }, "at"],
  ["GAME/turn/fire", { at: { x: "1", y: 1 } }, "at"],
  ["GAME/turn/deploy", {}, ""],
  ["GAME/turn/deploy", { ships: [] }, "ships"],
  ["GAME/turn/deploy", { ships: [ship("A1", 5)], random: true }, ""],
  ["GAME/turn/deploy", { ships: [ship("A1", 5, "up")] }, "ships[0].direction"],
])("POST %s with %j is refused, naming the field", async (path, json, field) => {
  const server = await openApp();
  const { game, ann } = await server.seated();
  const response = await server.post(path.replace("GAME", game), ann, json);
  expectProblem(response, 400, "invalid-request");
  expect(response.body.field).toBe(field);
});

test.each(["limit=0", "limit=101", "limit=x", "after=x", "status=open", "waiting=true"])(
  "GET /game?%s is refused",
  async (query) => {
    expectProblem(await (await openApp()).get(`/game?${query}`), 400, "invalid-request");
  },
);

test("a wrong route or method gets a problem document", async () => {
  const server = await openApp();
  expectProblem(await server.get("/games"), 404, "unknown-route");
  const wrong = await server.get("/game/create");
  expectProblem(wrong, 405, "method-not-allowed");
  expect(wrong.headers.allow).toBe("POST");
  expect((await server.post("/game/create")).headers["www-authenticate"]).toBe("Bearer");
  const unknown = await server.post("/game/create", { token: "x" });
  expect(unknown.headers["www-authenticate"]).toBe('Bearer error="invalid_token"');
});

test("a body is JSON in UTF-8, of limited size, or empty", async () => {
  const { url } = await startProgram(sqliteFile());
  const outcome = async (body, headers = JSON_TYPE) => {
    const init = { method: "POST", body, headers, duplex: "half" };
    const response = await fetch(`${url}/player/create`, init);
    return [response.status, (await response.json()).code];
  };
  const chunked = (text) => new Blob([text]).stream();
  const huge = `{}${" ".repeat(16 * 1024)}`;
  for (const body of ["", '\ufeff{"name":"Ann"}\r\n', chunked("{}")]) {
    expect(await outcome(body)).toEqual([201, undefined]);
  }
  expect(await outcome("", {})).toEqual([201, undefined]);
  expect(await outcome("{}", { "content-type": "Application/JSON ; charset=utf-8" })).toEqual([
    201,
    undefined,
  ]);
  expect(await outcome('{"name":')).toEqual([400, "malformed-json"]);
  expect(await outcome(Buffer.from('{"name":"Zoë"}', "latin1"))).toEqual([400, "malformed-json"]);
  expect(await outcome("[".repeat(8000) + "]".repeat(8000))).toEqual([400, "invalid-request"]);
  expect(await outcome("name=Ann", {})).toEqual([415, "unsupported-media-type"]);
  expect(await outcome(huge)).toEqual([413, "body-too-large"]);
  expect(await outcome(chunked(huge))).toEqual([413, "body-too-large"]);
});

test("a damaged match is a 500 that logs no ship, and harms no other game", async () => {
  const file = sqliteFile();
  const before = await openApp(file);
  const { game, ann } = await before.seated();
  await before.must(`${game}/turn/deploy`, ann, { ships: [ship("C3", 5)] });
  await sql`update room_records set record = replace(record, '"x":2', '"x":7')`.execute(before.db);
  await before.stop();

  const server = await openApp(file);
  expectProblem(await server.get(game), 500, "internal-error");
  expect(server.logged.data.at(-1).stack).toContain("does not load: illegal-action");
  expect(JSON.stringify(server.logged.data)).not.toContain("H3");
  expect((await server.get(await server.newGame(ann))).status).toBe(200);
});
