// The adapter over boardgame.io's real server and sockets, where moves can cross on their way.
import { once } from "node:events";
import { createRequire } from "node:module";
import { createBattleship, randomFleet, seededRandom, unwrap } from "battleship-rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { asBoardgame } from "./adapter.js";
import { Client } from "./library.js";

const load = createRequire(import.meta.url);
const { Server } = load("boardgame.io/server");
const { SocketIO } = load("boardgame.io/multiplayer");

const battleship = createBattleship();
const fleet = (seed) => unwrap(randomFleet(battleship.setup, seededRandom(seed)));
const deploy = (...ships) => ({ type: "deploy", ships });
const viewAt = (client) => client.getState()?.G.view;
const until = (check) => vi.waitFor(check, { timeout: 4000, interval: 10 });

async function connect() {
  const game = asBoardgame(battleship, seededRandom(1));
  // `run` would listen on every interface.
  const listener = Server({ games: [game], origins: false }).app.listen(0, "127.0.0.1");
  await once(listener, "listening");
  const server = `127.0.0.1:${listener.address().port}`;
  const clients = [];
  onTestFinished(() => {
    for (const client of clients) client.stop();
    listener.close();
  });
  for (const playerID of ["0", "1"]) {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"] } });
    const client = Client({ game, multiplayer, playerID, debug: false });
    clients.push(client);
    client.start();
    await until(() => expect(viewAt(client)).toBeDefined());
  }
  return clients;
}

async function deployAtOnce() {
  const clients = await connect();
  clients.forEach((client, seat) => client.moves.act(deploy(...fleet(seat))));
  await until(() =>
    expect(clients.map((client) => viewAt(client).phase)).toEqual(["fire", "fire"]),
  );
  return clients;
}

test("two seats that deploy at once both keep their fleets", async () => {
  for (const [seat, client] of (await deployAtOnce()).entries()) {
    expect(viewAt(client).fleets[seat]).toMatchObject(fleet(seat));
    expect(viewAt(client).fleets[1 - seat]).toEqual([]);
  }
});

test("two seats can deploy side by side, a ship at a time", async () => {
  const clients = await connect();
  const deployments = clients.map(async (client, seat) => {
    for (const [placed, ship] of fleet(seat).entries()) {
      client.moves.act(deploy(ship));
      await until(() => expect(viewAt(client).fleets[seat]).toHaveLength(placed + 1));
    }
  });
  await Promise.all(deployments);
  await until(() => expect(viewAt(clients[0]).phase).toBe("fire"));
});

test("a resignation that crosses a shot counts", async () => {
  const clients = await deployAtOnce();
  const [seat] = viewAt(clients[0]).turn.seats;
  const waiting = clients[1 - seat];
  // With its updates held back, the waiting seat resigns from before the shot.
  waiting.transport.socket.off("update");
  clients[seat].moves.act({ type: "fire", at: { x: 0, y: 0 } });
  await until(() => expect(viewAt(clients[seat]).shots).toHaveLength(1));
  waiting.moves.act({ type: "resign" });
  await until(() => expect(viewAt(clients[seat]).turn).toMatchObject({ winners: [seat] }));
});

test("a seat's second move is dropped if it was sent before the first was answered", async () => {
  const [client] = await connect();
  const [first, second, third] = fleet(0);
  client.moves.act(deploy(first));
  client.moves.act(deploy(second));
  await until(() => expect(viewAt(client).fleets[0]).not.toEqual([]));
  client.moves.act(deploy(third));
  await until(() => expect(viewAt(client).fleets[0]).toMatchObject([first, third]));
});
