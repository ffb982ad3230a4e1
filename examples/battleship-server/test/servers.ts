import { seededRandom, squaresOf } from "battleship-rules";
import { Clock, HttpClient, Ids, Log } from "nullables";
import * as programs from "tooling/program";
import { expect, onTestFinished } from "vitest";
import { createApp } from "../src/http/app.js";
import { startServices } from "../src/services.js";
import { openMigrated } from "../src/storage/migrations.js";
import { documentChecks } from "./open-api.js";

export const MAIN = new URL("../dist/main.js", import.meta.url);

/** The routes on a real database, called with no socket. Each reply is checked against the OpenAPI document. */
export async function openApp(url = ":memory:", { runBot, ...overrides } = {}) {
  const database = await openMigrated(url);
  const [log, clock] = [Log.createNull(), overrides.clock ?? Clock.createNull()];
  const outside = { random: seededRandom(1), ids: Ids.create(), log, clock, ...overrides };
  const services = await startServices(database, outside, runBot);
  let stopped;
  const stop = () => {
    services.stopping.abort();
    return (stopped ??= services.host.close().then(() => database.db.destroy()));
  };
  onTestFinished(stop);
  const app = createApp(services);
  const http = HttpClient.createNull({ handler: app.fetch });
  return {
    ...callsTo(http, await documentChecks(app)),
    app,
    db: database.db,
    clock,
    stop,
    logged: log.trackEntries(),
  };
}

/** The built program, as a process of its own. */
export async function startProgram(url) {
  const server = await programs.startProgram(MAIN, { env: { DATABASE_URL: url } });
  onTestFinished(() => server.stop("SIGKILL"));
  return { ...callsTo(HttpClient.create({ baseUrl: server.url })), ...server };
}

export function callsTo(http, checks) {
  async function send(method, url, player, { headers, ...content } = {}) {
    const authorization = player && { authorization: `Bearer ${player.token}` };
    const all = { ...authorization, ...headers };
    const response = await http.request({ method, url, headers: all, ...content });
    const body = response.body === "" ? undefined : JSON.parse(response.body);
    checks?.reply({ method, url, headers: all, ...content }, { ...response, body });
    return { ...response, body, etag: response.headers.etag };
  }
  const get = (url, player, headers) => send("GET", url, player, { headers });
  const post = (url, player, json, headers) => send("POST", url, player, { json, headers });
  const must = async (...request) => {
    const { ok, body } = await post(...request);
    expect(ok, body.detail).toBe(true);
    return body;
  };
  const newPlayer = (name) => must("/player/create", undefined, { name });
  const newGame = async (player, options) =>
    `/game/${(await must("/game/create", player, options)).gameID}`;

  /** Follows a game's events. `next` gives a message with its id, or `undefined` at the end. */
  async function listen(game, player, lastId) {
    const headers = {
      ...(player && { authorization: `Bearer ${player.token}` }),
      ...(lastId && { "last-event-id": lastId }),
    };
    const stream = await http.stream({ url: `${game}/events`, headers });
    onTestFinished(() => stream.close());
    let events;
    async function next() {
      const { value } = await (events ??= stream.events()[Symbol.asyncIterator]()).next();
      if (value) checks?.message(JSON.parse(value.data));
      return value && { id: value.lastEventId, ...JSON.parse(value.data) };
    }
    return { ...stream, next };
  }

  /** A game between two new players, who have not deployed. */
  async function seated(options) {
    const [ann, bo] = [await newPlayer("Ann"), await newPlayer("Bo")];
    const game = await newGame(ann, options);
    await must(`${game}/join`, bo);
    return { game, ann, bo };
  }

  /** A standard game at its first shot. `first` wins by firing at each of `targets`. */
  async function deployed(options) {
    const { game, ann, bo } = await seated(options);
    await must(`${game}/turn/deploy`, ann, { random: true });
    const { currentPlayer } = await must(`${game}/turn/deploy`, bo, { random: true });
    const [first, second] = currentPlayer === ann.id ? [ann, bo] : [bo, ann];
    const { board } = (await get(game, second)).body;
    return { game, first, second, targets: board.fleets[board.viewer].flatMap(squaresOf) };
  }

  async function fireAt(game, player, squares) {
    for (const at of squares) await must(`${game}/turn/fire`, player, { at });
  }
  const ranking = async () =>
    (await get("/leaderboard")).body.players.map(({ id, win, lost }) => [id, win, lost]);

  return { send, listen, get, post, must, newPlayer, newGame, seated, deployed, fireAt, ranking };
}

export function expectProblem(response, status, code) {
  expect(response.body).toMatchObject({ status, code, detail: expect.any(String) });
  expect(response.status).toBe(status);
  expect(response.headers["content-type"]).toBe("application/problem+json");
}

export const ship = (at, length, direction = "across") => ({ at, length, direction });
