import { join } from "node:path";
import { startProgram } from "tooling/program";
import { scratchFolder } from "tooling/scratch";
import { expect, onTestFinished, test } from "vitest";
import { fill } from "./fill.js";

const SERVER = new URL(import.meta.resolve("@examples/battleship-server/main"));

test("the finished games fit the server's tables, and it lists them", async () => {
  const DATABASE_URL = join(scratchFolder(), "games.sqlite");
  const start = () => startProgram(SERVER, { env: { DATABASE_URL } });
  await (await start()).stop();
  await fill(DATABASE_URL, 10);

  const server = await start();
  onTestFinished(() => server.stop());
  const { games } = await (await fetch(`${server.url}/game`)).json();
  expect(games.map(({ status }) => status)).toEqual(Array(10).fill("over"));
});
