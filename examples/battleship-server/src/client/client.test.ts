import { expect, test } from "vitest";
import { runCommand } from "../../test/command.js";
import { openApp } from "../../test/servers.js";

const everySquare = [..."abcdefghij"].flatMap((column) =>
  Array.from({ length: 10 }, (_, row) => `${column}${row + 1}`),
);

const latestGame = async (server, token) => {
  const [{ gameID }] = (await server.get("/game")).body.games;
  return (await server.get(`/game/${gameID}`, token && { token })).body;
};

test("a person deploys by hand, is corrected, and plays a bot to the end", async () => {
  const server = await openApp();
  const fleet = ["A1", " a1  DOWN ", "a1 a", "clear", "a1 a", "a2 a", "a3,a", "a4 a", "a5 across"];
  const { code, output } = await runCommand("play --against random --rules classic", {
    handler: server.app.fetch,
    typed: ["help", ...fleet, "", "fire!", "a1", "z9", ...everySquare],
  });
  expect(code).toBe(0);
  for (const text of [
    "Your opponent is random bot.",
    "take your ships back",
    "Type a square and a direction",
    "overlaps the Carrier",
    " 5 # # . . . . . . . .     5 . . . . . . . . . .",
    'Type a square, such as "B7"',
    "Z9 is off the sea",
    "A1 has been fired at before.",
  ]) {
    expect(output).toContain(text);
  }
  const game = await latestGame(server);
  expect(output.match(/ fired at \w+:/g)).toHaveLength(game.turn);
  expect(output).toContain(
    game.winner === game.players[0] ? "You won the battle." : "random bot won the battle.",
  );
});

test("a person leaves, comes back with the token, and resigns", async () => {
  const server = await openApp();
  const handler = server.app.fetch;
  const left = await runCommand("play --against hunter", { handler, typed: ["random", "quit"] });
  const env = { BATTLESHIP_TOKEN: /BATTLESHIP_TOKEN=(\w+)/.exec(left.output)[1] };
  const back = await runCommand(/play --game \S+/.exec(left.output)[0], {
    handler,
    env,
    typed: ["resign"],
  });
  expect(back.output).toMatch(/You resigned\..*hunter bot won the battle\./s);
  expect(back.output).not.toContain(env.BATTLESHIP_TOKEN);
});

test("a bot joins a waiting person, under the rules that it asks for", async () => {
  const server = await openApp();
  const handler = server.app.fetch;
  await server.newGame(await server.newPlayer("Cy"), { rules: "salvo" });
  const [bot, person] = await Promise.all([
    runCommand("bot --join --rules standard", { handler }),
    runCommand("play --name Ann", { handler, typed: ["a1 d", "random", ...everySquare] }),
  ]);
  expect(bot.output).toContain("Your opponent is Ann.");
  expect(bot.output).not.toContain("TOKEN");
  expect(person.output).toContain("Your opponent is hunter client.");
  expect((bot.output + person.output).match(/You won the battle/g)).toHaveLength(1);
});

test("a move is made once, though its reply or its request is lost", async () => {
  const server = await openApp();
  let moves = 0;
  const handler = async (request) => {
    const fault = request.url.endsWith("/turn") ? ++moves % 5 : 0;
    if (fault === 1) return new Response(null, { status: 503 });
    const response = await server.app.fetch(request);
    return fault === 3 ? Response.error() : response;
  };
  const { code, output, errors } = await runCommand("bot --against random", { handler });
  const game = await latestGame(server);
  expect([code, game.status]).toEqual([0, "over"]);
  expect(output.match(/ fired at \w+:/g)).toHaveLength(game.turn);
  expect(errors).toContain("Trying again");
});

test("a move is not lost when the opponent arrives while it is typed", async () => {
  const server = await openApp();
  const [ann, bo] = [await server.newPlayer("Ann"), await server.newPlayer("Bo")];
  const handler = async (request) => {
    const { pathname } = new URL(request.url);
    if (pathname.endsWith("/turn")) await server.post(pathname.replace("turn", "join"), bo);
    return server.app.fetch(request);
  };
  await runCommand("play", { handler, env: { BATTLESHIP_TOKEN: ann.token }, typed: ["c3 down"] });
  const { board } = await latestGame(server, ann.token);
  expect(board.fleets[0]).toMatchObject([{ at: { x: 2, y: 2 }, direction: "down" }]);
});

test("a client waits on the event stream, and loses nothing when that breaks", async () => {
  const server = await openApp();
  const reads = [];
  const handler = async (request) => {
    const { pathname } = new URL(request.url);
    if (request.method === "GET") reads.push(pathname.split("/").at(3) ?? pathname.slice(0, 6));
    const breaks = pathname.endsWith("/events") && reads.length % 3 === 0;
    return breaks ? new Response("retry: 1000\n\n") : server.app.fetch(request);
  };
  const bots = await Promise.all(
    ["bot", "bot --join"].map((line) => runCommand(line, { handler })),
  );
  const { turn } = await latestGame(server);
  for (const { output } of bots) expect(output.match(/ fired at \w+:/g)).toHaveLength(turn);
  expect(reads.filter((read) => read === "/game/")).toHaveLength(2);
  expect(reads).toContain("events");
});

test.each([
  [{ failure: "network" }, "Is the server running?"],
  [{ body: "<html>" }, "is not a Battleship server"],
  [{ json: { hello: "world" } }, "is not a Battleship server"],
  [{ status: 400, json: { code: "x", detail: "\x1b[2Jno" } }, "\\u001b[2Jno"],
])("the answer %j ends the client with a message", async (responses, message) => {
  const { code, errors } = await runCommand("play", { responses });
  expect([code, errors]).toEqual([1, expect.stringContaining(message)]);
});
